//! What the bindings answer beyond a session's requests.

use delvekit_pack::{Pack, PackSource};
use delvekit_protocol::Endpoint;
use serde_json::{Value, json};

fn ask(endpoint: &mut Endpoint, request: Value) -> Value {
    serde_json::from_str(&endpoint.handle_json(request.to_string())).unwrap_or_default()
}

#[test]
fn each_request_says_what_must_come_before_it() {
    let endpoint = &mut Endpoint::new([0; 32]);
    let message = |answer: Value| answer["error"]["message"].to_string();
    assert!(message(ask(endpoint, json!({ "request": "start" }))).contains("send `pack`"));
    assert_eq!(
        ask(endpoint, json!({ "request": "pack", "bundled": "arena" }))["pack"]["id"],
        "arena"
    );
    assert!(
        message(ask(endpoint, json!({ "request": "view" }))).contains("send `start` or `load`")
    );
    assert_eq!(ask(endpoint, json!({ "id": 4, "request": "start" }))["id"], 4);
    assert_eq!(ask(endpoint, json!({ "request": "view" }))["response"], "view");
    assert_eq!(ask(endpoint, json!([1]))["error"]["code"], "invalid_request");
}

#[test]
fn a_malformed_request_that_needs_no_game_names_the_field_at_fault() {
    for (request, field) in [
        (json!({ "request": "roll", "command": "1D6", "dice": [1, "six"] }), "dice[1]"),
        (json!({ "request": "roll", "command": "1D6", "seed": 7 }), "seed"),
        (json!({ "request": "odds", "command": 6 }), "command"),
        (json!({ "request": "pack", "files": { "own": 1 } }), "files.own"),
        (json!({ "request": "pack", "bundled": "arena", "set": ["life"] }), "set[0]"),
    ] {
        let error = ask(&mut Endpoint::new([0; 32]), request)["error"].take();
        assert_eq!([&error["code"], &error["field"]], ["invalid_request", field], "{error}");
    }
}

#[test]
fn a_seed_that_is_not_given_comes_from_the_key() {
    let seed = |key| {
        let endpoint = &mut Endpoint::new([key; 32]);
        ask(endpoint, json!({ "request": "pack", "bundled": "arena" }));
        ask(endpoint, json!({ "request": "start" }));
        ask(endpoint, json!({ "request": "save" }))["save"]["seed"].clone()
    };
    assert!(seed(1) == seed(1) && seed(1) != seed(2));
}

#[test]
fn a_pack_comes_as_files_with_its_parents_and_a_faulty_one_changes_nothing() {
    let endpoint = &mut Endpoint::new([0; 32]);
    let core = json!({ "core.toml": "pack = { id = 'core', format = 1, extends = ['arena'] }" });
    let own = json!({ "own.toml": "pack = { id = 'own', format = 1, extends = ['../core'] }" });
    let request = json!({ "request": "pack", "files": own, "parents": { "../core": core } });
    assert_eq!(ask(endpoint, request)["pack"]["id"], "own");
    let orphan = ask(endpoint, json!({ "request": "pack", "files": own }));
    assert_eq!(orphan["error"]["diagnostics"][0]["file"], "own.toml");
    assert_eq!(ask(endpoint, json!({ "request": "start" }))["response"], "start");
}

#[test]
fn dice_need_no_pack() {
    let endpoint = &mut Endpoint::new([0; 32]);
    let roll = ask(endpoint, json!({ "request": "roll", "command": "2D6>=7", "dice": [3.0, 5] }));
    assert_eq!((&roll["value"], &roll["success"]), (&json!("8"), &json!(true)));
    let odds = ask(endpoint, json!({ "request": "odds", "command": "2D6>=10" }));
    assert_eq!(odds["flags"]["success"], "1/6");
    let chat = ask(endpoint, json!({ "request": "roll", "command": "hello" }));
    assert_eq!(chat["error"]["code"], "dice_refused");
    let foreign = ask(endpoint, json!({ "request": "roll", "command": "4d6d1" }));
    assert!(foreign["error"]["message"].to_string().contains("4D6DL1"));
}

#[test]
fn a_source_has_only_what_is_read_and_loads_again() {
    let endpoint = &mut Endpoint::new([0; 32]);
    let files = json!({
        "own.toml": "pack = { id = 'own', format = 1, extends = ['arena'] }",
        "dead.csv": "creature,max_life,notes\nghoul,77,SECRET",
        "fees.csv": "item,fee\nSECRET,400",
    });
    ask(endpoint, json!({ "request": "pack", "files": files }));
    let mut answer = ask(endpoint, json!({ "request": "source" }));
    assert!(answer["unread"][0].to_string().contains("fees.csv"));
    let source = answer["source"].take();
    assert!(!source.to_string().contains("SECRET"));
    let site = &mut Endpoint::new([0; 32]);
    assert_eq!(ask(site, json!({ "request": "pack", "source": source }))["pack"]["id"], "own");
    ask(site, json!({ "request": "start" }));
    assert_eq!(ask(site, json!({ "request": "save" }))["save"]["pack"], source);
}

#[test]
fn a_bundle_is_a_pack() {
    let (endpoint, arena) = (&mut Endpoint::new([0; 32]), PackSource::bundled("arena").unwrap());
    let bundle = Pack::load(arena).unwrap().bundle().unwrap();
    let loaded = ask(endpoint, json!({ "request": "pack", "delvepack": bundle }));
    assert_eq!(loaded, ask(endpoint, json!({ "request": "pack", "bundled": "arena" })));
    let cut = ask(endpoint, json!({ "request": "pack", "delvepack": bundle[..60] }));
    assert_eq!(cut["error"]["code"], "pack_invalid");
}

#[test]
fn the_faults_of_a_pack_and_of_an_action_follow_the_language() {
    let endpoint = &mut Endpoint::new([0; 32]);
    ask(endpoint, json!({ "request": "lang", "lang": "ja" }));
    let faulty = json!({ "request": "pack", "bundled": "guild", "set": ["skill.zzz.cooldown=1"] });
    let error = ask(endpoint, faulty)["error"].take();
    assert_eq!(error["diagnostics"][0]["message"], "`zzz` というスキルはありません");
    assert!(error["message"].as_str().unwrap().starts_with("エラー: `zzz`"), "{error}");
    ask(endpoint, json!({ "request": "pack", "bundled": "guild" }));
    ask(endpoint, json!({ "request": "start" }));
    let error = ask(endpoint, json!({ "request": "act", "action": "{}" }))["error"].take();
    assert_eq!([&error["code"], &error["field"]], ["invalid_request", "action"]);
    assert!(error["message"].as_str().unwrap().starts_with("エラー: "), "{error}");
}
