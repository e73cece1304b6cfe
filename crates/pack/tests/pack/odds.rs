//! The odds of a command, against figures worked out by hand and against real play.

use crate::support::{begin, order};
use delvekit_engine::{Command, Event, Fact, Game, Grade, Odds, Start};
use delvekit_pack::{Pack, PackSource};

fn odds_of(actions: &str) -> Option<Odds> {
    let game = begin(&format!(
        r#"
        creature.man.skills = ["go"]
        encounter.trial = {{ left = ["man"], right = ["man"] }}
        skill.go = {{ target = {{ side = "enemy", pick = "all" }}, actions = [{actions}] }}
        "#
    ));
    game.seen().odds(&order(&game, "go")).unwrap()
}

fn changes(odds: &Odds) -> Vec<String> {
    odds.pools[0].changes.iter().map(|(change, chance)| format!("{change}: {chance}")).collect()
}

#[test]
fn damage_is_spread_as_its_dice_and_stops_at_the_last_life() {
    let odds = odds_of("{ do = 'damage', attack = 'direct', amount = '7 + 1D4', chance = 50 }");
    let odds = odds.unwrap();
    assert_eq!(changes(&odds), ["-10: 1/4", "-9: 1/8", "-8: 1/8", "0: 1/2"]);
    assert_eq!(odds.pools[0].mean.to_string(), "-37/8");
    assert_eq!(odds.facts[0].fact, Fact::Fell { unit: "right1".parse().unwrap() });
    assert_eq!(odds.facts[0].chance.to_string(), "1/4");
}

#[test]
fn a_check_has_the_odds_of_its_five_grades() {
    let odds = odds_of("{ do = 'check', rating = 55 }").unwrap();
    let chances: Vec<_> = odds.facts.iter().map(|it| it.chance.to_string()).collect();
    assert_eq!(chances, ["3/100", "2/25", "11/25", "43/100", "1/50"]);
}

#[test]
fn a_chance_with_a_fraction_is_exact() {
    let odds = odds_of("{ do = 'damage', attack = 'direct', amount = 1, chance = 12.5 }").unwrap();
    assert_eq!(changes(&odds), ["-1: 1/8", "0: 7/8"]);
}

#[test]
fn a_pack_fault_on_one_face_is_cut_off() {
    let odds = odds_of("{ do = 'damage', attack = 'direct', amount = '6 / (1D3 - 1)' }").unwrap();
    assert_eq!(odds.cut_off.to_string(), "1/3");
}

#[test]
fn no_dice_or_too_many_give_no_odds() {
    assert_eq!(odds_of("{ do = 'heal', amount = 1 }"), None);
    assert_eq!(odds_of("{ do = 'heal', amount = '100D100' }"), None);
}

#[test]
fn odds_are_the_same_for_every_seed_and_play_bears_them_out() {
    const GAMES: u64 = 4_000;
    let pack = Pack::load(PackSource::bundled("percentile").unwrap()).unwrap();
    let start = Start::Encounter("the_ford".into());
    let game = Game::new(pack.rules().clone(), &start, 1).unwrap().0;
    let swing = Command::Auto;
    let odds = game.seen().odds(&swing).unwrap().unwrap();
    let (mut rng, mut seen) = (delvekit_dice::Rng::new(5), vec![0; odds.facts.len()]);
    for index in 0..GAMES {
        let mut copy = game.seen().guess(&mut rng).unwrap();
        if index < 2 {
            assert_eq!(copy.seen().odds(&swing).unwrap().as_ref(), Some(&odds));
        }
        let events = copy.apply(&swing).unwrap();
        let own = events.iter().take_while(|it| !matches!(it, Event::TurnBegan { .. }));
        let grades: Vec<(_, Grade)> = own
            .filter_map(|event| match event {
                Event::Checked { check, grade, .. } => Some((check.clone(), *grade)),
                _ => None,
            })
            .collect();
        for (likelihood, count) in odds.facts.iter().zip(&mut seen) {
            if let Fact::Checked { check, grade, .. } = &likelihood.fact {
                *count += u32::from(grades.contains(&(check.clone(), *grade)));
            }
        }
    }
    let checks = odds.facts.iter().zip(seen).filter(|it| matches!(it.0.fact, Fact::Checked { .. }));
    let gaps: Vec<_> =
        checks.map(|(it, seen)| it.chance.to_f64() - f64::from(seen) / GAMES as f64).collect();
    assert!(gaps.len() >= 5 && gaps.iter().all(|gap| gap.abs() < 0.025), "{gaps:?}");
}

#[test]
fn a_declared_order_with_too_many_dice_gets_an_estimate() {
    let game = begin(
        r#"
        battle.turn_order = "declared"
        battle.initiative = "user.might"
        creature.man = { skills = ["go"], stats.max_life = 1000 }
        encounter.trial = { left = ["man"], right = ["man"] }
        [skill.go]
        target = { side = "enemy", pick = "all" }
        actions = [{ do = "damage", attack = "direct", amount = "8D100", chance = 75 }]
        "#,
    );
    let odds = game.seen().odds(&order(&game, "go")).unwrap().unwrap();
    assert_eq!(odds.sampled, Some(1024));
    let mean = odds.pools[0].mean.to_f64();
    assert!((mean + 0.75 * 404.0).abs() < 3.0, "{mean}");
}
