//! Saves that open and replay.

use delvekit_protocol::{ErrorCode, Save, Session};
use delvekit_text::Language;
use serde_json::json;

use crate::client::{CELLAR, Client, SEED, at_rat, roar, through_godot};

#[test]
fn a_save_holds_its_format_seed_start_and_commands() {
    let mut client = Client::pantry();
    client.apply(&roar());
    let save = client.save();
    assert_eq!(save["format"], 1);
    assert_eq!(save["seed"], SEED.to_string());
    assert_eq!(save["start"], json!({ "encounter": "pantry" }));
    assert_eq!(save["commands"], json!([roar()]));
}

#[test]
fn a_loaded_game_goes_on_as_the_saved_one_does() {
    let mut original = Client::guild(SEED);
    original.follow_hints(25);
    let save = original.save();
    let (view, future) = (original.get("view")["view"].take(), original.follow_hints(40));
    for document in [save.clone(), through_godot(&save), json!(format!("\u{feff}{save}\r\n"))] {
        let mut loaded = Client::pantry();
        loaded.ask(json!({ "request": "load", "save": document }));
        assert_eq!(loaded.get("view")["view"], view);
        assert_eq!(loaded.follow_hints(40), future);
    }
}

#[test]
fn the_snapshot_is_what_opens() {
    let mut client = Client::pantry();
    client.apply(&at_rat("punch"));
    let (mut save, view) = (client.save(), client.get("view")["view"].take());
    save["commands"] = json!([{ "do": "retreat" }]);
    client.ask(json!({ "request": "load", "save": save }));
    assert_eq!(client.get("view")["view"], view);
}

#[test]
fn a_replay_ends_at_the_snapshot_undone_commands_and_all() {
    let mut client = Client::guild(SEED);
    for _ in 0..20 {
        client.follow_hints(4);
        client.send(json!({ "request": "undo" }));
    }
    let (save, mut reports) = (Save::from_json(client.save().to_string()).unwrap(), 0);
    let replayed = Session::replay(&save, Language::En, |_, _| reports += 1).unwrap();
    assert_eq!(replayed.game().snapshot(), client.0.game().snapshot());
    assert_eq!(reports, 1 + client.save()["commands"].as_array().unwrap().len());
}

#[test]
fn a_replay_that_goes_elsewhere_says_so() {
    let mut client = Client::pantry();
    client.apply(&roar());
    for (commands, field) in [(json!([]), None), (json!([roar(), roar()]), Some("commands[1]"))] {
        let mut save = client.save();
        save["commands"] = commands;
        let save = Save::from_json(save.to_string()).unwrap();
        let error = Session::replay(&save, Language::En, |_, _| ()).unwrap_err();
        assert_eq!((error.code(), error.field()), (ErrorCode::ReplayDiverged, field));
    }
}

#[test]
fn a_game_whose_steps_lead_elsewhere_opens_and_says_where_its_replay_stops() {
    let mut client = Client::pantry();
    client.apply(&roar());
    let replay = |step| json!({ "request": "replay", "step": step });
    assert_eq!(client.ask(replay(0))["stops_at"], json!(null));
    let (save, end_turn) = (client.save(), json!({ "do": "end_turn" }));
    for commands in [json!([roar(), roar(), end_turn]), json!([roar(), end_turn])] {
        let mut save = save.clone();
        save["commands"] = commands;
        client.ask(json!({ "request": "load", "save": save }));
        assert_eq!(client.ask(replay(1))["stops_at"], 1);
        assert!(client.send(replay(9)).to_string().contains("replay_diverged"));
        assert!(client.send(json!({ "request": "log" })).to_string().contains("replay_diverged"));
        client.apply(&end_turn);
    }
}

#[test]
fn a_save_opened_under_another_pack_follows_that_pack() {
    let mut client = Client::pantry();
    client.apply(&roar());
    let mut stronger = Client::pantry_under(&CELLAR.replace("might = 2", "might = 4"));
    let pack = stronger.save()["pack"].take();
    stronger.ask(json!({ "request": "load", "save": client.save(), "keep_pack": true }));
    assert_eq!(stronger.save()["pack"], pack);
    assert_eq!(stronger.apply(&at_rat("punch"))["events"][1]["amount"], 7);
}
