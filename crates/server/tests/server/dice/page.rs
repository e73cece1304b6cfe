//! The routes of the dice page.

use serde_json::{Value, json};

use super::wire::{JSON, Wire};

fn ask(route: &str, command: &str, sample: Option<u32>) -> Value {
    let order = json!({ "system": "DiceBot", "command": command, "sample": sample });
    Wire::open().post(&format!("/api/dice/{route}"), JSON, order).json()
}

#[test]
fn a_roll_has_its_value_and_verdict() {
    let roll = ask("roll", "2D1+3>=6", None);
    assert_eq!((&roll["value"], &roll["verdict"]), (&json!("5"), &json!("Failure")));
    assert_eq!(ask("roll", "hello", None)["error"]["code"], "refused");
}

#[test]
fn odds_are_exact_with_their_running_totals() {
    let odds = ask("odds", "2D2>=4", None);
    assert_eq!(odds["outcomes"], json!([["2", 0.25], ["3", 0.5], ["4", 0.25]]));
    assert_eq!(odds["fractions"][0], json!(["1/4", "1/1", "1/4"]));
    assert_eq!(odds["mean"]["fraction"], "3/1");
    assert_eq!(odds["verdicts"][1], json!(["Success", { "decimal": 0.25, "fraction": "1/4" }]));
}

#[test]
fn fractions_too_many_or_too_long_to_read_are_left_out() {
    for (command, outcomes) in [("1D2001", 2001), ("200D6", 1001)] {
        let odds = ask("odds", command, None);
        assert_eq!(odds["outcomes"].as_array().unwrap().len(), outcomes);
        assert_eq!(odds["fractions"], Value::Null);
    }
}

#[test]
fn odds_that_cost_too_much_can_be_sampled() {
    assert_eq!(ask("odds", "1D10000*1D10000", None)["error"]["code"], "too_costly");
    assert_eq!(ask("odds", "1D10000*1D10000", Some(50))["sampled"], 50);
    assert_eq!(ask("odds", "1D6", Some(0))["error"]["code"], "refused");
}

#[test]
fn pasted_cells_are_read_with_their_odds_and_rolled() {
    let (mut wire, cells) = (Wire::open(), "2D2\tResult\n2\tRat\n3-4\tRat king");
    let chance = json!({ "decimal": 0.75, "fraction": "3/4" });
    let table = wire.post("/api/dice/tables/Foes/0", JSON, cells).json();
    assert_eq!(
        table["rows"][1],
        json!({ "from": 3, "to": 4, "text": "Rat king", "chance": chance, "in_all": chance })
    );
    assert!(wire.post("/api/dice/tables/Foes/0/roll", JSON, cells).text().contains(") > Rat"));
    assert_eq!(wire.post("/api/dice/tables/Foes/1", JSON, cells).status, 404);
}

#[test]
fn a_fault_in_a_table_has_its_line() {
    let answer = Wire::open().post("/api/dice/tables/T/0?lang=ja", JSON, "扉\n1D2\n1:樫\n鉄");
    let error = &answer.json()["error"];
    assert_eq!((answer.status, &error["line"]), (422, &json!(4)));
    assert!(error["message"].as_str().unwrap().starts_with("T、4行目: "));
}

#[test]
fn only_the_first_thousand_rows_are_listed() {
    let rows: String = (1..=1002).map(|roll| format!("{roll}:x\n")).collect();
    let table =
        Wire::open().post("/api/dice/tables/T/0", JSON, format!("T\n1D1002\n{rows}")).json();
    assert_eq!(table["rows"].as_array().unwrap().len(), 1000);
    assert_eq!(table["rows_left_out"], 2);
}

#[test]
fn a_comment_and_a_hint_come_apart_from_the_command() {
    for route in ["roll", "odds"] {
        let answer = ask(route, "1d20 + 5 adv", None);
        assert_eq!((&answer["command"], &answer["comment"]), (&json!("1d20 + 5"), &json!("adv")));
        assert_eq!(answer["hint"], "for advantage, write `2D20KH1 + 5`");
    }
    assert!(ask("roll", "4d6d1", None)["error"]["message"].to_string().contains("4D6DL1"));
}
