//! Prints `protocol.schema.json`. `npm run generate` in `crates/server` runs it.

fn main() {
    println!("{:#}", delvekit_protocol::derive_schema());
}
