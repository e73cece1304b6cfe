//! In the `saga` game, the `rules` bot plays as a player would, and usually wins.

use std::collections::BTreeSet;

use delvekit_bot::BotKind;
use delvekit_engine::{Cause, Event, Fixed, Game, Start};
use delvekit_lab::Experiment;
use delvekit_pack::{Pack, PackSource};

fn saga() -> (Pack, Start) {
    let pack = Pack::load(PackSource::bundled("saga").unwrap()).unwrap();
    (pack, Start::Dungeon("lake_bed".into()))
}

#[test]
fn thought_usually_clears_the_run_and_chance_hardly_ever() {
    let (pack, start) = saga();
    let clear_rate = |bot| {
        let experiment = Experiment::new(&pack, start.clone());
        let summary = experiment.bot(bot).runs(500).seed(1).run().unwrap();
        assert_eq!(summary.first_fault, None);
        summary.win_rate
    };
    let (thoughtful, random) = (clear_rate(BotKind::Rules), clear_rate(BotKind::Random));
    assert!((0.60..=0.85).contains(&thoughtful), "{thoughtful}");
    assert!(random < 0.05, "{random}");
}

#[test]
fn the_bot_uses_every_consumable_wears_what_it_finds_and_gains_levels() {
    let (pack, start) = saga();
    let (mut spent, mut worn, mut learned) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let (mut used, mut top_level) = (BTreeSet::new(), Fixed::ZERO);
    for seed in 0..100 {
        let (mut game, _) = Game::new(pack.rules().clone(), &start, seed).unwrap();
        let mut bot = BotKind::Rules.build(seed);
        while game.outcome().is_none() {
            for event in game.apply(&bot.choose(&game.seen())).unwrap() {
                match event {
                    Event::ItemsChanged { item, by: ..0, cause: Cause::Skill { .. }, .. } => {
                        _ = spent.insert(item)
                    }
                    Event::Equipped { item, .. } => _ = worn.insert(item),
                    Event::Learned { skill, .. } => _ = learned.insert(skill),
                    Event::Used { skill, .. } => _ = used.insert(skill),
                    Event::Grew { stat, to, .. } if stat == "level".into() => {
                        top_level = top_level.max(to);
                    }
                    _ => {}
                }
            }
        }
    }
    assert_eq!(spent, ["fire_pot", "heron_plume", "moon_dew", "tonic"].map(Into::into).into());
    // Nobody goes back to a first weapon, and the knight's old coat is handed on.
    let better =
        ["pearl_staff", "pike_fang", "quilted_coat", "scale_mail", "steel_sword", "wax_earplugs"];
    assert_eq!(worn, better.map(Into::into).into());
    assert!(top_level >= Fixed::new(5), "{top_level}");
    assert_eq!(learned.len(), 10);
    assert!(learned.is_subset(&used), "{:?}", learned.difference(&used));
}
