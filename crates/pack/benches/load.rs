//! How long a pack takes to load, and to be reviewed for warnings: `cargo bench --bench load`.

use std::error::Error;
use std::time::Instant;

use delvekit_pack::{Diagnostics, Pack, PackSource};

const SLICES: u32 = 5;

fn main() -> Result<(), Box<dyn Error>> {
    println!("{:22} {:>9} {:>12} {:>10}", "pack", "load, ms", "warnings, ms", "creatures");
    measure("guild", || PackSource::bundled("guild"))?;
    for definitions in [10_000, 100_000] {
        let text = generated(definitions);
        let source = || PackSource::from_files([("big.toml".into(), text.clone().into())]);
        measure(&format!("{definitions} definitions"), source)?;
    }
    Ok(())
}

fn measure(
    name: &str,
    source: impl Fn() -> Result<PackSource, Diagnostics>,
) -> Result<(), Diagnostics> {
    let (mut best, mut creatures) = ([f64::MAX; 2], 0);
    for _ in 0..SLICES {
        let began = Instant::now();
        let pack = Pack::load(source()?)?;
        best[0] = best[0].min(began.elapsed().as_secs_f64() * 1e3);
        let began = Instant::now();
        assert_eq!(pack.warnings(), []);
        best[1] = best[1].min(began.elapsed().as_secs_f64() * 1e3);
        creatures = pack.rules().creatures.len();
    }
    println!("{name:22} {:9.1} {:12.1} {creatures:10}", best[0], best[1]);
    Ok(())
}

/// As many modifiers as skills, creatures and encounters, each using the one before.
fn generated(definitions: usize) -> String {
    let four = |n| {
        format!(
            r#"
            [modifier.m{n}]
            add = {{ dodge = "amount" }}
            on_turn = [{{ do = "damage", attack = "harm", amount = "amount + {n} / 1000" }}]
            [skill.s{n}]
            target = {{ side = "enemy" }}
            actions = [{{ do = "damage", attack = "hit" }}, {{ do = "apply", modifier = "m{n}", amount = 2, turns = 2 }}]
            [creature.c{n}]
            name = "Creature {n}"
            stats = {{ max_life = {n}, physical_damage = 10 }}
            skills = ["s{n}"]
            [encounter.e{n}]
            left = ["c{n}"]
            right = ["c1"]
            "#
        )
    };
    let header = "pack = { id = 'big', format = 1, extends = ['base'] }".to_owned();
    [header].into_iter().chain((1..=definitions / 4).map(four)).collect()
}
