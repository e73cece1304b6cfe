//! Battles whose units a host game gives, and the actions that it runs.

use delvekit_protocol::Session;
use delvekit_text::Language;
use serde_json::{Value, json};

use crate::client::Client;

fn start(lineup: &Value) -> Value {
    json!({ "request": "start", "seed": "3", "start": { "battle": lineup } })
}

fn against_a_man(unit: Value) -> Value {
    json!({ "left": [unit], "right": [{ "creature": "man" }] })
}

fn hosted(lineup: &Value) -> Client {
    let mut client = Client::host();
    client.ask(start(lineup));
    client
}

fn act(action: Value) -> Value {
    json!({ "request": "act", "action": action })
}

#[test]
fn a_unit_comes_back_as_it_was_given() {
    let unit = json!({
        "creature": "man",
        "id": "hero-1",
        "name": "Aldo",
        "stats": { "level": 3 },
        "growth": { "max_life": 2 },
        "pools": { "life": 41 },
        "skills": ["shout"],
        "items": [{ "item": "mail", "count": 1, "equipped": true }],
        "modifiers": [{
            "modifier": "curse", "role": "debuff", "amount": 2, "power": 0, "lasts": "never", "uses": null,
        }],
        "cell": [0, 1],
    });
    let mut lineup = against_a_man(unit.clone());
    // The curse makes it the slower, so the enemy must be kept from striking first.
    lineup["commands_both"] = json!(true);
    let mut client = hosted(&lineup);
    assert_eq!(client.get("lineup")["lineup"]["left"][0], unit);
    let view = client.get("view")["view"].take();
    assert_eq!(view["units"][0]["pools"][0]["max"], 30 + 2 + 10);
    assert_eq!(view["battle"]["next_order"], json!(["right1", "left1"]));
}

#[test]
fn what_comes_back_starts_the_next_battle_without_this_ones_modifiers() {
    let mut client = hosted(&against_a_man(json!({ "creature": "man" })));
    client.ask(act(json!({ "do": "apply", "modifier": "vigour", "to": "left1", "turns": 9 })));
    client.ask(act(json!({ "do": "apply", "modifier": "luck" })));
    client.ask(act(json!({ "do": "give", "item": "herb", "count": 2 })));
    client.ask(act(json!({ "do": "damage", "attack": "direct", "to": "right1", "amount": 99 })));
    let mut lineup = client.get("lineup")["lineup"].take();
    assert_eq!(lineup["left"][0]["pools"]["life"], 10);
    assert_eq!(lineup["left"][0]["modifiers"], json!([]));
    assert_eq!(lineup["right"][0]["pools"]["life"], 0);
    lineup["right"] = json!([{ "creature": "man" }]);
    let party = hosted(&lineup).get("view")["view"]["party"].take();
    assert_eq!(
        (&party["items"][0]["count"], &party["modifiers"][0]["modifier"]),
        (&json!(2), &json!("luck"))
    );
}

const YARD: &str = r#"
[encounter.yard]
map = """
. . . . r
. . . . .
. a b . .
"""
left = [{ creature = "man", at = "a" }, { creature = "man", at = "b" }]
right = [{ creature = "man", at = "r" }]
"#;

fn cells_in_the_yard(client: &mut Client, mut lineup: Value) -> Value {
    (lineup["encounter"], lineup["commands_both"]) = (json!("yard"), json!(true));
    client.ask(start(&lineup));
    let view = client.get("view");
    view["view"]["units"].as_array().unwrap().iter().map(|it| it["cell"].clone()).collect()
}

#[test]
fn a_party_from_the_fields_starts_where_a_map_puts_its_own_units() {
    let mut client = Client::host_with(YARD);
    client.ask(start(&against_a_man(json!({ "creature": "man" }))));
    let lineup = client.get("lineup")["lineup"].take();
    assert_eq!(cells_in_the_yard(&mut client, lineup), json!([[1, 2], [4, 0]]));
}

#[test]
fn a_cell_that_is_given_comes_before_the_maps_own() {
    let man = |cell: Value| json!({ "creature": "man", "cell": cell });
    let lineup = json!({ "left": [man(Value::Null), man(Value::Null), man(json!([1, 2]))] });
    let cells = cells_in_the_yard(&mut Client::host_with(YARD), lineup);
    assert_eq!(cells, json!([[0, 0], [2, 2], [1, 2], [4, 0]]));
}

#[test]
fn a_battle_with_no_encounter_is_announced_with_no_name() {
    let opening = Client::host().ask(start(&against_a_man(json!({ "creature": "man" }))));
    assert_eq!(texts(&opening)[0], "Battle begins!");
}

