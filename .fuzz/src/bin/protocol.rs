//! Answers any lines as requests.
#![no_main]

use std::sync::LazyLock;

use delvekit::Pack;
use delvekit::protocol::Endpoint;

static PACK: LazyLock<Pack> = LazyLock::new(delvekit_fuzz::pinned_pack);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut endpoint = Endpoint::new([0; 32]);
    endpoint.set_pack(PACK.clone());
    endpoint.handle_json(r#"{"request": "start", "start": {"encounter": "vault"}}"#);
    for line in bytes.split(|&byte| byte == b'\n') {
        let answer = endpoint.handle_json(line);
        assert!(answer.contains(r#""response":"#) && !answer.contains(r#""code":"internal""#));
    }
});
