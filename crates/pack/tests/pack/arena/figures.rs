//! Each measured case is written out as a scenario test, and run.

use serde_json::Value;

use super::{assert_passes, load};

/// Runs the cases of one kind. `script` gives a case's own definitions and its steps.
fn reproduce(kind: &str, count: usize, script: impl Fn(&Value, usize) -> (String, String)) {
    let figures: Value = serde_json::from_str(include_str!("battle_module.json")).unwrap();
    let mut pack = String::new();
    for (index, case) in figures[kind].as_array().unwrap().iter().enumerate() {
        let mut set_pools = String::new();
        for (id, unit) in
            [("left", case.get("attacker").unwrap_or(&case["unit"])), ("right", &case["defender"])]
        {
            let stats = entries(&unit["stats"], ", ", |stat, value| format!("{stat} = {value}"));
            pack += &format!("creature.{id}_{index}.stats = {{ {stats} }}\n");
            set_pools += &entries(&unit["pools"], "", |pool, value| {
                format!(
                    r#"{{ do = "change", to = "{id}1", pool = "{pool}", amount = "{value} - target.{pool}" }},"#
                )
            });
        }
        let (definitions, steps) = script(case, index);
        let sides = format!(r#"left = ["left_{index}"], right = ["right_{index}"]"#);
        pack += &format!(
            "{definitions}\ntest.{kind}_{index} = {{ {sides}, steps = [{set_pools}\n{steps}] }}\n"
        );
    }
    assert_passes(&load(&pack), count);
}

fn entries(object: &Value, joint: &str, write: impl Fn(&str, &Value) -> String) -> String {
    object
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, value)| write(key, value))
        .collect::<Vec<_>>()
        .join(joint)
}

fn expect(figures: &Value) -> String {
    format!(
        r#"{{ expect = "{}" }},"#,
        entries(figures, " and ", |name, value| format!("{name} == {value}"))
    )
}

const HIT: &str = r#"{ do = "damage", attack = "hit", to = "right1" },"#;

#[test]
fn damage() {
    reproduce("damage", 58, |case, index| {
        let turns = 2 * (case["round"].as_u64().unwrap() - 1);
        let (critical, spread) =
            (u8::from(case["critical"] == true) * 100, case["spread"].as_u64().unwrap() - 4);
        let drain = ["concentration", "rage"].map(|pool| {
            format!(r#"{{ do = "change", to = "right1", pool = "{pool}", amount = -1000 }},"#)
        });
        let steps = format!(
            "{{ end_turn = {turns} }}, {} {{ dice = [100, {spread}] }}, {HIT} {}",
            drain.concat(),
            expect(&case["after"])
        );
        let luck = format!(r#"{{ do = "apply", modifier = "luck_{index}" }},"#);
        (format!("modifier.luck_{index}.add.critical_chance = {critical}"), luck + &steps)
    });
}

#[test]
fn hit_chances() {
    reproduce("hit_chance", 15, |case, _| {
        // A hit is the only thing that gives the defender rage here.
        let last_miss = 100 - case["chance"].as_u64().unwrap();
        let miss =
            format!(r#"{{ dice = [{last_miss}] }}, {HIT} {{ expect = "right1.rage == 0" }},"#);
        let hit = format!(
            r#"{{ dice = [{}, 6] }}, {HIT} {{ expect = "right1.rage == 70" }}"#,
            last_miss + 1
        );
        (String::new(), miss + &hit)
    });
}

#[test]
fn buffs_and_their_removal() {
    reproduce("buff", 123, |case, index| {
        let [operation, stat] = ["operation", "stat"].map(|key| case[key].as_str().unwrap());
        let [apply, dispel] = ["apply", "dispel"]
            .map(|verb| format!(r#"{{ do = "{verb}", modifier = "buff_{index}" }},"#));
        let steps = [apply, expect(&case["applied"]), dispel, expect(&case["removed"])];
        (format!("modifier.buff_{index}.{operation}.{stat} = {}", case["amount"]), steps.concat())
    });
}

#[test]
fn gains_of_concentration_and_rage() {
    reproduce("gains", 4, |case, _| {
        let steps = format!(
            r#"{{ use = "attack" }}, {} {{ end_turn = 2 }}, {}"#,
            expect(&case["after_attack"]),
            expect(&case["after_round"])
        );
        (String::new(), steps)
    });
}