#[test]
fn a_hosts_fraction_is_rounded_to_six_decimals_in_an_action() {
    let mut client = Client::host();
    client.ask(act(json!({ "do": "heal", "to": "left1", "amount": 20.0 / 3.0 })));
    let action = client.save()["commands"][0]["action"].take();
    assert_eq!(action, r#"{ "do" = "heal", "to" = "left1", "amount" = 6.666667 }"#);
}

#[test]
fn a_bad_unit_is_refused_with_the_field_at_fault() {
    for (fault, field) in [
        (json!({ "creature": "mann" }), "creature"),
        (json!({ "stats": { "levle": 2 } }), "stats.levle"),
        (json!({ "stats": { "level": "high" } }), "stats.level"),
        (json!({ "stats": { "level": 2 }, "growth": { "level": 1 } }), "growth.level"),
        (json!({ "pools": { "life": 11 } }), "pools.life"),
        (json!({ "pools": { "life": -1 } }), "pools.life"),
        (json!({ "skills": ["poke", "fly"] }), "skills[1]"),
        (json!({ "items": [{ "item": "herb", "count": 0 }] }), "items[0].count"),
        (json!({ "items": [{ "item": "herb", "equipped": true }] }), "items[0].equipped"),
        (json!({ "modifiers": [{ "modifier": "luck", "role": "buff" }] }), "modifiers[0].modifier"),
        (json!({ "modifiers": [{ "modifier": "curse" }] }), "modifiers[0].role"),
        (
            json!({ "modifiers": [{ "modifier": "curse", "role": "debuff" }] }),
            "modifiers[0].amount",
        ),
        (json!({ "cell": [2, 0] }), "cell"),
        (json!({ "id": 7 }), "id"),
        (json!({ "id": "" }), "id"),
        (json!({ "name": "x".repeat(65) }), "name"),
        (json!({ "name": "two\nlines" }), "name"),
        (json!({ "level": 2 }), "level"),
    ] {
        let mut unit = json!({ "creature": "man" });
        unit.as_object_mut().unwrap().extend(fault.as_object().unwrap().clone());
        let error = Client::host().error(start(&against_a_man(unit)));
        assert_eq!(error["code"], "invalid_request");
        assert_eq!(error["field"], format!("start.battle.left[0].{field}"), "{error}");
    }
    let fallen = against_a_man(json!({ "creature": "man", "pools": { "life": 0 } }));
    assert_eq!(Client::host().error(start(&fallen))["field"], "start.battle.left");
}

#[test]
fn a_misspelt_id_in_a_lineup_gets_a_suggestion() {
    let message = |creature| {
        let lineup = against_a_man(json!({ "creature": creature }));
        Client::host().error(start(&lineup))["message"].as_str().unwrap().to_owned()
    };
    assert!(message("mna").ends_with("no creature `mna`; did you mean `man`?"));
    assert!(message("dragon").ends_with("no creature `dragon`"));
}

#[test]
fn commands_of_both_sides_and_the_hosts_actions_replay_and_reload() {
    let mut client = hosted(&json!({ "encounter": "bout", "commands_both": true }));
    client.apply(&json!({ "do": "end_turn" }));
    client.apply(&json!({ "do": "use", "unit": "right1", "skill": "poke", "at": "left1" }));
    client.ask(act(json!("{ do = 'heal', to = 'left1', amount = '1D2', chance = 99 }")));
    client.ask(act(json!({ "do": "plan", "skill": "poke", "by": "right1", "to": "left1" })));
    assert_eq!(client.error(json!({ "request": "undo" }))["refusal"]["reason"], "nothing_to_undo");
    let (view, save) = (client.get("view"), client.save());
    assert_eq!(view["view"]["units"][1]["intent"]["cells"], json!([[1, 0]]));
    client.ask(json!({ "request": "load", "save": save }));
    assert_eq!(client.get("view"), view);
    let replayed = Session::replay(&client.0.save(), Language::En, |_, _| {}).unwrap();
    assert!(replayed.save() == client.0.save());
}

#[test]
fn a_faulty_action_changes_nothing_and_says_why() {
    let mut client = Client::host();
    let error = client.error(act(json!({ "do": "apply", "modifier": "cures", "to": "left1" })));
    assert!(error["message"].as_str().unwrap().contains("did you mean `curse`?"), "{error}");
    assert_eq!(client.error(act(json!({ "do": "heal", "amount": 1 })))["field"], "action");
    let error = client.error(act(json!({ "do": "heal", "to": "left9", "amount": 1 })));
    assert_eq!(error["refusal"]["reason"], "no_such_unit");
}

fn texts(report: &Value) -> Vec<&str> {
    report["lines"].as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap()).collect()
}

fn hurt(unit: &str, amount: u32) -> Value {
    act(json!({ "do": "damage", "attack": "direct", "to": unit, "amount": amount }))
}

