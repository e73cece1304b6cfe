//! Each way that a save can be wrong.

use delvekit_protocol::{ErrorCode, Save};
use serde_json::{Value, json};

use crate::client::{CELLAR, Client, SEED, roar};

/// The error for a save in which `edit` has been made.
fn refusal(edit: impl FnOnce(&mut Value)) -> Value {
    let mut client = Client::pantry();
    let mut save = client.save();
    edit(&mut save);
    let error = client.error(json!({ "request": "load", "save": save }));
    assert!(!error.to_string().contains(&SEED.to_string()), "{error}");
    error
}

#[test]
fn a_save_cut_short_at_any_byte_is_refused_as_such() {
    let document = Client::pantry().save().to_string();
    for length in 0..document.len() {
        let error = Save::from_json(&document.as_bytes()[..length]).unwrap_err();
        assert_eq!(error.code(), ErrorCode::SaveCutShort, "at {length}: {error}");
    }
}

#[test]
fn a_save_past_the_limit_is_refused_unread() {
    let error = Save::from_json(vec![b' '; Save::MOST_BYTES + 1]).unwrap_err();
    assert_eq!(error.code(), ErrorCode::TooLarge);
    assert!(error.to_string().contains("80 MiB"));
}

#[test]
fn a_newer_format_is_refused_whatever_else_it_holds() {
    assert_eq!(refusal(|save| *save = json!({ "format": 2, "world": [] }))["code"], "save_too_new");
}

#[test]
fn what_is_not_a_save_is_refused() {
    for document in [json!("a letter"), json!([1]), json!(null)] {
        assert_eq!(refusal(|save| *save = document)["code"], "save_invalid");
    }
}

#[test]
fn a_malformed_save_names_the_field_at_fault() {
    let cases = [
        ("/format", json!(0), "format"),
        ("/seed", json!(SEED), "seed"),
        ("/start", json!("anywhere"), "start"),
        ("/snapshot/left/0/cell", json!("a1"), "snapshot.left[0].cell"),
        ("/commands", json!([{ "do": "auto" }, { "do": "pick" }]), "commands[1].card"),
    ];
    for (pointer, value, field) in cases {
        let error = refusal(|save| *save.pointer_mut(pointer).unwrap() = value);
        assert_eq!([&error["code"], &error["field"]], ["save_invalid", field]);
    }
}

#[test]
fn an_impossible_position_is_refused() {
    let error = refusal(|save| save["snapshot"]["left"][0]["cell"] = json!([9, 9]));
    assert_eq!(error["code"], "save_impossible");
}

#[test]
fn a_pack_that_does_not_load_is_refused_with_its_faults() {
    let error = refusal(|save| *save = json!(save.to_string().replace("user.might", "user.mihgt")));
    assert_eq!(error["code"], "pack_invalid");
    assert!(error["diagnostics"].to_string().contains("mihgt"));
}

#[test]
fn another_pack_reports_every_id_that_it_lacks() {
    let mut client = Client::pantry();
    client.apply(&roar());
    let renamed = CELLAR.replace("rage", "fury").replace("cook", "chef");
    let request = json!({ "request": "load", "save": client.save(), "keep_pack": true });
    let error = Client::pantry_under(&renamed).error(request);
    assert_eq!(error["code"], "unknown_ids");
    assert_eq!(error["ids"], json!(["creature.cook", "modifier.rage"]));
}
