//! In the `menagerie` duel, the first move to hand loses, and switching pays.

use delvekit_bot::BotKind;
use delvekit_pack::Pack;

use crate::{bundled, experiment};

#[test]
fn a_little_thought_wins_some_bouts_but_only_with_switching() {
    let win_rate = |pack: &Pack, bot| {
        let summary = experiment(pack).bot(bot).runs(200).run().unwrap();
        assert_eq!(summary.first_fault, None);
        summary.win_rate
    };
    let pack = bundled("menagerie");
    let rooted = pack.with(["skill.swap.when=false".parse().unwrap()]).unwrap();
    let thoughtful = win_rate(&pack, BotKind::Casual);
    assert!((0.1..0.5).contains(&thoughtful), "{thoughtful}");
    assert!(win_rate(&pack, BotKind::Simple) < 0.05);
    assert!(win_rate(&rooted, BotKind::Casual) < 0.05);
}
