//! Damage formulas give what JavaScript would.

use serde_json::{Value, json};

use super::{Desk, IMPORT};

/// Has `a` use each formula on `b`, and tests a condition on the two. Returns what was left out.
fn assert_leaves(cases: &[(&str, String)], settings: &str) -> Value {
    let desk = Desk::new();
    desk.edit("Skills", |skills| {
        let model = skills[3].clone();
        skills.as_array_mut().unwrap().extend(cases.iter().enumerate().map(
            |(number, (formula, _))| {
                let mut skill = model.clone();
                (skill["name"], skill["hitType"]) = (json!(format!("case {number}")), json!(0));
                skill["damage"] = json!({ "type": 1, "formula": formula });
                skill
            },
        ));
    });
    let result = desk.json(IMPORT);
    let tests = cases.iter().enumerate().map(|(number, (_, expected))| {
        format!(
            "creature.a{number} = {{ stats = {{ mhp = 200, mmp = 40, atk = 30, level = 5 }}, skills = ['case_{number}'] }}
            test.case_{number} = {{ left = ['a{number}'], right = ['b'], steps = [
                {{ use = 'case_{number}', on = 'right1' }}, {{ expect = '{expected}' }},
            ] }}\n"
        )
    });
    let target = "creature.b.stats = { mhp = 1000, def = 7, eva = 5 }";
    desk.assert_passes(&format!("{target}\n{settings}\n{}", String::from_iter(tests)));
    result["left_out"].clone()
}

fn assert_deals(cases: &[(&str, u32)], settings: &str) -> Value {
    let cases =
        cases.iter().map(|&(formula, damage)| (formula, format!("right1.hp == 1000 - {damage}")));
    assert_leaves(&Vec::from_iter(cases), settings)
}

#[test]
fn operators_statements_and_math() {
    let cases = [
        ("a.atk * 4 - b.def * 2", 106),
        ("a.atk - (b.def - 2) - -1", 26),
        ("a.atk / (b.def / 7 * 4)", 8),
        ("(1 / 3) * 300; // a share", 100),
        ("b.def - a.atk", 0),
        ("10 + -a.atk % b.def", 8),
        ("b.def ** 2 + Math.pow(2, 3) + Math.sqrt(a.atk - 5)", 62),
        ("20 + Math.round(-b.def / 2) + Math.max(1, a.level, 3)", 22),
        ("a.hpRate() > 0.5 && !b.isStateAffected(3) ? b.eva * 200 : 1", 10),
        ("var x = a.atk; if (b.isEnemy()) { x *= 2; y = 3 } else x = 1; x + y", 63),
        ("if (a.mp < 10) 50", 0),
        ("b.mp || a.mp", 40),
        ("(a.atk * 9).clamp(1, 99)", 99),
        ("d = Math.randomInt(500); d - d + 4", 4),
        ("", 0),
    ];
    assert_deals(&cases, "");
}

#[test]
fn what_is_not_a_number_gives_0() {
    let cases = [
        ("100 + v[1]", 0),
        ("100 + v[2]", 107),
        ("100 + $gameVariables.value(1)", 100),
        ("v[1] > 0 || v[1] <= 0 ? 1 : 2", 2),
        ("(v[1] || 5) + (b.level || 6)", 11),
        ("Math.max(b.level, 50)", 0),
        ("50 + a.atk / b.mp", 0),
        ("50 + Math.sqrt(b.def - a.atk)", 0),
        ("50 + Math.pow(b.def - a.atk, 0.5)", 0),
        ("b.barrier || 9", 9),
        ("b.actorId(); 9", 0),
        ("b._actorId; 9", 9),
        ("a.atk > 99 ? Plugin.damage(a) : 12", 12),
        ("Plugin.damage(a); 12", 0),
        ("$gameMessage.add('Ha!'); 12", 12),
        ("a.atk * (4", 0),
    ];
    assert_deals(&cases, "party_stat.variable_2.default = 7");
}

#[test]
fn side_effects_happen() {
    let cases = [
        ("var all = a.mp; a.setMp(0); all * 2", "left1.mp == 0 and right1.hp == 920"),
        (
            "a.gainHp(-b.def); b.addState(3); 5",
            "left1.hp == 193 and has(right1, rusted) and right1.hp == 995",
        ),
        ("a.addBuff(2, 3); a.atk", "right1.hp == 1000 - 38"),
        ("b.hp < 10 && a.gainMp(-5); b.hp > 10 && a.gainMp(-1); 0", "left1.mp == 39"),
    ];
    assert_leaves(&cases.map(|(formula, expected)| (formula, expected.to_owned())), "");
}

#[test]
fn a_formula_that_is_too_deep_or_too_large_is_left_out() {
    let formulas = [
        "(".repeat(2000),
        "[".repeat(2000),
        format!("{}a.atk", "!".repeat(1990)),
        format!("x = a.atk; {} x", "x = x * x;".repeat(150)),
        "1+".repeat(100_000),
    ];
    let left_out = assert_deals(&Vec::from_iter(formulas.iter().map(|it| (it.as_str(), 0))), "");
    let of_formulas = left_out
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["cause"].to_string().contains("formula"));
    assert_eq!(of_formulas.count(), formulas.len());
}

#[test]
fn a_formula_can_tell_one_enemy_or_actor_from_another() {
    let desk = Desk::new();
    desk.edit("Skills", |skills| {
        let formula = "(b._enemyId == 1 ? 50 : 7) + a.actorId()";
        (skills[1]["hitType"], skills[1]["damage"]) =
            (json!(0), json!({ "type": 1, "formula": formula }));
    });
    desk.json(IMPORT);
    desk.assert_passes(
        r#"
        [test.numbers]
        left = ["pell"]
        right = ["straw_lout", "oswy"]
        steps = [
            { do = "set", pool = "hp", amount = "target.mhp", to = "right2" },
            { do = "run", routine = "attack_once", to = "right1" },
            { do = "run", routine = "attack_once", to = "right2" },
            { expect = "right1.hp == right1.mhp - 52 and right2.hp == right2.mhp - 9" },
        ]"#,
    );
}
