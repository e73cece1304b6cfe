//! What must hold of the cards of units, whatever is done with them.

mod odds;

use std::collections::{BTreeMap, BTreeSet};

use delvekit::bot::BotKind;
use delvekit::dice::Rng;
use delvekit::engine::{Command, Event, Game, Key, Simulation, Start, UnitId, Whom};
use delvekit::pack::{Pack, PackSource};
use serde_json::Value;

use super::support::reopened;

const VARIANTS: [&str; 4] = [
    "",
    "pile = { draw.shared = true, discard.shared = true }",
    "battle = { turn_order = 'declared', initiative = '1d4', orders = 2 }",
    "battle = { turn_order = 'alternating', several_skills = true }",
];
const MOST_COMMANDS: usize = 120;

fn load(files: &[&str]) -> Pack {
    let files = files.iter().enumerate().map(|(index, &it)| (format!("{index}.toml"), it.into()));
    PackSource::from_files(files).and_then(Pack::load).unwrap_or_else(|faults| panic!("{faults}"))
}

/// A game that was played at random.
struct Playthrough {
    start: Start,
    seed: u64,
    opening: Vec<Event>,
    /// Each position, with the command that was given there and what came of it.
    steps: Vec<(Game, Command, Vec<Event>)>,
    last: Game,
}

fn in_every_game(seeds: u64, law: impl Fn(&Playthrough)) {
    for variant in VARIANTS {
        let (pack, mut met) = (load(&[include_str!("rules.toml"), variant]), BTreeSet::new());
        let starts = [Start::Dungeon("den".into()), Start::Encounter("ambush".into())];
        for (start, seed) in starts.into_iter().cycle().zip(0..seeds) {
            let (mut game, opening) = Game::new(pack.rules().clone(), &start, seed).unwrap();
            let (mut rng, mut steps) = (Rng::new(seed), Vec::new());
            while game.outcome().is_none() && steps.len() < MOST_COMMANDS {
                met.extend(game.seen().view().choice.map(|_| game.seen().round().is_some()));
                let mut commands = game.legal_commands();
                commands.retain(|it| !matches!(it, Command::Concede | Command::Retreat));
                let (before, command) = (game.clone(), *rng.choose(&commands).unwrap());
                let events = game.apply(&command).unwrap_or_else(|it| panic!("{command:?}: {it}"));
                steps.push((before, command, events));
            }
            println!("{variant}, {start:?}, seed {seed}");
            law(&Playthrough { start, seed, opening, steps, last: game });
        }
        assert_eq!(met.len(), 2, "cards are chosen both in battle and outside it");
    }
}

/// The cards that there should be, by the events alone: the skill of each, whether it lasts, and
/// the unit that it would leave with.
#[derive(Default)]
struct Ledger(BTreeMap<u16, (Key, bool, Option<UnitId>)>);

impl Ledger {
    fn follow(&mut self, event: &Event) {
        let mut add =
            |card, entry| assert!(self.0.insert(card, entry).is_none(), "{card} came twice");
        match event {
            Event::CardsDealt { unit, cards } => {
                cards.iter().for_each(|it| add(it.card, (it.skill.clone(), true, Some(*unit))));
            }
            Event::CardCreated { card, skill, lasting, owner, .. } => {
                let unit = if let Whom::Unit(unit) = owner { Some(*unit) } else { None };
                add(*card, (skill.clone(), *lasting, unit));
            }
            Event::CardDestroyed { card, .. } => assert!(self.0.remove(card).is_some()),
            Event::CardsGathered => self.0.retain(|_, it| it.1),
            Event::Departed { unit } => {
                self.0.retain(|_, it| it.2 != Some(*unit) && (it.1 || it.2.is_some()))
            }
            _ => {}
        }
    }

    fn check(&self, game: &Game) {
        let view = game.seen().view();
        let shown = view.piles.iter().flat_map(|it| &it.cards).chain(&view.in_play);
        let mut shown: Vec<_> = shown.map(|it| (it.card, it.skill.clone(), it.lasting)).collect();
        shown.sort();
        assert_eq!(
            shown,
            Vec::from_iter(self.0.iter().map(|(&card, it)| (card, it.0.clone(), it.1)))
        );
    }
}