#[test]
fn own_ids_and_names_are_in_events_the_view_and_the_log_and_outlast_a_save() {
    let man = |id, name| json!({ "creature": "man", "id": id, "name": name });
    let right = [man("g1", "Guard"), man("g2", "Guard"), json!({ "creature": "man" })];
    let lineup =
        json!({ "left": [man("hero", "{ $name }")], "right": right, "commands_both": true });
    let mut client = Client::host();
    let opening = client.ask(start(&lineup));
    let entered = opening["events"].as_array().unwrap().iter().find(|it| it["event"] == "entered");
    assert_eq!([&entered.unwrap()["own_id"], &entered.unwrap()["name"]], ["hero", "{ $name }"]);
    for _ in 0..2 {
        for (unit, name) in [("left1", "{ $name }"), ("right2", "Guard B"), ("right3", "Man")] {
            let report = client.ask(hurt(unit, 1));
            assert_eq!(texts(&report), [format!("{name} takes 1 damage.")]);
            assert_eq!(
                report["own_ids"],
                json!({ "left1": "hero", "right1": "g1", "right2": "g2" })
            );
            assert_eq!(client.get("view")["names"]["unit"][unit]["name"], name);
        }
        assert_eq!(client.get("view")["view"]["units"][2]["own_id"], "g2");
        let save = client.save();
        client = Client::host();
        client.ask(json!({ "request": "load", "save": save }));
    }
}

#[test]
fn two_units_cannot_share_an_id() {
    let twin = json!({ "creature": "man", "id": "same" });
    let error = Client::host().error(start(&json!({ "left": [twin], "right": [twin] })));
    assert_eq!(error["field"], "start.battle.right[0].id");
    assert!(error["message"].as_str().unwrap().ends_with("`left1` has this id already"));
}

#[test]
fn a_finished_battle_takes_actions_and_keeps_its_outcome() {
    let mut client = hosted(&against_a_man(json!({ "creature": "man", "pools": { "life": 4 } })));
    assert_eq!(client.ask(hurt("right1", 99))["outcome"], "victory");
    client.ask(act(json!({ "do": "heal", "to": "left1", "amount": 3 })));
    client.ask(act(json!({ "do": "grow", "stat": "level", "to": "left1", "amount": 1 })));
    client.ask(act(json!({ "do": "give", "item": "herb" })));
    let lineup = client.get("lineup")["lineup"].take();
    assert_eq!(lineup["left"][0]["stats"]["level"], 2);
    assert!(lineup["left"][0]["pools"]["life"].as_i64() >= Some(7), "{lineup}");
    assert_eq!(lineup["party"]["items"][0]["item"], "herb");
    for action in [
        json!({ "do": "resurrect", "to": "right1", "amount": 1 }),
        json!({ "do": "apply", "modifier": "vigour", "to": "left1", "turns": 2 }),
        json!({ "do": "plan", "skill": "poke", "by": "right1", "to": "left1" }),
        json!({ "do": "summon", "creature": "man", "by": "left1" }),
        json!({ "do": "skip_turn", "to": "left1" }),
        json!({ "do": "push", "cells": 1, "by": "right1", "to": "left1" }),
        json!({ "do": "end_battle", "outcome": "defeat" }),
        hurt("left1", 99)["action"].take(),
    ] {
        assert_eq!(client.ask(act(action))["outcome"], "victory");
        let (view, save) = (client.get("view"), client.save());
        client.ask(json!({ "request": "load", "save": save }));
        assert_eq!(client.get("view"), view);
    }
    let replayed = Session::replay(&client.0.save(), Language::En, |_, _| {}).unwrap();
    assert!(replayed.save() == client.0.save());
    assert_eq!(client.get("commands")["commands"], json!([]));
}

#[test]
fn a_finished_dungeon_takes_no_action() {
    let mut client = Client::saga();
    while client.get("view")["view"]["battle"].is_null() {
        client.follow_hints(1);
    }
    client.apply(&json!({ "do": "concede" }));
    let error = client.error(act(json!({ "do": "heal", "to": "left1", "amount": 1 })));
    assert_eq!(error["refusal"]["reason"], "game_over");
}

#[test]
fn each_request_on_the_manuals_page_is_answered() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/hosting.md");
    let (page, mut client) = (std::fs::read_to_string(page).unwrap(), Client::saga());
    let blocks = Vec::from_iter(page.split("```json\n").skip(1));
    assert!(blocks.len() >= 3);
    for block in blocks {
        client.ask(serde_json::from_str(block.split("```").next().unwrap()).unwrap());
    }
    assert_eq!(client.get("view")["view"]["outcome"], "victory");
    assert_eq!(client.get("lineup")["lineup"]["left"][0]["stats"]["level"], 4);
}
