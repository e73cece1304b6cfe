//! Opens any text as a save, and plays on from it. Its pack is the one pinned for format 1, since
//! changing that is the `pack` target's job, and loading it would take most of the time.
#![no_main]

use std::sync::LazyLock;

use delvekit::Pack;
use delvekit::protocol::{Request, Save, Session};
use delvekit::text::Language;

static PACK: LazyLock<Pack> = LazyLock::new(delvekit_fuzz::pinned_pack);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let opened = Save::from_json(bytes)
        .and_then(|save| Session::open_under(PACK.clone(), save, Language::En));
    if let Ok(mut session) = opened {
        session.handle(Request::Replay(3)).ok();
        delvekit_fuzz::play(session);
    }
});
