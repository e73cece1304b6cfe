//! Orders, targets, reactions and replacements, as a client gives them.

use delvekit_protocol::{Save, Session};
use delvekit_text::Language;
use serde_json::{Value, json};

use crate::client::{Client, SEED, at_rat, bare, order, through_godot};

fn after(encounter: &str, commands: &[Value]) -> Client {
    let mut client = Client::lists(encounter, SEED);
    for command in commands {
        client.apply(command);
    }
    client
}

fn send_in(unit: &str) -> Value {
    json!({ "do": "send_in", "unit": unit })
}

#[test]
fn each_decision_saves_opens_and_replays() {
    let pass = || bare("end_turn");
    let cases = [
        ("orders", "drill", vec![at_rat("jab")], order("left2", "jab", "right2")),
        ("target", "drill", vec![at_rat("volley")], order("left1", "volley", "right2")),
        ("target", "drill", vec![at_rat("volley")], bare("proceed")),
        ("reaction", "parry", vec![pass()], bare("react")),
        ("reaction", "parry", vec![pass()], bare("decline")),
        ("replacement", "relief", vec![pass(), pass()], send_in("left4")),
    ];
    for (decision, encounter, commands, answer) in cases {
        let (mut original, mut loaded) = (after(encounter, &commands), Client::pantry());
        let view = original.get("view")["view"].take();
        assert_eq!(view["battle"]["waits_for"], decision);
        loaded.ask(json!({ "request": "load", "save": through_godot(&original.save()) }));
        assert_eq!(loaded.get("view")["view"], view);
        assert_eq!(loaded.get("commands"), original.get("commands"));
        assert_eq!(loaded.apply(&answer), original.apply(&answer));

        let earlier = loaded.ask(json!({ "request": "replay", "step": commands.len() }));
        assert_eq!([&earlier["screen"]["view"], &earlier["stops_at"]], [&view, &Value::Null]);
        let save = Save::from_json(loaded.save().to_string()).unwrap();
        Session::replay(&save, Language::En, |_, _| ()).unwrap();
    }
}

#[test]
fn an_order_has_odds_even_with_no_dice() {
    let mut client = after("drill", &[]);
    let preview = client.ask(json!({ "request": "preview", "command": at_rat("jab") }));
    assert_eq!(preview["events"], json!([{ "event": "ordered", "unit": "left1" }]));
    assert_eq!(preview["odds"]["pools"][0]["mean"], "-4/1");
    assert!(preview["odds_text"][0].as_str().unwrap().contains("-4"), "{preview}");
}

#[test]
fn an_order_is_taken_back_until_the_last_is_given() {
    let mut client = after("drill", &[at_rat("jab")]);
    let orders = |client: &mut Client| client.get("view")["view"]["units"][0]["orders"].take();
    assert_eq!(orders(&mut client), json!([{ "skill": "jab", "at": ["right1"] }]));
    assert_eq!(client.get("undo")["command"], at_rat("jab"));
    assert_eq!(orders(&mut client), json!([]));
    client.apply(&at_rat("jab"));
    client.apply(&bare("end_turn"));
    assert_eq!(client.error(json!({ "request": "undo" }))["refusal"]["reason"], "nothing_to_undo");
}

#[test]
fn a_wrong_answer_names_its_field_or_its_reason() {
    let mut client = after("relief", &[bare("end_turn"), bare("end_turn")]);
    let mut error = |command| client.error(json!({ "request": "apply", "command": command }));
    let with_unit = |verb| json!({ "do": verb, "unit": "left3" });
    for command in [bare("send_in"), send_in("monk"), with_unit("react"), with_unit("decline")] {
        assert_eq!(error(command)["field"], "command.unit");
    }
    let units = ["left1", "left2", "left9", "right1"].map(send_in);
    for command in units.into_iter().chain(["react", "decline", "proceed", "end_turn"].map(bare)) {
        assert_eq!(error(command)["code"], "refused");
    }
}
