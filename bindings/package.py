"""Makes the archives of a release from what cargo has built. It runs on any platform."""

import argparse
import hashlib
import io
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path, PurePosixPath

BINDINGS = Path(__file__).resolve().parent
ROOT = BINDINGS.parent
VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["workspace"]["package"]["version"]

# An archive's files, by their names in it.
Files = dict[str, Path | bytes]

LICENCES: Files = {it.name: it for it in sorted(ROOT.glob("LICENSE-*"))}
# What Unity calls each target: its player, its editor's system, and its processor.
TARGETS = {
    "x86_64-unknown-linux-gnu": ("Linux64", "Linux", "x86_64"),
    "x86_64-pc-windows-msvc": ("Win64", "Windows", "x86_64"),
    "aarch64-apple-darwin": ("OSXUniversal", "OSX", "ARM64"),
    "x86_64-apple-darwin": ("OSXUniversal", "OSX", "x86_64"),
}
GODOT_NOTICE = b"""The libraries in bin/ contain the Rust crate `godot` and its parts, unchanged. They are under the
Mozilla Public License 2.0, and their source is at https://github.com/godot-rust/gdext.
"""
PLUGIN = """PluginImporter:
  serializedVersion: 2
  platformData:
  - first: {{Any: ''}}
    second: {{enabled: 0, settings: {{}}}}
  - first: {{Editor: Editor}}
    second:
      enabled: 1
      settings: {{CPU: {2}, DefaultValueInitialized: true, OS: {1}}}
  - first: {{Standalone: {0}}}
    second:
      enabled: 1
      settings: {{CPU: {2}}}
"""


def shared(name: str, target: str) -> str:
    """The file of a shared library."""
    if "windows" in target:
        return f"{name}.dll"
    return f"lib{name}.dylib" if "apple" in target else f"lib{name}.so"


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": contents for name, contents in files.items()}


def tree(folder: Path) -> Files:
    """What git has of a folder, so that nothing that an editor left there goes along."""
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=folder, encoding="utf-8")
    return {name: folder / name for name in listed.split("\0") if name}


def write(path: Path, files: Files) -> None:
    """A `.zip`, or else a gzipped tar, which keeps permissions."""
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as zipped:
            for name, it in files.items():
                zipped.writestr(name, it if isinstance(it, bytes) else it.read_bytes())
    else:
        with tarfile.open(path, "w:gz", compresslevel=3) as tar:
            for name, it in files.items():
                contents = it if isinstance(it, bytes) else it.read_bytes()
                entry = tarfile.TarInfo(name)
                entry.size, entry.mtime = len(contents), int(ROOT.stat().st_mtime)
                entry.mode = 0o644 if isinstance(it, bytes) else it.stat().st_mode & 0o755
                tar.addfile(entry, io.BytesIO(contents))
    print(path)


def for_target(kind: str, target: str, files: Files, to: Path) -> None:
    name = f"{kind}-{VERSION}-{target}"
    ending = "zip" if "windows" in target else "tar.gz"
    write(to / f"{name}.{ending}", under(name, files | LICENCES))


def program(built: Path, target: str, to: Path) -> None:
    name = "delvekit.exe" if "windows" in target else "delvekit"
    for_target("delvekit", target, {name: built / name}, to)


def libraries(built: Path, target: str, to: Path) -> None:
    """Packs the C library, and sets the shared libraries aside for `engines`."""
    linked = ["delvekit.lib", "delvekit.dll.lib"] if "windows" in target else ["libdelvekit.a"]
    files = under("lib", {it: built / it for it in [shared("delvekit", target), *linked]})
    for folder in ["include", "examples"]:
        files |= under(folder, tree(BINDINGS / "c" / folder))
    for_target("delvekit-c", target, files, to)
    aside = to / "shared" / target
    aside.mkdir(parents=True, exist_ok=True)
    for name in (shared(it, target) for it in ["delvekit", "delvekit_godot"]):
        (aside / name).write_bytes((built / name).read_bytes())


def engines(to: Path) -> None:
    """Packs the Godot add-on, its demo and the Unity package, for each target set aside."""
    targets = [it for it in TARGETS if (to / "shared" / it).is_dir()]
    if not targets:
        sys.exit(f"{to} has no libraries; run `libraries` first")

    def of_each(name: str) -> Files:
        paths = (f"{target}/{shared(name, target)}" for target in targets)
        return {path: to / "shared" / path for path in paths}

    own = tree(BINDINGS / "godot/addons/delvekit") | LICENCES | {"NOTICE": GODOT_NOTICE}
    addon = under("addons/delvekit", own | under("bin", of_each("delvekit_godot")))
    write(to / f"delvekit-godot-{VERSION}.zip", addon)
    write(to / f"delvekit-godot-demo-{VERSION}.zip", tree(BINDINGS / "godot/demo") | addon)

    csharp = BINDINGS / "csharp"
    subprocess.run([sys.executable, "-m", "generate"], cwd=csharp, check=True)
    sources = tree(csharp / "Runtime") | {"Protocol.g.cs": csharp / "Runtime/Protocol.g.cs"}
    files = LICENCES | {"package.json": csharp / "package.json"} | under("Runtime", sources)
    files |= under("Plugins", of_each("delvekit"))
    write(to / f"com.delvekit.engine-{VERSION}.tgz", under("package", files | metas(files)))


def metas(files: Files) -> Files:
    """Unity passes over any file or folder of an installed package that has no `.meta`."""
    folders = {str(it) for name in files for it in PurePosixPath(name).parents[:-1]}

    def meta(name: str) -> bytes:
        guid = hashlib.sha256(f"com.delvekit.engine/{name}".encode()).hexdigest()[:32]
        rest = "folderAsset: yes\n" if name in folders else ""
        if name in files and name.startswith("Plugins/"):
            rest = PLUGIN.format(*TARGETS[name.split("/")[1]])
        return f"fileFormatVersion: 2\nguid: {guid}\n{rest}".encode()

    return {f"{name}.meta": meta(name) for name in sorted(folders | files.keys())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["program", "libraries", "engines"])
    parser.add_argument("--built", type=Path, help="where cargo left it, as in target/release")
    parser.add_argument("--target", choices=TARGETS, help="by default, this computer's")
    parser.add_argument("--to", type=Path, required=True)
    given = parser.parse_args()
    given.to.mkdir(parents=True, exist_ok=True)
    if given.what == "engines":
        return engines(given.to)
    if not given.built:
        parser.error(f"`{given.what}` needs --built")
    host = ["rustc", "--print", "host-tuple"]
    target = given.target or subprocess.check_output(host, text=True).strip()
    (program if given.what == "program" else libraries)(given.built, target, given.to)


if __name__ == "__main__":
    main()
