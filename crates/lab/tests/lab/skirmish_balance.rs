//! On each `skirmish` map, plain tactics win some games and lose some, and chance hardly ever wins.

use delvekit_bot::BotKind;
use delvekit_lab::Experiment;

use crate::bundled;

#[test]
fn every_map_takes_thought_and_none_is_a_formality() {
    let pack = bundled("skirmish");
    let maps = Vec::from_iter(pack.rules().starts());
    assert_eq!(maps.len(), 5);
    for map in maps {
        let win_rate = |bot| {
            let summary = Experiment::new(&pack, map.clone()).bot(bot).runs(40).seed(1).run();
            let summary = summary.unwrap();
            assert_eq!(summary.first_fault, None);
            summary.win_rate
        };
        let (plain, random) = (win_rate(BotKind::Rules), win_rate(BotKind::Random));
        assert!(
            (0.3..0.95).contains(&plain) && plain >= 2.0 * random,
            "{map:?}: {plain}, {random}"
        );
    }
}
