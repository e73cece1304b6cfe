//! Random games, with retreats, retries and all, end without a panic, a fault or a dead end.
//! `PLAYTHROUGHS=100000 cargo test --release --test lab playthrough` plays more of them.

use delvekit_bot::BotKind;
use delvekit_dice::Rng;
use delvekit_engine::{Command, Simulation, Start};
use delvekit_pack::{Pack, PackSource};
use rayon::prelude::*;

/// Random commands alone rarely get far, so each game mixes in its own share of good ones.
fn play(simulation: &mut Simulation, seed: u64) {
    let (mut rng, mut bot, mut commands) = (Rng::new(seed), BotKind::Rules.build(seed), Vec::new());
    let (good_percent, mut retries) = (*rng.choose(&[0, 0, 60, 95]).unwrap(), rng.below(4) / 3);
    simulation.restart(seed).unwrap();
    for _ in 0..100_000 {
        let command = if simulation.outcome().is_some() {
            if retries == 0 || simulation.seen().check(&Command::Retry).is_err() {
                return;
            }
            retries -= 1;
            Command::Retry
        } else if rng.below(100) < good_percent {
            bot.choose(&simulation.seen())
        } else {
            simulation.seen().list_commands(&mut commands);
            if rng.below(20) > 0 {
                commands.retain(|command| *command != Command::Concede);
            }
            *rng.choose(&commands)
                .unwrap_or_else(|| panic!("seed {seed}: nothing but conceding is legal"))
        };
        simulation
            .step(&command)
            .unwrap_or_else(|refusal| panic!("seed {seed}: {command:?}: {refusal}"));
    }
    panic!("seed {seed}: the game does not end");
}

#[test]
fn every_random_playthrough_of_the_guild_comes_to_an_end() {
    let count = std::env::var("PLAYTHROUGHS").map_or(700, |count| count.parse().unwrap());
    let rules = Pack::load(PackSource::bundled("guild").unwrap()).unwrap().rules().clone();
    let dungeons = rules.dungeon_ids().cloned().map(Start::Dungeon);
    let starts: Vec<_> =
        dungeons.chain(rules.campaign_ids().cloned().map(Start::Campaign)).collect();
    (0..count).into_par_iter().for_each(|seed: usize| {
        play(
            &mut Simulation::new(rules.clone(), starts[seed % starts.len()].clone()).unwrap(),
            seed as u64,
        );
    });
}
