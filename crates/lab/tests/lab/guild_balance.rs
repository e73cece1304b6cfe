//! In the `guild` game, choices matter.

use std::collections::BTreeSet;

use delvekit_bot::BotKind;
use delvekit_engine::{Event, Game, Start};
use delvekit_lab::Experiment;
use delvekit_pack::{Pack, PackSource};

fn guild() -> (Pack, Vec<Start>) {
    let pack = Pack::load(PackSource::bundled("guild").unwrap()).unwrap();
    let dungeons = pack.rules().dungeon_ids().cloned().map(Start::Dungeon).collect();
    (pack, dungeons)
}

#[test]
fn the_dungeons_grow_harder_and_reward_thought_and_courage() {
    let (pack, dungeons) = guild();
    let clear_rates = |bot, runs| -> Vec<f64> {
        let summaries = dungeons.iter().map(|it| {
            Experiment::new(&pack, it.clone()).bot(bot).runs(runs).seed(1).run().unwrap()
        });
        summaries
            .inspect(|summary| assert_eq!(summary.first_fault, None))
            .map(|summary| summary.win_rate)
            .collect()
    };
    let thoughtful = clear_rates(BotKind::Rules, 1_000);
    assert_eq!(thoughtful.len(), 6);
    assert!(
        (0.85..=0.99).contains(&thoughtful[0]) && (0.25..=0.50).contains(&thoughtful[5]),
        "{thoughtful:?}"
    );
    assert!(thoughtful.is_sorted_by(|earlier, later| earlier > later), "{thoughtful:?}");
    let (random, evasive) =
        (clear_rates(BotKind::Random, 200), clear_rates(BotKind::Evasive, 1_000));
    assert!(
        thoughtful.iter().zip(&random).all(|(rules, random)| *random <= rules / 2.0),
        "{random:?}"
    );
    assert!(
        thoughtful.iter().zip(&evasive).all(|(rules, evasive)| evasive <= rules),
        "{evasive:?} against {thoughtful:?}"
    );
}

#[test]
fn every_skill_gets_used() {
    let (pack, dungeons) = guild();
    let mut unused: BTreeSet<_> = pack.rules().skills.keys().cloned().collect();
    for (seed, start) in (0..600).zip(dungeons.iter().cycle()) {
        let (mut game, _) = Game::new(pack.rules().clone(), start, seed).unwrap();
        let mut bot = BotKind::Rules.build(seed);
        while game.outcome().is_none() && !unused.is_empty() {
            for event in game.apply(&bot.choose(&game.seen())).unwrap() {
                if let Event::Used { skill, .. } = event {
                    unused.remove(&skill);
                }
            }
        }
    }
    assert_eq!(unused, BTreeSet::new());
}
