//! Each request, answered.

use serde_json::{Value, json};

use crate::client::{Client, SEED, at_rat, roar};

#[test]
fn a_guild_game_is_won_through_json_alone() {
    let is_won = |seed| {
        let mut client = Client::guild(seed);
        let answers = client.follow_hints(20_000);
        let outcome = &answers.last().unwrap()["outcome"];
        assert!(outcome.is_string(), "the game ends");
        assert_eq!(client.get("view")["view"]["outcome"], *outcome);
        assert_eq!(client.get("commands")["commands"], json!([]));
        outcome == "victory"
    };
    assert!((0..200).any(is_won));
}

#[test]
fn listed_commands_have_labels_and_previews_that_begin_what_happens() {
    let mut client = Client::guild(SEED);
    for step in 0..60 {
        let listed = client.get("commands")["commands"].as_array().unwrap().clone();
        assert!(listed.iter().all(|choice| !choice["label"].as_str().unwrap().is_empty()));
        let Some(choice) = listed.get(step * 7 % listed.len().max(1)) else { break };
        let preview = client.ask(json!({ "request": "preview", "command": choice["command"] }));
        let applied = client.apply(&choice["command"]);
        let events = |answer: &Value| answer["events"].as_array().unwrap().clone();
        assert!(events(&applied).starts_with(&events(&preview)));
        assert!(!format!("{preview}{applied}{}", client.get("view")).contains(&SEED.to_string()));
    }
}

#[test]
fn describe_words_a_definition_in_the_sessions_language() {
    let mut client = Client::pantry();
    let describe = |kind, key| json!({ "request": "describe", "kind": kind, "key": key });
    let punch = client.ask(describe("skill", "punch"));
    assert_eq!(punch["about"], "Deals the user's might.");
    assert_eq!(punch["summary"], "One enemy (range 8): Deal damage equal to Might to the target.");
    assert_eq!(client.ask(describe("modifier", "rage"))["text"][1], "Raises Might by 2.");
    assert_eq!(client.error(describe("happening", "rage"))["refusal"]["reason"], "unknown_id");
    assert_eq!(client.error(describe("terrain", "vault"))["field"], "kind");

    client.ask(json!({ "request": "lang", "lang": "ja" }));
    assert_eq!(client.ask(describe("skill", "punch"))["name"], "パンチ");
    assert_eq!(client.ask(describe("happening", "gem"))["text"][1], "発生時：報酬を9獲得する。");
}

#[test]
fn apply_gives_events_and_lines_that_point_at_them() {
    let answer = Client::pantry().apply(&at_rat("punch"));
    let line = answer["lines"].as_array().unwrap().last().unwrap();
    let event = &answer["events"][line["event"].as_u64().unwrap() as usize];
    assert_eq!((&event["event"], &event["amount"]), (&json!("damaged"), &json!(3)));
    assert!(line["text"].as_str().unwrap().contains('3'));
}

#[test]
fn a_preview_stops_at_a_roll_and_changes_nothing() {
    let mut client = Client::pantry();
    let before = client.save();
    let preview = client.ask(json!({ "request": "preview", "command": at_rat("gamble") }));
    assert_eq!(preview["stopped_at"], "roll");
    assert_eq!(client.save(), before);
}

#[test]
fn a_view_names_its_ids_in_the_language_that_is_set() {
    let mut client = Client::pantry();
    let names = client.get("view")["names"].take();
    assert_eq!(names["unit"]["left1"]["name"], "Cook");
    assert_eq!(
        names["skill"]["punch"],
        json!({ "name": "Punch", "about": "Deals the user's might." })
    );
    client.ask(json!({ "request": "lang", "lang": "ja" }));
    let names = client.get("view")["names"].take();
    assert_eq!(names["unit"]["left1"]["name"], "料理人");
    assert_eq!(names["stat"]["might"]["name"], "腕力");
}

#[test]
fn games_that_differ_only_in_hidden_facts_answer_alike() {
    let seen = |seed| {
        let mut client = Client::cellar(seed);
        [
            client.get("view"),
            client.get("commands"),
            client.ask(json!({ "request": "hint", "bot": "random" })),
            client.ask(json!({ "request": "preview", "command": { "do": "pick", "card": 0 } })),
        ]
    };
    (1..8).for_each(|seed| assert_eq!(seen(seed), seen(0)));
}

