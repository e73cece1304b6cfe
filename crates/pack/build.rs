fn main() {
    // The bundled packs are embedded, and cargo does not see through the macro that does it.
    println!("cargo::rerun-if-changed=packs");
}
