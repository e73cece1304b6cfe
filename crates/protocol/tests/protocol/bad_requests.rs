//! Each way that a request can be wrong.

use delvekit_protocol::Session;
use serde_json::{Value, json};

use crate::client::{Client, at_rat, roar};

#[test]
fn what_is_not_json_in_utf8_is_refused() {
    let mut client = Client::pantry();
    let deep = "[".repeat(100_000);
    for request in [&b""[..], b"view", b"{\"request\":", b"\"\xff\"", b"{} {}", deep.as_bytes()] {
        assert_eq!(client.send_raw(request)["error"]["code"], "invalid_json");
    }
}

#[test]
fn a_request_past_the_limit_is_refused_unread() {
    let answer = Client::pantry().send_raw(vec![b' '; Session::MOST_REQUEST_BYTES + 1]);
    assert_eq!(answer["error"]["code"], "too_large");
}

#[test]
fn a_malformed_request_names_the_field_at_fault() {
    let apply = |command| json!({ "request": "apply", "command": command });
    let cases = [
        (json!({}), "request"),
        (json!({ "request": 3 }), "request"),
        (json!({ "request": "dance" }), "request"),
        (json!({ "request": "view", "colour": true }), "colour"),
        (json!({ "request": "apply" }), "command"),
        (apply(json!("end_turn")), "command"),
        (apply(json!({})), "command.do"),
        (apply(json!({ "card": 0, "do": "dance" })), "command.do"),
        (apply(json!({ "do": "pick" })), "command.card"),
        (apply(json!({ "do": "pick", "card": 0.5 })), "command.card"),
        (apply(json!({ "do": "pick", "card": -1 })), "command.card"),
        (apply(json!({ "do": "pick", "card": 0, "twice": true })), "command.twice"),
        (apply(json!({ "do": "end_turn", "unit": "left1" })), "command.unit"),
        (apply(json!({ "do": "move", "unit": "left0", "to": [0, 0] })), "command.unit"),
        (apply(json!({ "do": "move", "unit": "left1", "to": [0] })), "command.to"),
        (apply(json!({ "do": "use", "unit": "left1", "skill": "punch", "at": 4 })), "command.at"),
        (json!({ "request": "explain", "whom": { "unit": 1 }, "stat": "might" }), "whom.unit"),
        (json!({ "request": "explain", "whom": "party" }), "stat"),
        (json!({ "request": "hint", "bot": "oracle" }), "bot"),
        (json!({ "request": "lang", "lang": "xx" }), "lang"),
        (json!({ "request": "load" }), "save"),
        (json!({ "request": "load", "save": {}, "keep_pack": "yes" }), "keep_pack"),
    ];
    let mut client = Client::pantry();
    for (request, field) in cases {
        let error = client.error(request.clone());
        assert_eq!([&error["code"], &error["field"]], ["invalid_request", field], "{request}");
        assert!(error["message"].as_str().unwrap().contains(field), "{error}");
    }
    assert_eq!(client.error(json!([]))["code"], "invalid_request");
    let unknown = client.error(json!({ "request": "dance" }))["message"].to_string();
    assert!(unknown.contains("`dance` is not view, glossary, ") && unknown.contains("act or lang"));
}

