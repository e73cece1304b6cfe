//! Bugs that other engines shipped, where showing their absence takes saves, previews or events.
//! The rest are scenarios in `rules/pitfalls.toml`.

use crate::support::{begin, load, order, perform, stat};
use delvekit_engine::{Cause, Command, Event, Fixed, Game, Snapshot};

const PACK: &str = r#"
stat.fire_bonus.default = 0
attack.fire.damage = "amount * (100 + user.fire_bonus) / 100"

[modifier]
hardy.add.max_life = 10
kindled.add.fire_bonus = 100
poison = {}
petrified.dispel_level = 2
cursed.dispel_level = 3
bleeding.on_turn = [{ do = "damage", attack = "direct", amount = 1 }]

[skill]
toughen.actions = [{ do = "apply", modifier = "hardy" }]
soften.actions = [{ do = "dispel", modifier = "hardy" }]
scorch.actions = [{ do = "damage", attack = "fire", to = { side = "enemy" }, amount = 10 }]
gamble.actions = [{ do = "damage", attack = "direct", to = { side = "enemy" }, amount = "3D20" }]
cure.actions = [{ do = "dispel", role = "debuff", kinds = 3, level = 2 }]
sicken.actions = [
    { do = "apply", modifier = "poison", role = "debuff" },
    { do = "apply", modifier = "petrified", role = "debuff" },
    { do = "apply", modifier = "cursed", role = "debuff" },
]
gash.actions = [
    { do = "damage", attack = "direct", to = { side = "enemy" }, amount = 2 },
    { do = "apply", modifier = "bleeding", to = { side = "enemy" }, turns = 1 },
]

[creature]
hero.skills = ["toughen", "soften", "scorch", "gamble", "cure", "sicken", "gash"]
hero.passives = ["kindled"]
dummy.stats.max_life = 100

[encounter]
trial = { left = ["hero"], right = ["dummy"] }
"#;

fn saved_and_loaded(game: &Game) -> Game {
    let saved = serde_json::to_string(&game.snapshot()).unwrap();
    let snapshot: Snapshot = serde_json::from_str(&saved).unwrap();
    Game::restore(game.rules().clone(), &snapshot).unwrap()
}

fn blows(events: &[Event]) -> Vec<(Fixed, Cause)> {
    let blow = |event: &Event| match event {
        Event::Damaged { amount, cause, .. } => Some((*amount, cause.clone())),
        _ => None,
    };
    events.iter().filter_map(blow).collect()
}

#[test]
fn a_bonus_does_not_leak_into_the_base() {
    let mut game = begin(PACK);
    perform(&mut game, "toughen").unwrap();
    for _ in 0..3 {
        game = saved_and_loaded(&game);
        assert_eq!(stat(&game, "max_life"), Fixed::new(20));
    }
    perform(&mut game, "soften").unwrap();
    assert_eq!(stat(&game, "max_life"), Fixed::new(10));
}

#[test]
fn a_modifier_that_would_read_a_stale_derived_stat_through_a_cycle_is_refused_at_load() {
    let pack = |reads: &str| {
        load(&format!("stat.tier.default = 'might / 3'\nmodifier.veteran.add.{reads} = 'tier'"))
    };
    assert!(pack("max_life").is_ok());
    let faults = pack("might").unwrap_err().to_string();
    assert!(faults.contains("tier") && faults.contains("might"), "{faults}");
}

#[test]
fn dispel_is_not_all_or_nothing_and_says_why_the_curse_stays() {
    let mut game = begin(PACK);
    perform(&mut game, "sicken").unwrap();
    let (mut removed, mut kept) = (Vec::new(), Vec::new());
    for event in perform(&mut game, "cure").unwrap() {
        match event {
            Event::Removed { modifier, .. } => removed.push(modifier.to_string()),
            Event::DispelFailed { modifier, level, needs, .. } => {
                kept.push((modifier, level, needs));
            }
            _ => {}
        }
    }
    assert_eq!(removed, ["petrified", "poison"]);
    assert_eq!(kept, [("cursed".into(), 2, Some(3))]);
}

#[test]
fn damage_over_time_is_reported_as_the_modifiers_on_behalf_of_its_source() {
    let mut game = begin(PACK);
    let unit = "left1".parse().ok();
    let stroke = blows(&perform(&mut game, "gash").unwrap());
    assert_eq!(stroke, [(Fixed::new(2), Cause::Skill { unit, skill: "gash".into() })]);
    let tick = blows(&game.apply(&Command::EndTurn).unwrap());
    assert_eq!(tick, [(Fixed::new(1), Cause::Modifier { unit, modifier: "bleeding".into() })]);
}

#[test]
fn the_tooltip_does_not_lie() {
    let mut game = begin(PACK);
    let preview = game.preview(&order(&game, "scorch")).unwrap();
    assert_eq!(preview.stopped_at, None);
    assert_eq!(blows(&preview.events)[0].0, Fixed::new(20));
    assert_eq!(perform(&mut game, "scorch").unwrap(), preview.events);
}

#[test]
fn the_tooltip_changes_neither_state_nor_dice() {
    let (mut game, mut untouched) = (begin(PACK), begin(PACK));
    game.preview(&order(&game, "scorch")).unwrap();
    let preview = game.preview(&order(&game, "gamble")).unwrap();
    assert!(preview.stopped_at.is_some() && blows(&preview.events).is_empty());
    assert_eq!(game.snapshot(), untouched.snapshot());
    assert_eq!(perform(&mut game, "gamble"), perform(&mut untouched, "gamble"));
}
