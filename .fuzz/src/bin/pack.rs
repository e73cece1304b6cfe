//! Loads any bytes as a pack.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| delvekit_fuzz::use_pack([("pack.toml", bytes)]));
