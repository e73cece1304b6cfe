//! What must hold in the middle of every kind of decision.

mod orders;

use std::collections::BTreeSet;

use delvekit::bot::BotKind;
use delvekit::dice::Rng;
use delvekit::engine::host::Lineup;
use delvekit::engine::{Command, Game, Seen, Simulation, Start};
use delvekit::pack::{Pack, PackSource};

use super::support::reopened;

const DECLARED: &str = "battle = { turn_order = 'declared', orders = 'user.orders', retarget = 'random', \
    initiative = 'skill.priority * 10 + user.speed + 1d2' }";
const TURN_ORDERS: [&str; 4] = [
    DECLARED,
    "battle = { field = { columns = 2, rows = 2 }, move.cells = 2 }",
    "battle.turn_order = 'alternating'",
    "battle = { turn_order = 'initiative', initiative = 'user.speed' }",
];
const MOST_COMMANDS: usize = 150;

fn pack(settings: &str) -> Pack {
    let files = [("rules.toml", include_str!("rules.toml")), ("settings.toml", settings)];
    let source = PackSource::from_files(files.map(|(name, text)| (name.into(), text.into())));
    source.and_then(Pack::load).unwrap_or_else(|faults| panic!("{faults}"))
}

fn both_commanded() -> Start {
    let mut lineup = Lineup::default();
    (lineup.encounter, lineup.commands_both) = (Some("melee".into()), true);
    Start::Battle(lineup.into())
}

fn waits_for(seen: &Seen) -> Option<String> {
    let view = serde_json::to_value(seen.view()).unwrap();
    view["battle"]["waits_for"].as_str().map(str::to_owned)
}

/// Any command that plays on. Uses are many, so the game's own `auto` comes up now and then.
fn random_command(game: &Game, rng: &mut Rng) -> Command {
    let mut commands = game.legal_commands();
    commands
        .retain(|it| !matches!(it, Command::Concede | Command::Retreat | Command::Arrange { .. }));
    *rng.choose(&commands).unwrap()
}

/// A game, with the commands that played it at random.
struct Playthrough<'p> {
    pack: &'p Pack,
    start: Start,
    seed: u64,
    commands: Vec<Command>,
}

impl Playthrough<'_> {
    /// Shows `inspect` each position with its command, and returns the last.
    fn replay(&self, mut inspect: impl FnMut(&Game, &Command)) -> Game {
        let mut game = Game::new(self.pack.rules().clone(), &self.start, self.seed).unwrap().0;
        for command in &self.commands {
            inspect(&game, command);
            game.apply(command).unwrap();
        }
        game
    }
}

/// Checks a law of games under each turn order, which between them meet every kind of decision.
fn in_every_game(seeds: u64, law: impl Fn(&Playthrough)) {
    for settings in TURN_ORDERS {
        let (pack, mut met) = (pack(settings), BTreeSet::new());
        let starts =
            [both_commanded(), Start::Encounter("melee".into()), Start::Dungeon("den".into())];
        for (start, seed) in starts.into_iter().cycle().zip(0..seeds) {
            let mut game = Game::new(pack.rules().clone(), &start, seed).unwrap().0;
            let (mut rng, mut commands) = (Rng::new(seed), Vec::new());
            while game.outcome().is_none() && commands.len() < MOST_COMMANDS {
                met.extend(waits_for(&game.seen()));
                let command = random_command(&game, &mut rng);
                game.apply(&command).unwrap_or_else(|it| panic!("{command:?} is listed, but {it}"));
                commands.push(command);
            }
            println!("{settings}, {start:?}, seed {seed}");
            law(&Playthrough { pack: &pack, start, seed, commands });
        }
        assert_eq!(
            Vec::from_iter(met),
            ["orders", "reaction", "replacement", "target"],
            "{settings}"
        );
    }
}

#[test]
fn a_snapshot_opens_at_the_same_decision_with_the_same_future() {
    in_every_game(9, |played| {
        let mut saved: Option<Game> = None;
        let last = played.replay(|game, command| {
            let mut opened = reopened(saved.as_ref().unwrap_or(game));
            assert_eq!(opened.seen().view(), game.seen().view());
            assert_eq!(opened.legal_commands(), game.legal_commands());
            assert_eq!(opened.apply(command), game.clone().apply(command), "{command:?}");
            saved = Some(opened);
        });
        assert_eq!(saved.unwrap().snapshot(), last.snapshot());
    });
}

#[test]
fn a_guess_at_a_question_gives_away_no_dice_to_come() {
    in_every_game(9, |played| {
        played.replay(|game, _| {
            let truth = serde_json::to_value(game.snapshot()).unwrap();
            if truth.get("question").is_none() {
                return;
            }
            let guess = |game: &Game, seed| game.seen().guess(&mut Rng::new(seed)).unwrap();
            let guesses = [guess(game, 100), guess(game, 101), guess(&guess(game, 102), 103)];
            let saves = guesses.each_ref().map(|it| serde_json::to_value(it.snapshot()).unwrap());
            for stream in ["dice_stream", "deck_stream"] {
                let all = saves.iter().chain([&truth]).map(|it| it[stream].as_str().unwrap());
                assert_eq!(BTreeSet::from_iter(all).len(), 4, "{stream}");
            }
            guesses.iter().for_each(|it| drop(reopened(it)));
            assert!(!format!("{:?}", game.seen()).contains("State"));
            assert_eq!(
                format!("{:?}", guesses[0]).matches("Position {").count(),
                2,
                "its own, and a spare"
            );
        });
    });
}

#[test]
fn a_preview_begins_the_commands_own_events_and_undo_restores_exactly() {
    in_every_game(9, |played| {
        played.replay(|game, command| {
            let (preview, mut copy) = (game.preview(command).unwrap(), game.clone());
            let events = copy.apply(command).unwrap();
            assert!(events.starts_with(&preview.events), "{preview:#?} does not start {events:#?}");
            assert!(preview.stopped_at.is_some() || preview.events == events, "{command:?}");
            if copy.undo().is_ok() {
                assert_eq!(preview.stopped_at, None, "{command:?} taught something");
                assert_eq!(copy.snapshot(), game.snapshot());
                assert_eq!(copy.seen().view(), game.seen().view());
                assert_eq!(copy.apply(command).unwrap(), events);
            }
        });
    });
}

#[test]
fn every_bot_gives_a_legal_command() {
    in_every_game(3, |played| {
        played.replay(|game, _| {
            let legal = game.legal_commands();
            for kind in BotKind::ALL {
                let choice = kind.build(played.seed).choose(&game.seen());
                assert!(legal.contains(&choice), "{kind} gives {choice:?} of {legal:?}");
            }
        });
    });
}

#[test]
fn a_simulation_plays_as_the_game_does() {
    let standing = |seen: Seen| (seen.decision(), seen.tally(), seen.view().outcome, seen.lineup());
    in_every_game(12, |played| {
        for rules in [played.pack.rules().clone(), played.pack.rules_focused_on(&played.start)] {
            let mut quick = Simulation::new(rules, played.start.clone()).unwrap();
            quick.restart(played.seed).unwrap();
            let mut commands = Vec::new();
            let last = played.replay(|game, command| {
                quick.seen().list_commands(&mut commands);
                assert_eq!(commands, game.legal_commands());
                quick.step(command).unwrap();
            });
            assert_eq!(standing(quick.seen()), standing(last.seen()));
        }
    });
}