#[test]
fn no_card_is_ever_lost_or_doubled() {
    in_every_game(12, |played| {
        let mut ledger = Ledger::default();
        played.opening.iter().for_each(|event| ledger.follow(event));
        for (game, _, events) in &played.steps {
            ledger.check(game);
            events.iter().for_each(|event| ledger.follow(event));
        }
        ledger.check(&played.last);
    });
}

/// The same game with its hidden piles stored in another order, and other cards to come.
fn reshuffled(game: &Game, rng: &mut Rng) -> Game {
    let mut saved = serde_json::to_value(game.snapshot()).unwrap();
    // The way back to a question is played again, and must meet the draws that have been seen.
    if saved.get("question").is_none() {
        saved["deck_stream"] = Rng::new(rng.seed()).to_string().into();
    }
    let is_one_heap = |one: &Value, next: &Value| {
        one["place"] == next["place"] && one["hidden"] == true && next["hidden"] == true
    };
    let cards = saved["piles"]["cards"].as_array_mut().unwrap();
    cards.chunk_by_mut(is_one_heap).for_each(|heap| rng.shuffle(heap));
    Game::restore(game.rules().clone(), &serde_json::from_value(saved).unwrap()).unwrap()
}

#[test]
fn nothing_depends_on_the_order_of_a_hidden_pile() {
    let draws_that_differed = std::cell::Cell::new(0);
    in_every_game(4, |played| {
        let mut rng = Rng::new(played.seed);
        for (index, (game, command, events)) in played.steps.iter().enumerate() {
            let mut other = reshuffled(game, &mut rng);
            assert_eq!(other.seen().view(), game.seen().view());
            assert_eq!(other.legal_commands(), game.legal_commands());
            assert_eq!(other.preview(command), game.preview(command));
            if index % 8 == 0 && *command != Command::EndTurn {
                assert_eq!(other.seen().odds(command), game.seen().odds(command));
                for kind in [BotKind::Casual, BotKind::Rules] {
                    assert_eq!(
                        kind.build(1).choose(&other.seen()),
                        kind.build(1).choose(&game.seen())
                    );
                }
            }
            let has_differed = other.apply(command).unwrap() != *events;
            assert!(!has_differed || game.preview(command).unwrap().stopped_at.is_some());
            draws_that_differed.set(draws_that_differed.get() + u32::from(has_differed));
        }
    });
    assert!(draws_that_differed.get() > 20, "the two games had the same cards to come");
}

#[test]
fn a_save_opens_at_the_same_decision_with_the_same_future() {
    in_every_game(6, |played| {
        let mut saved = played.steps[0].0.clone();
        for (game, command, events) in &played.steps {
            saved = reopened(&saved);
            assert_eq!(saved.seen().view(), game.seen().view());
            if saved.seen().round().is_some() && saved.seen().view().choice.is_some() {
                let mut conceded = saved.clone();
                conceded.apply(&Command::Concede).unwrap();
                assert_eq!(reopened(&conceded).seen().view(), conceded.seen().view());
            }
            assert_eq!(&saved.apply(command).unwrap(), events, "{command:?}");
        }
        assert_eq!(saved.snapshot(), played.last.snapshot());
    });
}

#[test]
fn a_preview_is_the_start_of_the_result_and_only_a_known_result_can_be_undone() {
    in_every_game(6, |played| {
        for (game, command, events) in &played.steps {
            let (preview, mut copy) = (game.preview(command).unwrap(), reopened(game));
            assert!(events.starts_with(&preview.events), "{command:?}: {:#?}", preview.events);
            copy.apply(command).unwrap();
            assert_eq!(copy.can_undo(), preview.stopped_at.is_none(), "{command:?}");
            if copy.undo().is_ok() {
                assert_eq!(copy.snapshot(), game.snapshot());
            }
        }
    });
}

#[test]
fn a_simulation_plays_cards_as_a_game_does_and_every_bot_keeps_to_the_rules() {
    in_every_game(4, |played| {
        let mut simulation =
            Simulation::new(played.last.rules().clone(), played.start.clone()).unwrap();
        simulation.restart(played.seed).unwrap();
        for (index, (game, command, _)) in played.steps.iter().enumerate() {
            let kind = BotKind::ALL[index % BotKind::ALL.len()];
            let chosen = kind.build(0).choose(&game.seen());
            assert_eq!(game.seen().check(&chosen), Ok(()), "{kind} chose {chosen:?}");
            simulation.step(command).unwrap();
        }
        assert_eq!(simulation.to_game().snapshot(), played.last.snapshot());
    });
}
