//! Rules that are focused on a start play it exactly as the whole rules do.

use std::path::Path;

use delvekit_dice::Rng;
use delvekit_engine::{Command, Game, Seen, Simulation, Start};
use delvekit_pack::{Pack, PackSource};

const MOST_COMMANDS: usize = 150;

/// All that a player could tell two games apart by, but for the pools that may go unkept.
fn standing(seen: &Seen) -> String {
    let mut view = seen.view();
    view.units.iter_mut().for_each(|unit| unit.sheet.pools.retain(|pool| pool.id == view.vital));
    format!("{view:?} {:?}", seen.tally())
}

/// One game is the whole rules with every event, and the other takes every shortcut.
fn assert_plays_alike(pack: &Pack, start: &Start, seeds: std::ops::Range<u64>) {
    let mut quick = Simulation::new(pack.rules_focused_on(start), start.clone()).unwrap();
    'seeds: for seed in seeds {
        let whole = Game::new(pack.rules().clone(), start, seed).map(|(game, _)| game);
        assert_eq!(quick.restart(seed).err(), whole.as_ref().err().cloned());
        let Ok(mut whole) = whole else { continue };
        let (mut rng, mut commands) = (Rng::new(seed), Vec::new());
        for _ in 0..MOST_COMMANDS {
            quick.seen().list_commands(&mut commands);
            assert_eq!(commands, whole.legal_commands(), "{start:?}, seed {seed}");
            commands.retain(|it| !matches!(it, Command::Concede | Command::Arrange { .. }));
            let Some(command) = rng.choose(&commands) else { break };
            let refusal = whole.apply(command).err();
            assert_eq!(quick.step(command).err(), refusal, "{start:?}, seed {seed}");
            if refusal.is_some() {
                // A pack fault abandons a simulated run, so there is nothing left to compare.
                continue 'seeds;
            }
        }
        assert_eq!(standing(&quick.seen()), standing(&whole.seen()), "{start:?}, seed {seed}");
    }
}

#[test]
fn every_bundled_start_plays_alike() {
    for id in PackSource::bundled_ids() {
        let pack = Pack::load(PackSource::bundled(id).unwrap()).unwrap();
        pack.rules().starts().for_each(|start| assert_plays_alike(&pack, &start, 0..4));
    }
}

#[test]
fn the_battles_that_test_the_rules_play_alike() {
    let mut played = 0;
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules").read_dir().unwrap() {
        let files = [("rules.toml".into(), std::fs::read(file.unwrap().path()).unwrap())];
        let pack = Pack::load(PackSource::from_files(files).unwrap()).unwrap();
        let staged =
            pack.rules().encounters.metas().iter().filter(|it| it.key.starts_with("test."));
        for meta in staged {
            assert_plays_alike(&pack, &Start::Encounter(meta.key.clone()), 0..1);
            played += 1;
        }
    }
    assert!(played > 100, "{played}");
}

#[test]
fn a_pool_is_left_unkept_only_if_nothing_reads_it() {
    for (reader, kept) in [
        ("", 0),
        ("skill.go.score = 'user.mark + 1'", 1),
        ("skill.go.cost = { mark = 'round - 1' }", 1),
        ("encounter.trial.win = 'sum(x in left, x.mark) > 5'", 1),
        ("stat.pride.default = 'mark'", 1),
        ("creature.man.passives = ['ear']\nmodifier.ear.triggers = [{ on = 'pool_change' }]", 1),
        ("skill.unused.score = 'user.mark'", 0),
    ] {
        let pack = crate::support::load(&format!(
            "pool.mark.start = 0
             skill.go.actions = [{{ do = 'change', pool = 'mark', amount = 1 }}]
             creature.man.skills = ['go']
             encounter.trial.left = ['man']
             encounter.trial.right = ['man']
             {reader}"
        ));
        let start = Start::Encounter("trial".into());
        let mut game = Game::new(pack.unwrap().rules_focused_on(&start), &start, 1).unwrap().0;
        crate::support::perform(&mut game, "go").unwrap();
        let mark = game.seen().view().units[0].sheet.pools[1].value;
        assert_eq!(mark.whole(), kept, "{reader}");
    }
}
