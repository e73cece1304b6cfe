use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use super::{Desk, pipe};

const CHECK: &str = r#"{"system":"DiceBot","command":"1d8>=5","dice":[6]}"#;

/// The `text` or `reason` of each answer.
fn answers(input: impl AsRef<[u8]>, arguments: &str) -> Vec<String> {
    let ran = pipe(input, arguments);
    assert_eq!((ran.status, &*ran.errors), (0, ""));
    let said = |line| {
        let body: Value = serde_json::from_str(line).unwrap();
        body[if body["ok"] == true { "text" } else { "reason" }].as_str().unwrap().to_owned()
    };
    ran.out.lines().map(said).collect()
}

#[test]
fn a_batch_is_japanese_in_an_english_locale_unless_it_is_asked_otherwise() {
    let [japanese, english] = ["(1D8>=5) ＞ 6 ＞ 成功", "(1D8>=5) > 6 > Success"];
    let asking = |language| CHECK.replace('}', &format!(r#","lang":"{language}"}}"#));
    let input = [CHECK.into(), asking("en"), asking("ja")].join("\n");
    assert_eq!(answers(&input, "roll --batch"), [japanese, english, japanese]);
    assert_eq!(answers(&input, "roll --batch --lang en"), [english, english, japanese]);
}

#[test]
fn only_the_cause_of_a_refusal_is_translated() {
    let requests =
        [("Nowhere", "1d6"), ("DiceBot", "hello"), ("DiceBot", " "), ("DiceBot", "1d6/0")];
    let lines = requests.map(|(system, it)| json!({ "system": system, "command": it }).to_string());
    assert_eq!(
        answers(lines.join("\n"), "roll --batch"),
        [
            "unsupported game system",
            "unsupported command",
            "unsupported command",
            "0で割ることはできません"
        ]
    );
}

#[test]
fn every_malformed_line_gets_one_answer_and_spoils_no_other() {
    let overlong = format!(r#"{{"command":"{}"}}"#, "1".repeat(300_000));
    let faults: [(&[u8], _); 7] = [
        (b"", "EOF"),
        (b"2d6", "expected an object"),
        (b"{\"command\":\"\xff\"}", "not UTF-8"),
        (br#"{"system":"DiceBot"}"#, "missing field `command`"),
        (br#"{"command":"1d6","dise":[1]}"#, "unknown field `dise`"),
        (br#"{"command":"1d6","lang":"fr"}"#, "expected `en` or `ja`"),
        (overlong.as_bytes(), "at most 128 KiB"),
    ];
    for (line, cause) in faults {
        let said = answers([line, CHECK.as_bytes()].join(&b'\n'), "roll --batch");
        assert!(said[0].starts_with("malformed request") && said[0].contains(cause), "{said:?}");
        assert_eq!(said[1..], ["(1D8>=5) ＞ 6 ＞ 成功"]);
    }
}

#[test]
fn a_file_from_windows_is_read() {
    let said = answers(format!("\u{FEFF}{CHECK}\r\n{CHECK}\r\n"), "roll --batch");
    assert_eq!(said, ["(1D8>=5) ＞ 6 ＞ 成功"; 2]);
}

#[test]
fn the_options_stand_in_for_what_a_request_leaves_out() {
    let input = "{\"command\":\"CC\"}\n".repeat(8);
    let [first, second] =
        [(); 2].map(|()| answers(&input, "roll --batch --system Cthulhu --seed 2"));
    assert_eq!(first, second);
    assert!(first[0].starts_with("(1D100)") && first.iter().any(|it| *it != first[0]), "{first:?}");
}

#[test]
fn each_answer_comes_before_the_next_request_is_sent() {
    let desk = Desk::new();
    let mut command = desk.command("roll --batch");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut requests = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(requests, "{CHECK}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(r#"{"ok":true"#));
    }
    drop(requests);
    assert!(child.wait().unwrap().success());
}
