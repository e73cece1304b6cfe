//! Trying a debuff on a creature, as the Workbench's grid and the warnings do.

use delvekit_pack::DebuffUse;

use crate::support::load;

/// The chance that `hex` lands on a man and on a ghoul, each with its likeliest turns.
fn grid(hex: &str, more: &str) -> [(String, Option<u32>); 2] {
    let hex = hex.replace("HEX", "do = 'apply', modifier = 'hexed'");
    let pack = load(&format!(
        "modifier.hexed = {{}}
        creature = {{ witch.skills = ['hex'], man = {{}}, ghoul.tags = ['undead'] }}
        {more}
        [skill.hex]
        target.side = 'enemy'
        {hex}"
    ));
    let pack = pack.unwrap_or_else(|faults| panic!("{faults}"));
    let (rules, find) = (pack.rules(), |id| pack.rules().creatures.find(id).unwrap());
    let [debuff] = &DebuffUse::of(rules, find("witch"))[..] else { panic!("not one row") };
    ["man", "ghoul"].map(|bearer| {
        let trial = debuff.try_on(rules, find(bearer)).unwrap();
        (trial.chance.to_string(), trial.landing.and_then(|it| it.lasts.turns()))
    })
}

#[test]
fn a_chance_counts_under_either_luck() {
    for luck in ["battle.luck = 'dice'", "battle.luck = 'gauge'"] {
        let [man, _] = grid("actions = [{ HEX, turns = 2, chance = 30 }]", luck);
        assert_eq!(man, ("3/10".into(), Some(2)));
    }
}

#[test]
fn each_kind_of_condition_binds() {
    for hex in [
        "actions = [{ HEX, turns = 2, when = 'has(target, undead)' }]",
        "target.where = 'has(target, undead)'\nactions = [{ HEX, turns = 2 }]",
        "actions = [{ HEX, turns = 2, to = { side = 'enemy', where = 'has(target, undead)' } }]",
        "actions = [{ do = 'branch', if = 'has(target, undead)', then = [{ HEX, turns = 2 }] }]",
    ] {
        assert_eq!(grid(hex, ""), [("0/1".into(), None), ("1/1".into(), Some(2))], "{hex}");
    }
    assert_eq!(grid("when = 'round > 1'\nactions = [{ HEX }]", "")[0], ("0/1".into(), None));
}

#[test]
fn a_check_in_a_routine_gives_its_odds_and_its_likeliest_figures() {
    let routine = "routine.curse.actions = [{ do = 'check', rating = 60, \
        special = [{ do = 'apply', modifier = 'hexed', turns = 5 }], \
        success = [{ do = 'apply', modifier = 'hexed', turns = 1 }] }]";
    let [man, _] = grid("actions = [{ do = 'run', routine = 'curse' }]", routine);
    assert_eq!(man, ("3/5".into(), Some(1)));
}

#[test]
fn too_many_dice_are_sampled() {
    let blow = "{ do = 'heal', amount = '20D20' }";
    let [man, _] = grid(&format!("actions = [{blow}, {{ HEX, turns = 2 }}]"), "");
    assert_eq!(man, ("1/1".into(), Some(2)));
}
