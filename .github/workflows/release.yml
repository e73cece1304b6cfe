# A tag such as v0.2.0 makes a draft release. Started by hand, it only keeps the artifacts.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, since a program needs the C library that it was linked with.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          # Players need not have Visual C++'s runtime.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - name: The program and the libraries
        env:
          RUSTFLAGS: ${{ matrix.flags }}
        run: |
          cargo build --locked --release --target "$TARGET" --bin delvekit
          cargo build --locked --release --target "$TARGET" --manifest-path bindings/Cargo.toml -p delvekit-c -p delvekit-godot
          python bindings/package.py program --built "target/$TARGET/release" --target "$TARGET" --to dist
          python bindings/package.py libraries --built "bindings/target/$TARGET/release" --target "$TARGET" --to dist
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.target }}
          path: dist

  wheels:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --manifest-path bindings/python/Cargo.toml --compatibility pypi --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.target }}
          path: dist

  npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: dtolnay/rust-toolchain@stable
      - working-directory: bindings/js
        run: npm ci && mkdir ../../dist && npm pack --pack-destination ../../dist
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: dist

  release:
    needs: [native, wheels, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: The Godot add-on and the Unity package, with every platform's library
        run: |
          python3 bindings/package.py engines --to dist
          rm -r dist/shared
          cd dist
          sha256sum -- * >../SHA256SUMS
          mv ../SHA256SUMS .
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file CHANGELOG.md dist/*
