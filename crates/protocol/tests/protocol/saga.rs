//! A host game takes the `saga` heroes through three battles of its own choosing.

use serde_json::{Value, json};

use crate::client::Client;

fn units(creatures: &[&str]) -> Value {
    creatures.iter().map(|creature| json!({ "creature": creature })).collect()
}

/// Sets the heroes against new enemies, and returns the view of the first turn. The enemies wait
/// for commands, so that none can strike before the test has looked.
fn start(client: &mut Client, mut lineup: Value, enemies: &[&str]) -> Value {
    lineup["right"] = units(enemies);
    lineup["commands_both"] = json!(true);
    client.ask(json!({ "request": "start", "seed": "5", "start": { "battle": lineup } }));
    client.get("view")["view"].take()
}

/// Plays both sides by the hints, and returns the lineup after the heroes' win.
fn win(client: &mut Client) -> Value {
    let answers = client.follow_hints(500);
    assert_eq!(answers.last().unwrap()["outcome"], "victory");
    client.get("lineup")["lineup"].take()
}

fn entry<'a>(list: &'a Value, field: &str, id: &str) -> &'a Value {
    let found = list.as_array().unwrap().iter().find(|entry| entry[field] == id);
    found.unwrap_or_else(|| panic!("no {id} in {list}"))
}

fn knights_stat<'a>(view: &'a Value, stat: &str) -> &'a Value {
    &entry(&view["units"][0]["stats"], "id", stat)["value"]
}

/// Each hero starts with the life and mana that it was left with, and some had lost both.
fn assert_wounds_carried(lineup: &Value, view: &Value) {
    for pool in ["life", "mana"] {
        let mut lacking = 0;
        for hero in 0..4 {
            let now = entry(&view["units"][hero]["pools"], "id", pool);
            assert_eq!(now["value"], lineup["left"][hero]["pools"][pool], "{pool} of {hero}");
            lacking += now["max"].as_i64().unwrap() - now["value"].as_i64().unwrap();
        }
        assert!(lacking > 0, "nobody lacks {pool}");
    }
}

#[test]
fn wounds_items_and_levels_carry_from_battle_to_battle() {
    let mut client = Client::saga();
    let mut heroes = json!({
        "left": units(&["maren", "tully", "isaude", "odo"]),
        "party": { "items": [{ "item": "fire_pot", "count": 1 }, { "item": "heron_plume", "count": 2 }] },
    });
    heroes["left"][0]["items"] = json!([{ "item": "steel_sword", "count": 1, "equipped": true }]);

    let view = start(&mut client, heroes, &["reed_adder", "mud_slime", "mud_slime"]);
    assert_eq!(knights_stat(&view, "attack"), 12 + 7);
    client.apply(&json!({ "do": "use", "unit": "left2", "skill": "fire_pot" }));
    let after_one = win(&mut client);

    // 8 + 4 + 4 experience is level 2, and the three carried 10 + 6 + 6 gold.
    let view = start(&mut client, after_one.clone(), &["kettle_crab", "kettle_crab", "marsh_bat"]);
    assert_wounds_carried(&after_one, &view);
    assert_eq!(knights_stat(&view, "level"), 2);
    assert_eq!(knights_stat(&view, "attack"), 14 + 7);
    assert_eq!(entry(&view["party"]["pools"], "id", "gold")["value"], 30 + 22);
    assert_eq!(entry(&view["party"]["items"], "item", "heron_plume")["count"], 2);
    assert!(!view["party"]["items"].to_string().contains("fire_pot"), "the pot was thrown");
    let after_two = win(&mut client);

    // Level 3 takes 40 experience, which neither battle gave alone.
    let view = start(&mut client, after_two.clone(), &["weed_troll"]);
    assert_wounds_carried(&after_two, &view);
    assert_eq!(knights_stat(&view, "xp"), 16 + 27);
    assert_eq!(knights_stat(&view, "attack"), 16 + 7);
    // Tully learned one of these in each battle.
    for skill in ["venom_edge", "tangle"] {
        assert!(client.get("commands")["commands"].to_string().contains(skill), "{skill}");
    }
    let after_three = win(&mut client);

    assert_eq!(after_three["left"][0]["stats"], json!({ "level": 3, "xp": 16 + 27 + 26 }));
    assert_eq!(after_three["party"]["pools"]["gold"], 30 + 22 + 38 + 36);
}
