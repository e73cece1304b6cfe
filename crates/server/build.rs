fn main() {
    // The web app is embedded, and cargo does not see through the macro that does it.
    println!("cargo::rerun-if-changed=web");
}
