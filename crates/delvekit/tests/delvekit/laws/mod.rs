//! What must hold of every game, checked over random play in every bundled pack.

mod cards;
mod damage;
mod decisions;
mod maps;
mod secrecy;
mod support;

use delvekit::dice::Rng;
use delvekit::engine::{Aim, Cell, Command, Game, UnitId};
use proptest::prelude::*;
use support::{play, reopened, seeded};

/// A command that is near enough to the game to be legal now and then.
fn any_command(game: &Game, rng: &mut Rng) -> Command {
    let any_unit = |rng: &mut Rng| -> UnitId {
        format!("{}{}", rng.choose(&["left", "right"]).unwrap(), rng.below(8) + 1).parse().unwrap()
    };
    let (unit, to, card) =
        (any_unit(rng), Cell::new(rng.below(9) as u8, rng.below(5) as u8), rng.below(6) as u16);
    let aims =
        [None, Some(Aim::Unit(any_unit(rng))), Some(Aim::Cell(to)), Some(Aim::Card { card })];
    let at = *rng.choose(&aims).unwrap();
    let own: Vec<_> = game.seen().skills(unit).collect();
    let all: Vec<_> = game.rules().skills.iter().map(|(id, _)| id).collect();
    let (skill, option) = (*rng.choose(&own).unwrap_or(&all[0]), *rng.choose(&all).unwrap());
    let commands = [
        Command::Use { unit, skill, at },
        Command::Use { unit, skill: option, at },
        Command::Move { unit, to },
        Command::Choose { option, at },
        Command::Arrange { unit, to },
        Command::Pick { card },
        Command::EndTurn,
        Command::Auto,
        Command::Concede,
        Command::Proceed,
        Command::Retreat,
        Command::Retry,
        Command::Enlist { recruit: card },
        Command::Bench { unit },
    ];
    *rng.choose(&commands).unwrap()
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_listed_command_succeeds(seed: u64) {
        play(seed, |game, chosen, rng| {
            let listed = game.legal_commands();
            assert!(listed.contains(chosen), "{chosen:?} is not listed");
            listed.iter().for_each(|command| game.seen().check(command).unwrap());
            reopened(game).apply(rng.choose(&listed).unwrap()).unwrap();
        });
    }

    #[test]
    fn any_other_command_is_refused_and_changes_nothing(seed: u64) {
        play(seed, |game, _, rng| {
            let (listed, mut copy) = (game.legal_commands(), reopened(game));
            for command in (0..40).map(|_| any_command(game, rng)).filter(|it| !listed.contains(it)) {
                assert!(copy.apply(&command).is_err(), "{command:?} went through");
            }
            assert_eq!(copy.snapshot(), game.snapshot());
            assert!(!copy.can_undo());
        });
    }

    #[test]
    fn a_preview_is_the_start_of_the_result_and_undo_takes_back_what_taught_nothing(seed: u64) {
        play(seed, |game, command, _| {
            let mut copy = reopened(game);
            let preview = copy.preview(command).unwrap();
            assert_eq!(copy.snapshot(), game.snapshot());
            let events = copy.apply(command).unwrap();
            assert!(events.starts_with(&preview.events), "{:#?} does not start {events:#?}", preview.events);
            assert_eq!(copy.can_undo(), preview.stopped_at.is_none());
            if preview.stopped_at.is_none() {
                assert_eq!(preview.events, events);
                copy.undo().unwrap();
                assert_eq!(copy.snapshot(), game.snapshot());
            }
        });
    }

    #[test]
    fn save_then_load_gives_the_same_game(seed: u64) {
        // One copy is saved and loaded before every command, and must keep up with one that never is.
        let mut pair: Option<(Game, Game)> = None;
        play(seed, |game, command, _| {
            let (original, saved) = pair.get_or_insert_with(|| (game.clone(), game.clone()));
            *saved = reopened(saved);
            assert_eq!(saved.seen().view(), original.seen().view());
            assert_eq!(saved.legal_commands(), original.legal_commands());
            assert_eq!(saved.apply(command), original.apply(command));
            assert_eq!(reopened(saved).snapshot(), original.snapshot());
        });
    }
}
