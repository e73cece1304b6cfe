//! Raising each of the 42 stats wins a mirror duel, and lowering it loses one.

use delvekit_engine::{Command, Outcome, Simulation, Start};

use super::{assert_passes, load};

const ELEMENTS: [&str; 7] = ["physical", "fire", "water", "air", "earth", "life", "death"];
const RUNS: u64 = 300;
/// An even duel strays this far from half less than once in a thousand times.
const MARGIN: u64 = 30;

/// A stat, its base, what is added to raise and to lower it, and the keys of a fighter to
/// whom it matters.
type Case = (String, f64, f64, f64, String);

fn cases() -> Vec<Case> {
    let armed = "stats.physical_damage = 60";
    let caster = "stats.fire_damage = 60, stats.caster = 1";
    let with = |more: &str| format!("{armed}, {more}");
    let mut cases: Vec<_> = [
        ("max_life", 1000.0, 500.0, -500.0, armed.into()),
        ("max_mana", 600.0, 600.0, -600.0, with("stats.mental_barrier = 100")),
        ("mental_barrier", 40.0, 30.0, -40.0, with("stats.max_mana = 9000")),
        ("damage_multiplier", 100.0, 50.0, -50.0, armed.into()),
        ("global_resist", 0.0, 40.0, -40.0, armed.into()),
        ("accuracy", 40.0, 200.0, -12.0, armed.into()),
        ("magic_accuracy", 40.0, 200.0, -12.0, caster.into()),
        ("defense", 400.0, 300.0, -300.0, armed.into()),
        ("magic_defense", 400.0, 300.0, -300.0, caster.into()),
        ("critical_chance", 50.0, 50.0, -50.0, armed.into()),
        ("critical_multiplier", 200.0, 150.0, -100.0, with("stats.critical_chance = 60")),
        ("attack_speed", 1.0, 0.5, -0.5, armed.into()),
        ("cast_speed", 1.0, 0.5, -0.5, caster.into()),
        ("block", 30.0, 30.0, -30.0, armed.into()),
        ("magic_block", 30.0, 30.0, -30.0, caster.into()),
        ("block_ignore", 30.0, 30.0, -30.0, with("stats.block = 60")),
        ("concentration_gain", 0.0, 200.0, -100.0, with("skills = [\"focus\"]")),
        ("rage_gain", 0.0, 200.0, -100.0, with("skills = [\"fury\"]")),
        ("cunning_gain", 100.0, 300.0, -200.0, with("skills = [\"low_blow\"]")),
        ("vampirism", 30.0, 30.0, -30.0, armed.into()),
        ("magic_vampirism", 40.0, 40.0, -40.0, with("stats.mental_barrier = 100")),
    ]
    .map(|(stat, base, up, down, fighter)| (stat.to_owned(), base, up, down, fighter))
    .into();
    for element in ELEMENTS {
        let deals = format!("stats.{element}_damage = 80");
        cases.push((format!("{element}_damage"), 60.0, 30.0, -30.0, "cycle = false".into()));
        cases.push((format!("{element}_resist"), 20.0, 30.0, -40.0, deals.clone()));
        cases.push((
            format!("max_{element}_resist"),
            20.0,
            30.0,
            -40.0,
            format!("{deals}, stats.{element}_resist = 100"),
        ));
    }
    cases
}

#[test]
fn each_stat_moves_the_outcome_the_right_way_and_then_returns_to_its_base() {
    let mut text = String::new();
    for (skill, pool) in [("focus", "concentration"), ("fury", "rage")] {
        text += &format!(
            "skill.{skill} = {{ like = \"low_blow\", cost = {{ cunning = 0, {pool} = 500 }} }}\n"
        );
    }
    let mut duels = Vec::new();
    for (stat, base, up, down, fighter) in cases() {
        text += &format!("creature.{stat} = {{ stats.{stat} = {base}, {fighter} }}\n");
        for (id, change) in [(format!("more_{stat}"), up), (format!("less_{stat}"), down)] {
            let sides = format!(
                r#"left = ["{stat}"], right = ["{stat}"], on_start = [{{ do = "apply", modifier = "{id}", to = {{ side = "left" }} }}]"#
            );
            let changed = format!(r#"{{ expect = "left1.{stat} == {base} + {change}" }}"#);
            let restored = format!(
                r#"{{ do = "dispel", modifier = "{id}" }}, {{ expect = "left1.{stat} == {base}" }}"#
            );
            text +=
                &format!("modifier.{id}.add.{stat} = {change}\nencounter.{id} = {{ {sides} }}\n");
            text += &format!("test.{id} = {{ {sides}, steps = [{changed}, {restored}] }}\n");
            duels.push((id, change > 0.0));
        }
    }
    let pack = load(&text);
    assert_passes(&pack, 84);

    for (id, should_win) in duels {
        let mut duel =
            Simulation::new(pack.rules().clone(), Start::Encounter(id.as_str().into())).unwrap();
        let wins = (0..RUNS).filter(|&seed| wins(&mut duel, seed)).count() as u64;
        assert!(
            if should_win { wins > RUNS / 2 + MARGIN } else { wins < RUNS / 2 - MARGIN },
            "{id}: {wins} wins"
        );
    }
}

fn wins(duel: &mut Simulation, seed: u64) -> bool {
    duel.restart(seed).unwrap();
    while duel.outcome().is_none() {
        duel.step(&Command::Auto).unwrap();
    }
    duel.outcome() == Some(Outcome::Victory)
}
