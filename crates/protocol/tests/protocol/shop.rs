//! What a player is told of sales, equipment, retreats and terrains.

use serde_json::{Value, json};

use crate::client::{Client, bare};

fn texts(report: &Value) -> Vec<&str> {
    report["lines"].as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap()).collect()
}

#[test]
fn a_sale_is_listed_previewed_told_saved_and_taken_back() {
    let (mut client, sell) =
        (Client::market(json!({ "dungeon": "fair" })), json!({ "do": "sell", "item": "pelt" }));
    let view = client.get("view")["view"].take();
    let pays = json!([{ "kind": "guild_pool", "id": "gold", "value": 4, "held": 0 }]);
    assert_eq!(view["sales"][0], json!({ "item": "pelt", "count": 2, "pays": pays }));
    assert_eq!(view["adventure"]["way_out"], "stall.leave");
    let commands = client.get("commands")["commands"].take();
    for (command, label) in [(&sell, "Sell Pelt"), (&bare("proceed"), "Move on")] {
        let choice = json!({ "command": command, "label": label });
        assert!(commands.as_array().unwrap().contains(&choice), "{commands}");
    }
    let rules = client.ask(json!({ "request": "describe", "kind": "happening", "key": "stall" }));
    assert_eq!(rules["text"][1], "Items can be sold for 50% of their price.");

    let preview = client.ask(json!({ "request": "preview", "command": sell }));
    let told =
        ["The party sells Pelt.", "Man parts with Pelt (1 left).", "The guild gains 4 Gold."];
    assert_eq!([texts(&preview), texts(&client.apply(&sell))], [told, told]);
    let mut other = Client::pantry();
    other.ask(json!({ "request": "load", "save": client.save() }));
    assert_eq!(texts(&other.get("log")["reports"][1]), told);
    client.get("undo");
    assert_eq!(client.get("view")["view"], view);
}

#[test]
fn the_rules_bot_puts_on_the_best_and_sells_what_is_of_no_use() {
    let mut client = Client::market(json!({ "dungeon": "fair" }));
    let commands = [(); 5].map(|()| {
        let hint = client.ask(json!({ "request": "hint", "bot": "rules" }));
        client.apply(&hint["command"]);
        hint["label"].as_str().unwrap().to_owned()
    });
    assert_eq!(commands, ["Man: put on Mail", "Sell Pelt", "Sell Pelt", "Sell Rags", "Move on"]);
}

#[test]
fn one_who_cannot_wear_an_item_is_told_what_it_takes() {
    let mut client = Client::market(json!({ "dungeon": "fair" }));
    client.apply(&json!({ "do": "unequip", "unit": "left1", "item": "maul" }));
    let equip = json!({ "do": "equip", "unit": "left1", "item": "maul" });
    let error = client.error(json!({ "request": "apply", "command": equip }));
    let message = error["message"].as_str().unwrap();
    assert!(message.contains("only if") && message.contains("Might"), "{message}");
    assert_eq!(client.get("view")["reasons"]["left1/item/maul"], message);
}

#[test]
fn the_preview_of_a_retreat_tells_what_comes_of_it_at_home() {
    let mut client = Client::market(json!({ "campaign": "season" }));
    client.apply(&json!({ "do": "choose", "option": "season.cave" }));
    let preview = client.ask(json!({ "request": "preview", "command": bare("retreat") }));
    assert_eq!(preview["homecoming"], json!(["The guild gains 10 Gold.", "The campaign is lost."]));
}

#[test]
fn a_terrains_modifier_comes_from_no_unit() {
    let mut client = Client::market(json!({ "dungeon": "fen" }));
    let explain = json!({ "request": "explain", "whom": { "unit": "left1" }, "stat": "might" });
    let part = client.ask(explain)["explanation"]["contributions"][0].take();
    let borne = client.get("view")["view"]["units"][0]["modifiers"][0].take();
    for it in [part, borne] {
        assert_eq!([&it["modifier"], &it["source"]], [&json!("mire"), &json!(null)]);
    }
}