#[test]
fn explain_takes_a_stat_apart() {
    let mut client = Client::pantry();
    client.apply(&roar());
    let answer =
        client.ask(json!({ "request": "explain", "whom": { "unit": "left1" }, "stat": "might" }));
    assert_eq!(answer["explanation"]["value"], 5);
    assert_eq!(answer["explanation"]["contributions"][0]["modifier"], "rage");
    assert!(answer["text"].to_string().contains("Rage"));
}

#[test]
fn undo_takes_one_command_back_but_not_a_roll() {
    let mut client = Client::pantry();
    let before = client.save();
    client.apply(&at_rat("punch"));
    assert_eq!(client.get("view")["can_undo"], true);
    assert_eq!(client.get("undo")["command"], at_rat("punch"));
    assert_eq!(client.save(), before);

    client.apply(&at_rat("gamble"));
    assert_eq!(client.get("view")["can_undo"], false);
    assert_eq!(client.error(json!({ "request": "undo" }))["refusal"]["reason"], "nothing_to_undo");
}

#[test]
fn an_id_of_any_type_is_echoed_even_with_an_error() {
    let mut client = Client::pantry();
    for id in [json!(7), json!("seven"), json!([7.5, null])] {
        assert_eq!(client.send(json!({ "id": id, "request": "view" }))["id"], id);
        assert_eq!(client.send(json!({ "id": id, "request": "dance" }))["id"], id);
    }
    assert_eq!(client.get("view").get("id"), None);
}

#[test]
fn a_whole_number_may_have_a_fraction_and_a_request_a_byte_order_mark() {
    let request = r#"{"request": "apply", "command": {"do": "pick", "card": 1.0}}"#;
    let answer = Client::cellar(1).send_raw(format!("\u{feff}{request}"));
    assert_eq!(answer["events"][0], json!({ "event": "picked", "card": 1 }));
}

#[test]
fn a_replay_shows_each_earlier_screen_and_changes_nothing() {
    let mut client = Client::guild(4);
    client.follow_hints(2);
    let last = client.follow_hints(1).remove(0);
    let then = client.get("view");
    client.follow_hints(20);
    let save = client.save();
    let replay = client.ask(json!({ "request": "replay", "step": 3 }));
    assert_eq!((&replay["steps"], &replay["screen"]["view"]), (&json!(23), &then["view"]));
    assert_eq!(replay["report"]["lines"], last["lines"]);
    assert_eq!(client.save(), save);
}

#[test]
fn the_log_has_the_latest_steps_as_they_were_told() {
    let mut client = Client::guild(4);
    let mut told = Vec::new();
    let count =
        |steps: &[Value]| steps.iter().map(|it| it.as_array().unwrap().len()).sum::<usize>();
    while count(&told) < 550 {
        let hint = client.ask(json!({ "request": "hint", "bot": "rules" }));
        told.push(client.apply(&hint["command"])["lines"].take());
        if client.0.game().outcome().is_some() {
            break;
        }
    }
    let mut log = |step: Option<usize>| {
        let reports = client.ask(json!({ "request": "log", "step": step }))["reports"].take();
        Vec::from_iter(reports.as_array().unwrap().iter().map(|it| it["lines"].clone()))
    };
    assert_eq!(log(Some(3))[1..], told[..3]);
    let latest = log(None);
    assert!(count(&latest[1..]) < 500, "it has more steps than it needs");
    assert!(count(&latest) >= 500 && told.ends_with(&latest) || latest[1..] == told);
}

#[test]
fn a_stat_is_explained_as_it_was_at_any_step() {
    let mut client = Client::pantry();
    let explain = |step: Option<usize>| json!({ "request": "explain", "whom": { "unit": "left1" }, "stat": "might", "step": step });
    let before = client.ask(explain(None));
    client.apply(&roar());
    assert_ne!(client.ask(explain(None)), before);
    assert_eq!(client.ask(explain(Some(0))), before);
}

#[test]
fn the_glossary_is_the_same_in_every_game_of_a_pack() {
    let glossary = Client::cellar(1).get("glossary");
    assert_eq!(glossary, Client::cellar(2).get("glossary"));
    assert_eq!(glossary["names"]["creature"]["cook"]["name"], "Cook");
    assert_eq!(glossary["pack"]["starts"][0], glossary["playing"]);
}

#[test]
fn a_choice_that_is_refused_comes_with_its_reason_in_words() {
    let reasons = Client::pantry().get("view")["reasons"].take();
    assert_eq!(reasons["left1/punch"], json!(null));
    let of_the_rat = reasons.as_object().unwrap().iter().find(|it| it.0.starts_with("right1/"));
    assert!(of_the_rat.unwrap().1.as_str().unwrap().contains("Rat"), "{reasons}");
}
