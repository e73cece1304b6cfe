//! Opens any bytes as a bundle, and again as the body of one whose checksum is right.
#![no_main]

use delvekit::{Pack, PackSource};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let body = bytes.splitn(2, |&byte| byte == b'\n').last().unwrap_or_default().trim_ascii_end();
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let header = format!("delvepack 1 {:016x}\n", body.iter().fold(0xcbf2_9ce4_8422_2325, step));
    for bundle in [bytes, &[header.as_bytes(), body].concat()] {
        let Ok(pack) = PackSource::from_bundle(bundle).and_then(Pack::load) else { continue };
        let again = PackSource::from_bundle(pack.bundle().unwrap()).unwrap();
        assert!(again == *pack.source());
    }
});
