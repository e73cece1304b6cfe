//! Each way that a request can be wrong.

use delvekit_protocol::Session;
use serde_json::json;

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
