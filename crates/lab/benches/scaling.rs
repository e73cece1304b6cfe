//! How simulation scales with threads, runs and the size of the pack: `cargo bench --bench scaling`.

use std::error::Error;
use std::fmt::Write;
use std::time::Instant;

use delvekit_bot::BotKind;
use delvekit_engine::Start;
use delvekit_lab::Experiment;
use delvekit_pack::{Pack, PackSource};

type Fallible<T> = Result<T, Box<dyn Error>>;

const SLICES: u32 = 9;
const RUNS: u64 = 1_000;

fn main() -> Fallible<()> {
    memory()?;
    let guild = Pack::load(PackSource::bundled("guild")?)?;
    let on = |pack, threads| {
        Experiment::new(pack, Start::Dungeon("sunken_crypt".into()))
            .bot(BotKind::Rules)
            .runs(RUNS)
            .threads(threads)
    };
    println!("two threads: {:.2} times one", speed_ratio(&on(&guild, 2), &on(&guild, 1))?);
    let larger = tenfold(&guild)?;
    println!(
        "ten times the content: {:.2} times the speed",
        speed_ratio(&on(&larger, 1), &on(&guild, 1))?
    );
    Ok(())
}

/// Slices alternate, and the best of each counts. Both must come to the same result.
fn speed_ratio(one: &Experiment, other: &Experiment) -> Fallible<f64> {
    let (summary, mut best) = (other.run()?, [f64::MAX; 2]);
    for _ in 0..SLICES {
        for (experiment, best) in [one, other].into_iter().zip(&mut best) {
            let began = Instant::now();
            assert_eq!(experiment.run()?, summary);
            *best = best.min(began.elapsed().as_secs_f64());
        }
    }
    Ok(best[1] / best[0])
}

/// The guild pack, with nine more of each of its definitions.
fn tenfold(guild: &Pack) -> Fallible<Pack> {
    let rules = guild.rules();
    let sections: [(_, Vec<_>); 8] = [
        ("modifier", rules.modifiers.keys().collect()),
        ("skill", rules.skills.keys().collect()),
        ("item", rules.items.keys().collect()),
        ("creature", rules.creatures.keys().collect()),
        ("encounter", rules.encounters.keys().collect()),
        ("happening", rules.happenings.keys().collect()),
        ("terrain", rules.terrains.keys().collect()),
        ("dungeon", rules.dungeons.keys().collect()),
    ];
    let mut text = String::from("pack = { id = 'guild', format = 1, extends = ['guild'] }\n");
    for (section, ids) in sections {
        for (id, copy) in ids.iter().flat_map(|id| (1..10).map(move |copy| (id, copy))) {
            writeln!(text, "{section}.{id}_{copy}.like = '{id}'")?;
        }
    }
    Ok(Pack::load(PackSource::from_files([("tenfold.toml".into(), text.into())])?)?)
}

/// Only Linux tells a process its own peak.
fn memory() -> Fallible<()> {
    let toss = "pack = { id = 'toss', format = 1, extends = ['base'] }
        skill.jab = { target.side = 'enemy', actions = [{ do = 'damage', attack = 'hit' }] }
        creature.boxer = { skills = ['jab'], stats = { max_life = 20, physical_damage = 10, dodge = 30 } }
        encounter.bout = { left = ['boxer'], right = ['boxer'] }";
    let pack = Pack::load(PackSource::from_files([("toss.toml".into(), toss.into())])?)?;
    for runs in [1_000, 100_000, 10_000_000] {
        let experiment = Experiment::new(&pack, Start::Encounter("bout".into()))
            .bot(BotKind::Rules)
            .detail(1_000);
        let wins = experiment.runs(runs).run()?.wins;
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
        println!("{runs:>8} runs, {wins:>7} won: peak memory {}", peak.trim());
    }
    Ok(())
}