#[test]
fn a_field_in_the_wrong_form_is_shown_a_right_one() {
    let start = |start| json!({ "request": "start", "seed": "1", "start": start });
    let lasting = |lasts| {
        let modifier = json!({ "modifier": "sore", "role": "debuff", "lasts": lasts });
        start(json!({ "battle": { "left": [{ "creature": "rat", "modifiers": [modifier] }] } }))
    };
    let cases = [
        (start(json!("dungeon")), r#"{"dungeon": "ID"}"#),
        (start(json!({ "dungeon": "a", "encounter": "b" })), r#"{"dungeon": "ID"}"#),
        (lasting(json!(3)), r#"{"turns": 3}"#),
        (lasting(json!("turns")), r#"{"turns": 3}"#),
        (json!({ "request": "explain", "whom": 1, "stat": "might" }), r#"{"unit": "left1"}"#),
    ];
    let mut client = Client::pantry();
    for (request, example) in cases {
        let error = client.error(request);
        assert!(error["message"].as_str().unwrap().contains(example), "{error}");
    }
}

#[test]
fn a_refused_command_carries_the_engines_reason() {
    let mut client = Client::pantry();
    client.apply(&roar());
    for kind in ["apply", "preview"] {
        let error = client.error(json!({ "request": kind, "command": roar() }));
        assert_eq!([&error["code"], &error["refusal"]["reason"]], ["refused", "used_this_turn"]);
        let error = client.error(json!({ "request": kind, "command": at_rat("kick") }));
        assert_eq!(
            error["refusal"],
            json!({ "reason": "unknown_id", "kind": "skill", "id": "kick" })
        );
    }
}

#[test]
fn a_pool_is_not_explained_as_a_stat() {
    let explain = |stat| json!({ "request": "explain", "whom": { "unit": "left1" }, "stat": stat });
    let mut client = Client::pantry();
    let error = client.error(explain("life"));
    assert_eq!(error["refusal"], json!({ "reason": "not_a_stat", "pool": "life" }));
    assert!(error["message"].as_str().unwrap().starts_with("`life` is a pool"), "{error}");
    assert_eq!(client.error(explain("lift"))["refusal"]["reason"], "unknown_id");
}

#[test]
fn a_finished_game_gives_no_hint() {
    let mut client = Client::pantry();
    assert_eq!(client.apply(&json!({ "do": "concede" }))["outcome"], "defeat");
    assert_eq!(client.error(json!({ "request": "hint" }))["refusal"]["reason"], "game_over");
}

#[test]
fn a_wrong_value_is_told_what_was_expected() {
    let unit = |unit| json!({ "request": "start", "seed": "1", "start": { "battle": { "left": [unit] } } });
    let pick = |card| json!({ "request": "apply", "command": { "do": "pick", "card": card } });
    let mut client = Client::pantry();
    for (request, words) in [
        (
            json!({ "request": "replay", "step": "2" }),
            "expected a whole number from 0, not a string",
        ),
        (pick(json!(-1)), "expected a whole number from 0 to 65,535"),
        (unit(json!({ "creature": 1 })), "expected a string, not a number"),
        (unit(json!({ "creature": "rat", "skills": "bite" })), "expected a list, not a string"),
        (unit(json!({ "creature": "rat", "cell": [1] })), "expected a list of 2 values"),
        (unit(json!({ "creature": "rat", "nmae": "" })), "no such field; did you mean `name`?"),
    ] {
        let error = client.error(request);
        assert!(error["message"].as_str().unwrap().ends_with(words), "{error}");
    }
    let error = client.send_raw("{\n  oops")["error"].take();
    assert_eq!(error["message"], "the request is not JSON: it goes wrong at line 2, column 3");
}

/// The JSON pointer of every value in `value`, but for the later items of lists.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let within = match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, it)| pointers(it, &format!("{at}/{key}"))).collect()
        }
        Value::Array(items) if !items.is_empty() => pointers(&items[0], &format!("{at}/0")),
        _ => Vec::new(),
    };
    [vec![at.to_owned()], within].concat()
}

#[test]
fn no_wrong_value_in_a_command_or_a_save_is_told_of_in_rusts_words() {
    const RUST: [&str; 14] = [
        "invalid ", "struct", "enum", "variant", "tuple", "sequence", "a map", "boolean", "u8",
        "u16", "u32", "u64", "usize", "floating",
    ];
    let mut client = Client::pantry();
    client.apply(&roar());
    let walk = json!({ "do": "move", "unit": "left1", "to": [0, 0] });
    let mut refused = 0;
    for request in [
        json!({ "request": "load", "keep_pack": true, "save": client.save() }),
        json!({ "request": "preview", "command": walk }),
        json!({ "request": "preview", "command": at_rat("punch") }),
    ] {
        for pointer in pointers(&request, "") {
            for wrong in [json!(-0.5), json!("x"), json!([1, 2, 3]), json!({ "x": 1 }), json!(true)]
            {
                let mut request = request.clone();
                *request.pointer_mut(&pointer).unwrap() = wrong;
                let answer = client.send(request);
                let Some(message) = answer["error"]["message"].as_str() else { continue };
                assert!(!RUST.iter().any(|word| message.contains(word)), "{message}");
                refused += 1;
            }
        }
    }
    assert!(refused > 300, "{refused}");
}

#[test]
fn the_manuals_error_is_the_one_that_is_given() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/protocol.md");
    let answer = Client::pantry().send(json!({ "request": "apply", "command": { "do": "pick" } }));
    assert!(std::fs::read_to_string(page).unwrap().contains(&format!("```json\n{answer}\n```")));
}
