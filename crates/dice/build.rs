fn main() {
    // The bundled systems are embedded, and cargo does not see through the macro that does it.
    println!("cargo::rerun-if-changed=systems");
}
