//! The BCDice API.

use std::collections::BTreeSet;

use serde_json::json;

use super::wire::{FORM, JSON, Wire};

const ROLL: &str = "/v2/game_system/DiceBot/roll";
const TABLE: &str = "/v2/original_table";

#[test]
fn a_roll_has_the_apis_body_to_the_byte() {
    let answer = Wire::open().get(&format!("{ROLL}?command=S1D1%3E%3D1"));
    let flags = r#""secret":true,"success":true,"failure":false,"critical":false,"fumble":false"#;
    let rands = r#""rands":[{"kind":"normal","sides":1,"value":1}]"#;
    assert_eq!(
        answer.body,
        format!(r#"{{"ok":true,"text":"(1D1>=1) ＞ 1 ＞ 成功",{flags},{rands}}}"#)
    );
}

#[test]
fn every_face_comes_up() {
    let mut wire = Wire::open();
    let rands = wire.get(&format!("{ROLL}?command=200D4")).json()["rands"].take();
    let faces = rands.as_array().unwrap().iter().filter_map(|die| die["value"].as_u64());
    assert_eq!(faces.collect::<BTreeSet<_>>(), [1, 2, 3, 4].into());
    assert_ne!(wire.get(&format!("{ROLL}?command=200D4")).json()["rands"], rands);
}

#[test]
fn the_server_describes_itself_and_its_systems() {
    let mut wire = Wire::open();
    assert!(wire.get("/v2/version").body.starts_with(r#"{"api":"3.0.0","bcdice":"3.16.1","#));
    let admin = wire.get("/v2/admin").json();
    assert!(admin.as_object().unwrap().keys().eq(["name", "url", "email"]));
    assert_eq!(wire.get("/v2/game_system").json()["game_system"][0]["id"], "DiceBot");
    assert_eq!(wire.get("/v2/game_system/SwordWorld2%2E5").json()["id"], "SwordWorld2.5");
    let english = wire.get("/v2/game_system/Cthulhu7th?lang=en").json();
    assert_eq!(english["name"], "Call of Cthulhu, 7th edition");
}

#[test]
fn the_body_beats_the_query_and_the_last_duplicate_wins() {
    let (mut wire, target) = (Wire::open(), format!("{ROLL}?command=C1&command=C2&lang=en"));
    let part =
        |it| format!("--x\r\nContent-Disposition: form-data; name=\"command\"\r\n\r\n{it}\r\n");
    let parts = format!("{}{}--x--\r\n", part("C1"), part("C2+2"));
    let multipart = "Content-Type: multipart/form-data; boundary=x";
    assert_eq!(wire.get(&target).text(), "c(2) > 2");
    assert_eq!(wire.post(&target, FORM, "command=C1&command=C3").text(), "c(3) > 3");
    assert_eq!(wire.post(&target, multipart, parts).text(), "c(2+2) > 4");
    assert_eq!(wire.post(&target, JSON, r#"{"command":"C5","lang":"ja"}"#).text(), "c(5) ＞ 5");
    assert_eq!(wire.post(&target, "Accept: */*", "command=C6").text(), "c(6) > 6");
    assert_eq!(wire.post(&target, JSON, "").text(), "c(2) > 2");
}

#[test]
fn a_plus_in_a_query_is_a_space() {
    assert_eq!(Wire::open().get(&format!("{ROLL}?command=1D1+3")).text(), "(1D1) ＞ 1");
}

#[test]
fn raw_signs_are_accepted_in_each_request_of_a_connection() {
    let mut wire = Wire::open();
    assert_eq!(wire.get(&format!("{ROLL}?command=1D1<=1")).text(), "(1D1<=1) ＞ 1 ＞ 成功");
    let answer = wire.post(&format!("{ROLL}?command=1D1>1"), FORM, "lang=en");
    assert_eq!(answer.text(), "(1D1>1) > 1 > Failure");
}

#[test]
fn a_body_that_looks_like_a_request_is_left_alone() {
    let (mut wire, body) = (Wire::open(), "GET /v2/<>&command=C12345");
    let head = format!("Host: localhost\r\nExpect: 100-continue\r\nContent-Length: {}", body.len());
    wire.write(&format!("POST {ROLL} HTTP/1.1\r\n{head}\r\n\r\n"));
    assert_eq!(wire.read(false).status, 100);
    wire.write(body);
    assert_eq!(wire.read(true).text(), "c(12345) ＞ 12345");
}

#[test]
fn a_refusal_gives_its_cause_and_the_system_is_checked_first() {
    let mut wire = Wire::open();
    for (query, reason) in [
        ("", "unsupported command"),
        ("command=+", "unsupported command"),
        ("command=hello", "unsupported command"),
        ("command=1D6/0&lang=en", "division by zero"),
        ("command=1D6%FF", "`command` is not UTF-8"),
        ("command=1D6&lang=fr", "`lang` must be `en` or `ja`"),
    ] {
        assert_eq!(wire.get(&format!("{ROLL}?{query}")).reason(400), reason);
    }
    for rest in ["dicebot", "%FF", "Chess/roll?lang=fr"] {
        let answer = wire.get(&format!("/v2/game_system/{rest}"));
        assert_eq!(answer.reason(400), "unsupported game system");
    }
    assert_eq!(wire.post(ROLL, JSON, r#"{"command":1}"#).reason(400), "`command` must be text");
    assert!(wire.post(ROLL, JSON, "{").reason(400).starts_with("malformed request"));
}

#[test]
fn other_paths_and_methods_are_not_found() {
    let mut wire = Wire::open();
    let paths = ["/v2", "/v2/", "/v2/version/", "/v2/game_system/DiceBot/x", "/v1/version", TABLE];
    for path in paths {
        assert_eq!(wire.get(path).reason(404), "not found", "{path}");
    }
    assert_eq!(wire.send(&format!("PUT {ROLL}"), &[], "").reason(404), "not found");
}

#[test]
fn any_site_may_read_any_answer() {
    let mut wire = Wire::open();
    let starts = [("HEAD /v2/admin", 200), ("GET /v2/game_system/x", 400), ("PUT /v2/admin", 404)];
    for (start, status) in starts {
        let answer = wire.send(start, &["Origin: https://chat.example"], "");
        assert_eq!(answer.status, status);
        assert!(answer.has("access-control-allow-origin: *"), "{start}");
        assert!(answer.has("x-content-type-options: nosniff"), "{start}");
        assert!(answer.has("content-type: application/json"), "{start}");
    }
}

#[test]
fn a_preflight_allows_posting_json() {
    let asking = ["Origin: https://chat.example", "Access-Control-Request-Method: POST"];
    let answer = Wire::open().send(&format!("OPTIONS {ROLL}"), &asking, "");
    assert_eq!(answer.status, 200);
    for allowed in ["origin: *", "methods: GET,HEAD,POST", "headers: *"] {
        assert!(answer.has(&format!("access-control-allow-{allowed}")), "{allowed}");
    }
}

#[test]
fn a_table_is_rolled_or_its_faulty_line_is_named() {
    let mut wire = Wire::open();
    let rolled =
        r#"{"ok":true,"text":"宝(1) ＞ <金>","rands":[{"kind":"normal","sides":1,"value":1}]}"#;
    assert_eq!(wire.post(TABLE, FORM, "table=宝%0A1D1%0A1:<金>").body, rolled);
    let faulty = json!({ "table": "Doors\n1D2\n1:Oak\nIron", "lang": "en" });
    assert!(wire.post(TABLE, JSON, faulty).reason(400).starts_with("line 4: "));
    assert_eq!(wire.post(TABLE, FORM, "").status, 400);
}

#[test]
fn a_table_may_be_longer_than_other_bodies() {
    let padded = |length: usize| {
        let form = "command=C1&table=T%0A1D1%0A1:a&padding=";
        format!("{form}{}", "x".repeat(length - form.len()))
    };
    for (target, limit) in [(ROLL, 64 << 10), (TABLE, 1 << 20)] {
        let mut wire = Wire::open();
        assert_eq!(wire.post(target, FORM, padded(limit)).status, 200);
        assert!(wire.post(target, FORM, padded(limit + 1)).reason(413).contains("limit"));
    }
}

#[test]
fn a_slash_at_the_end_of_a_clients_setting_does_no_harm() {
    let mut wire = Wire::open();
    for root in ["/v2/", "//v2"] {
        assert_eq!(wire.get(&format!("{root}/game_system")).status, 200);
        let roll = wire.get(&format!("{root}/game_system/DiceBot/roll?command=1D1+%2B+5"));
        assert_eq!(roll.text(), "(1D1+5) ＞ 1[1]+5 ＞ 6");
    }
}

#[test]
fn the_id_of_a_translation_is_answered_in_english() {
    let mut wire = Wire::open();
    for id in ["Cthulhu:English", "Cthulhu7th%3AKorean"] {
        let system = wire.get(&format!("/v2/game_system/{id}")).json();
        assert_eq!(system["id"], id.replace("%3A", ":"));
        assert!(system["name"].as_str().unwrap().starts_with("Call of Cthulhu"));
        let roll = wire.get(&format!("/v2/game_system/{id}/roll?command=1D1%3E0"));
        assert_eq!(roll.text(), "(1D1>0) > 1 > Success");
    }
    assert_eq!(wire.get("/v2/game_system/Cthulhu:Elvish").status, 400);
}
