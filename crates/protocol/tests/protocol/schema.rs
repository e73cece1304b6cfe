//! The schema is true of the requests that are read.

use delvekit_protocol::{Endpoint, SCHEMA};
use serde_json::{Value, json};

use crate::client::Client;

fn shapes() -> Vec<Value> {
    let schema: Value = serde_json::from_str(SCHEMA).unwrap();
    let of = |name| schema["$defs"][name]["oneOf"].as_array().unwrap().clone();
    [of("Request"), of("HostRequest")].concat()
}

/// One request of each kind, with every field that it can have.
fn examples() -> Vec<Value> {
    vec![
        json!({ "request": "view" }),
        json!({ "request": "glossary" }),
        json!({ "request": "replay", "step": 2 }),
        json!({ "request": "log", "step": 0 }),
        json!({ "request": "commands" }),
        json!({ "request": "apply", "command": { "do": "auto" } }),
        json!({ "request": "preview", "command": { "do": "pick", "card": 0 } }),
        json!({ "request": "survey", "unit": "left1", "step": 0 }),
        json!({ "request": "area", "command": { "do": "auto" } }),
        json!({ "request": "explain", "whom": "party", "stat": "luck", "step": 0 }),
        json!({ "request": "describe", "kind": "skill", "key": "jab" }),
        json!({ "request": "undo" }),
        json!({ "request": "hint", "bot": "random" }),
        json!({ "request": "save" }),
        json!({ "request": "load", "save": Client::pantry().save(), "keep_pack": true }),
        json!({ "request": "start", "start": { "dungeon": "well" }, "seed": "7" }),
        json!({ "request": "lineup" }),
        json!({ "request": "act", "action": "{ do = 'heal', to = 'left1', amount = 1 }" }),
        json!({ "request": "lang", "lang": "ja" }),
        json!({
            "request": "pack", "bundled": "arena", "files": {}, "parents": {}, "path": "own",
            "allow": [], "delvepack": "", "read": null, "source": null, "set": ["a.b=1"],
        }),
        json!({ "request": "source" }),
        json!({ "request": "roll", "command": "1D6", "system": "DiceBot", "dice": [1], "seed": "7" }),
        json!({ "request": "odds", "command": "1D6", "system": "DiceBot" }),
        json!({ "request": "systems", "system": "DiceBot" }),
        json!({
            "request": "table", "contents": "Loot\n1D2\n1:Gold\n2:Moss", "file": "loot.txt",
            "name": "Loot", "dice": [1], "seed": "7",
        }),
    ]
}

fn keys(object: &Value) -> Vec<&String> {
    let mut keys: Vec<_> = object.as_object().unwrap().keys().collect();
    keys.sort();
    keys
}

/// The field that a request is refused for, if any.
fn faulty_field(request: &Value) -> Value {
    // An endpoint fills in what a `start` lacks.
    let answer = if request["request"] == "start" {
        Client::pantry().0.handle_json(request.to_string())
    } else {
        Endpoint::new([0; 32]).handle_json(request.to_string())
    };
    serde_json::from_str::<Value>(&answer).unwrap()["error"]["field"].clone()
}

#[test]
fn a_field_is_required_just_where_the_schema_says_so() {
    let (shapes, examples) = (shapes(), examples());
    assert_eq!(shapes.len(), examples.len());
    for (shape, example) in shapes.iter().zip(examples) {
        assert_eq!(shape["properties"]["request"]["const"], example["request"]);
        assert_eq!(keys(&shape["properties"]), keys(&example));
        assert_eq!(faulty_field(&example), json!(null), "{example}");
        for field in keys(&example) {
            let mut lacking = example.clone();
            lacking.as_object_mut().unwrap().remove(field);
            if shape["required"].as_array().unwrap().contains(&json!(field)) {
                assert_eq!(faulty_field(&lacking), **field, "{shape}");
            } else {
                assert_eq!(faulty_field(&lacking), json!(null), "{field} in {shape}");
                lacking[field] = json!(null);
                assert_eq!(faulty_field(&lacking), json!(null), "{field} in {shape}");
            }
        }
    }
}

#[test]
fn every_request_names_a_field_that_it_does_not_have() {
    for mut request in examples() {
        request["colour"] = json!("red");
        assert_eq!(faulty_field(&request), "colour", "{}", request["request"]);
    }
}
