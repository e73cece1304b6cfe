//! Windows gives a main thread 1 MiB of stack, which a deeply nested formula can overflow. This asks
//! for the 8 that Linux and macOS give.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
}
