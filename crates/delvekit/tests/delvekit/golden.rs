//! One game of each bundled pack, as its log. After a change to a pack or a rule that is meant,
//! `BLESS=1 cargo test --test delvekit golden` writes them anew.

use delvekit::bot::BotKind;
use delvekit::protocol::Session;
use delvekit::text::Language;
use delvekit::{Pack, PackSource};

#[test]
fn each_bundled_pack_plays_its_golden_game() {
    for id in PackSource::bundled_ids() {
        let pack = Pack::load(PackSource::bundled(id).unwrap()).unwrap();
        let Some(start) = pack.rules().default_start().cloned() else { continue };
        let played = Session::played_by(BotKind::Rules, pack, start, 1, Language::En).unwrap();
        let mut log = String::new();
        let watch = |_: &_, report: delvekit::protocol::Report| {
            log.extend(report.lines.iter().map(|line| format!("{}\n", line.text)));
        };
        Session::replay(&played.save(), Language::En, watch).unwrap();

        let path = format!("{}/tests/golden/{id}.txt", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&path, &log).unwrap();
        }
        let golden = std::fs::read_to_string(&path).unwrap();
        for (number, (now, was)) in (1..).zip(log.lines().zip(golden.lines())) {
            assert_eq!(now, was, "{path}:{number}");
        }
        assert_eq!(log.lines().count(), golden.lines().count(), "{path}");
    }
}
