//! What comes over, and how it plays.

use std::fs;

use serde_json::{Value, json};

use super::{Desk, IMPORT, fixture};

/// Each troop drills one rule. Its figures are those of 10,000 battles in MV's own engine.
#[test]
fn each_troop_plays_as_it_does_in_the_game() {
    const RUNS: f64 = 400.0;
    let desk = Desk::new();
    desk.json(&format!("{IMPORT} --level 10"));
    let figures: Vec<Value> =
        serde_json::from_slice(&fs::read(fixture().join("figures.json")).unwrap()).unwrap();
    for theirs in figures {
        let troop = &theirs["troop"];
        let ours = desk.json(&format!(
            "sim pack --encounter troop_{troop} --bot simple --seed 1 --runs {RUNS}"
        ));
        let [rounds, life] = ["sd_rounds", "sd_life_left"].map(|key| theirs[key].as_f64().unwrap());
        for (key, deviation) in
            [("win_rate", 0.5), ("mean_rounds", rounds), ("mean_life_left", life)]
        {
            let [ours, theirs] = [&ours, &theirs].map(|it| it[key].as_f64().unwrap());
            assert!(
                (ours - theirs).abs() < 4.0 * deviation / RUNS.sqrt(),
                "troop {troop}: {key} {ours}, not {theirs}"
            );
        }
    }
}

#[test]
fn an_actor_has_its_class_level_gear_and_skills() {
    let desk = Desk::new();
    desk.edit("Classes", |classes| {
        classes[1]["params"][2] = json!(Vec::from_iter((0..100).map(|level| level * 2)));
        classes[1]["learnings"] =
            json!([{ "level": 7, "skillId": 3 }, { "level": 9, "skillId": 4 }]);
        classes[1]["traits"].as_array_mut().unwrap().extend([
            json!({ "code": 41, "dataId": 1, "value": 0 }),
            json!({ "code": 21, "dataId": 2, "value": 2 }),
        ]);
    });
    desk.edit("Actors", |actors| {
        actors[1]["maxLevel"] = json!(8);
        actors[1]["traits"] = json!([{ "code": 55, "dataId": 1, "value": 0 }, { "code": 21, "dataId": 2, "value": 1.5 }]);
        // A shield in the slot for a hat comes off.
        actors[1]["equips"] = json!([1, 1, 1, 2, 0]);
    });
    desk.json(&format!("{IMPORT} --level 20"));
    desk.assert_passes(
        r#"
        [test.oswy]
        left = ["oswy"]
        right = ["pell"]
        steps = [
            { expect = "left1.level == 8 and right1.level == 20 and left1.atk == (16 + 8 + 8) * 3" },
            { expect = "equipped(left1, felt_smock) and not equipped(left1, barrel_lid)" },
            { expect = "knows(left1, cinder_spit) and not knows(left1, salt_spray)" },
        ]"#,
    );
}

#[test]
fn any_name_stays_text() {
    let desk = Desk::new();
    let names = [
        "\"\"\" ]\n[pack] '",
        "スライム",
        "スライム",
        "",
        "1d6",
        "not",
        "{user} \\c[2]\u{1b}[2J",
        "troop",
        "HP",
    ];
    for tab in ["Actors", "Classes", "Skills", "Items", "Weapons", "Enemies", "Troops", "States"] {
        desk.edit(tab, |entries| {
            for (entry, name) in entries.as_array_mut().unwrap()[1..].iter_mut().zip(names) {
                (entry["name"], entry["description"], entry["note"]) =
                    (json!(name), json!(name), json!("<tag>"));
            }
        });
    }
    desk.edit("System", |system| {
        (system["elements"], system["gameTitle"]) = (json!(names), json!(names[0]))
    });
    assert!(!desk.run(IMPORT).unwrap().contains('\u{1b}'));
    assert!(
        desk.read("pack/imported/enemies.toml")
            .contains("[creature.\"スライム_2\"]\nname = \"スライム\"")
    );
    desk.json("sim pack --bot random --seed 1 --runs 5");
}

#[test]
fn what_is_left_out_is_listed_and_an_affected_battle_says_so() {
    let desk = Desk::new();
    desk.write(
        "game/js/plugins.js",
        r#"var $plugins = [{"name":"Limit","status":true},{"name":"Idle","status":false}];"#,
    );
    desk.edit("System", |system| {
        (system["advanced"], system["battleSystem"]) = (json!({}), json!(1))
    });
    desk.edit("Skills", |skills| {
        skills[3]["damage"]["formula"] = json!("Spells.fire(a, b)");
        skills[4]["effects"] = json!([{ "code": 44, "dataId": 5 }]);
    });
    desk.edit("Enemies", |enemies| enemies[1]["note"] = json!("<Steal: 4>"));
    desk.edit("Troops", |troops| troops[2]["pages"][0]["list"][0]["code"] = json!(331));
    let result = desk.json(IMPORT);
    let left_out = result["left_out"].as_array().unwrap().iter();
    let left_out = left_out
        .map(|it| ["cause", "origin", "detail"].map(|key| it[key].as_str().unwrap()).join("|"));
    assert_eq!(
        Vec::from_iter(left_out),
        [
            "plugins|System|Limit",
            "time_progress|System|",
            "formula|Skills 0003|Spells.fire(a, b)",
            "variables|Enemies 0030|switch_1",
            "note_tags|Enemies 0001|<Steal>",
            "common_events|Skills 0004|0005",
            "troop_events|Troops 0002|",
            "hidden_enemies|Troops 0023|Unseen Giant",
        ]
    );
    let report = desk.run("sim pack --encounter troop_2 --bot simple --seed 1 --runs 5").unwrap();
    let says = ["Limit", "Spells.fire", "Battle events", "<Steal>"].map(|it| report.contains(it));
    assert_eq!(says, [true, true, true, false], "{report}");
}
