//! What must hold under every rule of maps, on each grid and under each turn order.

use std::collections::HashSet;

use delvekit::bot::BotKind;
use delvekit::dice::Rng;
use delvekit::engine::{Command, Event, Game, Simulation, Start};
use delvekit::pack::{Pack, PackSource};
use delvekit::text::{Language, Narrator};

use super::support::reopened;

fn variants() -> impl Iterator<Item = (Pack, Start, u64)> {
    let source =
        PackSource::from_files([("wilds.toml".into(), include_bytes!("rules.toml").into())]);
    let pack = Pack::load(source.unwrap()).unwrap_or_else(|faults| panic!("{faults}"));
    let settings = [
        ["grid='square4'", "turn_order='sides'"],
        ["grid='square8'", "turn_order='initiative'"],
        ["grid='hex'", "turn_order='alternating'"],
        ["grid='hex_columns_even'", "turn_order='declared'"],
        ["grid='square8'", "active=2"],
    ];
    let packs =
        settings.map(|it| pack.with(it.map(|it| format!("battle.{it}").parse().unwrap())).unwrap());
    let starts = [
        Start::Encounter("heath".into()),
        Start::Encounter("yard".into()),
        Start::Dungeon("trail".into()),
    ];
    packs.into_iter().flat_map(move |pack| {
        starts
            .clone()
            .into_iter()
            .cycle()
            .zip(0..9)
            .map(move |(start, seed)| (pack.clone(), start, seed))
    })
}

/// Shows `inspect` each position of one game, with the command that is about to be given.
fn play(
    (pack, start, seed): &(Pack, Start, u64),
    mut inspect: impl FnMut(&Game, &Command),
) -> Vec<Event> {
    let (mut game, mut events) = Game::new(pack.rules().clone(), start, *seed).unwrap();
    let (mut rng, mut bot) = (Rng::new(*seed), BotKind::Rules.build(*seed));
    for _ in 0..80 {
        let mut commands = game.legal_commands();
        commands.retain(|it| !matches!(it, Command::Concede | Command::Retreat));
        let Some(&random) = rng.choose(&commands) else { break };
        let command = if game.outcome().is_some() || rng.below(2) == 0 {
            random
        } else {
            bot.choose(&game.seen())
        };
        inspect(&game, &command);
        events.extend(game.apply(&command).unwrap_or_else(|it| panic!("{command:?}: {it}")));
    }
    events
}

#[test]
fn no_unit_ever_shares_a_cell_or_stands_in_a_wall() {
    let mut kinds = HashSet::new();
    for variant in variants() {
        let events = play(&variant, |game, _| {
            let (view, mut taken) = (game.seen().view(), HashSet::new());
            for unit in view.units.iter().filter(|it| it.standing && !it.reserve) {
                assert_eq!(unit.cells.len() > 1, unit.size > 1, "{unit:?}");
                for &cell in &unit.cells {
                    let tile = view.map.as_ref().unwrap().tile(cell).unwrap();
                    assert!(taken.insert(cell) && !tile.blocks_move, "{} on {cell:?}", unit.id);
                }
            }
        });
        Narrator::new(variant.0.rules().clone(), Language::Ja).tell(&events);
        kinds
            .extend(events.iter().map(|it| serde_json::to_value(it).unwrap()["event"].to_string()));
    }
    for kind in [
        "map_laid",
        "tile_changed",
        "faction_changed",
        "push_blocked",
        "revived",
        "switched",
        "asked",
    ] {
        assert!(kinds.contains(&format!("{kind:?}")), "no game came to `{kind}`");
    }
}

#[test]
fn a_saved_game_plays_on_as_it_would_have() {
    for variant in variants() {
        play(&variant, |game, command| {
            let (mut original, mut saved) = (game.clone(), reopened(game));
            assert_eq!(saved.seen().view(), original.seen().view());
            assert_eq!(saved.apply(command), original.apply(command));
            assert_eq!(saved.snapshot(), original.snapshot());
        });
    }
}

#[test]
fn a_simulation_comes_to_the_same_positions_with_nobody_listening() {
    for variant @ (pack, start, seed) in &Vec::from_iter(variants()) {
        let mut simulation = Simulation::new(pack.rules_focused_on(start), start.clone()).unwrap();
        simulation.restart(*seed).unwrap();
        play(variant, |game, command| {
            assert_eq!(simulation.seen().view(), game.seen().view());
            simulation.step(command).unwrap();
        });
    }
}
