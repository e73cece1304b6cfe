//! Where MZ's rules differ from MV's.

use serde_json::{Value, json};

use super::{Desk, IMPORT};

fn mz() -> Desk {
    let desk = Desk::new();
    desk.edit("System", |system| system["advanced"] = json!({}));
    desk
}

/// Makes a skill a certain hit of this type of damage, with no variance and no effects.
fn rewrite(skill: &mut Value, scope: u8, kind: u8, formula: &str) {
    (skill["scope"], skill["hitType"], skill["effects"]) = (json!(scope), json!(0), json!([]));
    skill["damage"] = json!({ "type": kind, "formula": formula });
}

#[test]
fn parameters_have_no_highest_and_can_be_0() {
    let cases = [
        (Desk::new(), "left1.atk == 999 and left1.def == 1 and right1.hp == 940"),
        (mz(), "left1.atk == 1500 and left1.def == 0 and right1.hp == 1000"),
    ];
    for (desk, expected) in cases {
        desk.edit("Enemies", |it| it[1]["params"] = json!([1000, 0, 1500, 0, 1, 1, 1, 1]));
        desk.edit("Skills", |skills| rewrite(&mut skills[1], 1, 1, "60 / b.def"));
        desk.json(IMPORT);
        desk.assert_passes(&format!(
            "test.limits = {{ left = ['straw_lout'], right = ['straw_lout'], steps = [
                {{ do = 'run', routine = 'attack_once', to = 'right1' }}, {{ expect = '{expected}' }},
            ] }}"
        ));
    }
}

/// The lone actor falls at the first blow, so the battle is as long as the wait for it.
#[test]
fn the_first_turn_is_1_where_in_mv_it_is_0() {
    for (desk, first, every, rounds) in
        [(Desk::new(), 3, 0, 4), (mz(), 3, 0, 3), (Desk::new(), 0, 2, 3), (mz(), 0, 2, 2)]
    {
        desk.edit("System", |system| system["partyMembers"] = json!([1]));
        desk.edit("Skills", |skills| rewrite(&mut skills[3], 1, 1, "99999"));
        desk.edit("Enemies", |enemies| {
            let pattern = json!({ "skillId": 3, "rating": 5, "conditionType": 1, "conditionParam1": first, "conditionParam2": every });
            enemies[1]["actions"] = json!([pattern]);
        });
        desk.json(IMPORT);
        let result = desk.json("sim pack --encounter troop_1 --bot simple --seed 1 --runs 2");
        assert_eq!(result["mean_rounds"].as_f64(), Some(rounds.into()));
    }
}

#[test]
fn scopes_reach_the_fallen_with_the_standing_or_everyone() {
    let desk = mz();
    desk.edit("Skills", |skills| {
        for (id, name, scope, kind) in [(3, "One", 12, 3), (4, "All", 13, 3), (5, "Quake", 14, 1)] {
            rewrite(&mut skills[id], scope, kind, "var x = Math.random(); x - x + 30");
            skills[id]["name"] = json!(name);
        }
    });
    desk.edit("Items", |items| items[1]["scope"] = json!(12));
    desk.json(IMPORT);
    assert!(desk.read("pack/imported/items.toml").contains(r#"["oat_cake", "fallen_oat_cake"]"#));
    let case = |skill: &str, aim: &str, expected: &str| {
        format!(
            "creature.{skill}_user = {{ like = 'dummy', skills = ['{skill}', 'wait'] }}
            test.{skill} = {{ left = ['{skill}_user', 'dummy'], right = ['dummy'], steps = [
                {{ do = 'set', pool = 'hp', amount = 50, to = {{ side = 'any' }} }},
                {{ do = 'set', pool = 'hp', amount = 0, to = 'left2' }},
                {{ use = '{skill}'{aim} }}, {{ expect = '{expected}' }},
            ] }}\n"
        )
    };
    let tests = [
        "creature.dummy.stats.mhp = 100\n".into(),
        case("one", ", on = 'left1'", "left1.hp == 80 and left2.hp == 0"),
        case("fallen_one", ", on = 'left2'", "left1.hp == 50 and left2.hp == 30"),
        case("all", "", "left1.hp == 80 and left2.hp == 30 and right1.hp == 50"),
        case("quake", "", "left1.hp == 20 and right1.hp == 20"),
    ];
    desk.assert_passes(&tests.concat());
}

#[test]
fn the_highest_attack_skill_is_the_normal_attack() {
    let desk = mz();
    desk.edit("Skills", |skills| {
        for (id, damage) in [(1, "10"), (3, "30"), (4, "40")] {
            rewrite(&mut skills[id], 1, 1, damage);
        }
    });
    desk.edit("Actors", |actors| {
        let attack_skill = |id| json!({ "code": 35, "dataId": id });
        actors[1]["traits"] = json!([attack_skill(4), attack_skill(3), { "code": 34, "value": 1 }]);
    });
    desk.json(IMPORT);
    desk.assert_passes(
        r#"
        [test.attacks]
        left = ["oswy", "pell"]
        right = ["straw_lout"]
        steps = [
            { expect = "knows(left1, salt_spray) and not knows(left1, swing) and knows(left2, swing)" },
            { do = "run", routine = "attack_fully", to = "right1" },
            { expect = "right1.hp == right1.mhp - 80" },
            { do = "run", routine = "attack_once", by = "left2", to = "right1" },
            { expect = "right1.hp == right1.mhp - 90" },
        ]"#,
    );
}
