//! No answer tells one side the other's declared orders.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::{Client, SEED, at_rat, bare, order};

/// Every answer that the side which is waited for can get without changing the game.
fn everything(client: &mut Client) -> Vec<Value> {
    let listed = client.get("commands")["commands"].take();
    let legal = listed.as_array().unwrap().iter().map(|choice| choice["command"].clone());
    let illegal = [at_rat("jab"), order("right2", "dart", "left1"), bare("proceed")];
    let previews = legal.chain(illegal).map(|it| json!({ "request": "preview", "command": it }));
    let plain = ["view", "commands", "lineup", "undo"].map(|kind| json!({ "request": kind }));
    let hints = ["simple", "rules"].map(|bot| json!({ "request": "hint", "bot": bot }));
    let replays =
        (0..4).flat_map(|step| ["replay", "log"].map(|it| json!({ "request": it, "step": step })));
    previews.chain(hints).chain(replays).chain(plain).map(|it| client.send(it)).collect()
}

/// The troll strikes first, and the round pauses on the parry. The imp's order is still to come:
/// before the fencer's turn if it is `dart`, and after it otherwise.
#[test]
fn a_pause_in_mid_round_tells_nothing_of_the_enemy_orders_to_come() {
    let (mut answers, mut endings) = (Vec::new(), BTreeSet::new());
    for seed in 0..8 {
        let mut client = Client::lists("ambush", seed);
        let before = everything(&mut client);
        let report = client.apply(&at_rat("jab"));
        assert_eq!(client.get("view")["view"]["battle"]["waits_for"], "reaction");
        answers.push((before, report, everything(&mut client)));
        endings.insert(client.apply(&bare("react"))["lines"].to_string().contains("Dart"));
    }
    assert_eq!(endings.len(), 2, "the imp must have had each order");
    assert!(answers.iter().all(|it| *it == answers[0]));
}

#[test]
fn a_commanded_right_side_learns_nothing_of_the_left_orders() {
    let side = json!([{ "creature": "knight" }, { "creature": "archer" }, { "creature": "monk" }]);
    let start = json!({ "battle": { "left": side, "right": side, "commands_both": true } });
    let plans = [
        [at_rat("jab"), order("left2", "jab", "right1")],
        [order("left1", "swap", "left3"), order("left2", "jab", "right2")],
        [at_rat("gamble"), bare("end_turn")],
    ];
    let [first, others @ ..] = plans.map(|plan| {
        let mut client = Client::lists("drill", SEED);
        client.ask(json!({ "request": "start", "start": start, "seed": "1" }));
        let reports = plan.map(|command| client.apply(&command));
        assert_eq!(client.get("view")["view"]["battle"]["side"], "right");
        let first_answers = everything(&mut client);
        client.apply(&order("right1", "jab", "left1"));
        (reports, first_answers, everything(&mut client))
    });
    for other in others {
        assert_eq!(other, first);
    }
}
