use serde_json::json;

use super::{CONTROLS, Desk, pipe, run};

#[test]
fn scripted_dice_give_the_text_in_either_language() {
    assert_eq!(run("roll --dice 2,5 2d6+1>=8").out, "(2D6+1>=8) > 7[2,5]+1 > 8 > Success\n");
    assert_eq!(
        run("roll 2d6+1>=9 --dice 2,5 --lang ja").out,
        "(2D6+1>=9) ＞ 7[2,5]+1 ＞ 8 ＞ 失敗\n"
    );
}

#[test]
fn a_command_may_be_several_words_and_may_start_with_a_minus() {
    assert_eq!(run("roll choice oak ash elm --dice 2").out, "(choice oak ash elm) > ash\n");
    assert_eq!(run("roll -1d4+9 --dice 3").out, "(-1D4+9) > -3[3]+9 > 6\n");
}

#[test]
fn a_misspelt_option_is_wrong_usage_and_not_a_command() {
    assert_eq!(run("roll --sede 3 2d6").status, 2);
    assert_eq!(run("roll --seed 3 --dice 1 1d6").status, 2);
}

#[test]
fn json_is_the_body_of_the_api_then_the_value_and_verdict() {
    assert_eq!(
        run("roll --json --dice 4 S1d8>2").out,
        r#"{"ok":true,"text":"(1D8>2) > 4 > Success","secret":true,"success":true,"failure":false,"critical":false,"fumble":false,"rands":[{"kind":"normal","sides":8,"value":4}],"value":4,"verdict":"Success"}"#
            .to_owned() + "\n"
    );
}

#[test]
fn a_value_that_a_float_cannot_hold_is_a_string() {
    let value = |face| run(&format!("roll --json --dice {face} 1d6+9007199254740990")).json();
    assert_eq!(value(1)["value"], 9_007_199_254_740_991_i64);
    assert_eq!(value(3)["value"], "9007199254740993");
}

#[test]
fn a_seed_gives_the_same_dice_and_no_seed_gives_others() {
    assert_eq!(run("roll --seed 5 20d100"), run("roll --seed 5 20d100"));
    assert_ne!(run("roll --seed 5 20d100"), run("roll --seed 6 20d100"));
    let unseeded = run("roll 20d100");
    assert_ne!(unseeded, run("roll 20d100"));
    assert_eq!(unseeded.errors, "");
}

#[test]
fn what_is_not_a_command_is_refused_with_a_way_forward() {
    run("roll hello").assert_refused("`hello` is not a command");
    run("roll RQG<=40").assert_refused("`RuneQuestRoleplayingInGlorantha`");
    run("roll --system cthulu 1d100").assert_refused("did you mean `Cthulhu`?");
    run("roll --system sw2.5 1d6").assert_refused("did you mean `SwordWorld2.5`?");
    run("roll 300d6").assert_refused("at most 200 dice");
    run("roll --dice 7 1d6").assert_refused("face 7");
}

#[test]
fn a_refusal_is_json_too() {
    let refused = run("roll --json hello");
    assert_eq!(refused.json(), json!({ "ok": false, "reason": "unsupported command" }));
    assert_eq!(refused.status, 1);
}

#[test]
fn likely_slips_are_noted_beside_the_result() {
    let spaced = run("roll --dice 3 1d6 + 2 + luck");
    assert_eq!((spaced.status, &*spaced.out), (0, "(1D6+2) > 3[3]+2 > 5\n"));
    assert_eq!(spaced.errors, "comment, not rolled: + luck\n");
    assert_eq!(run("roll --json 1d6 + 2 + luck").json()["comment"], "+ luck");
    assert!(run("roll 8d10>=7").errors.contains("`8B10>=7`"));
    run("roll 4d6d1").assert_refused("to drop the lowest, write `4D6DL1`");
    assert!(run("odds 1d20 + 5 adv").out.starts_with("1d20 + 5\n"));
    assert!(run("roll --dice 3,4,5 1d6").errors.contains("last 2 faces"));
    assert_eq!(run("roll --dice 1 choice +1 -1").errors, "");
}

#[test]
fn the_list_has_every_system_and_one_system_has_its_help() {
    let listed = run("roll --list --json").json();
    let systems = listed["game_system"].as_array().unwrap();
    assert_eq!(systems[0]["id"], "DiceBot");
    assert_eq!(run("roll --list").out.lines().count(), systems.len());
    assert!(run("roll --list --system RuneQuestRoleplayingInGlorantha").out.contains("RSA"));
}

#[test]
fn piped_lines_are_rolled_in_turn_past_a_refusal() {
    let lines = "\u{FEFF}1d6\r\n\nnonsense\nsystem Cthulhu\nCC\nquit\n1d6\n";
    let ran = pipe(lines, "roll --dice 4,37");
    assert_eq!(ran.out, "(1D6) > 4\n(1D100) > 37\n");
    ran.assert_refused("`nonsense` is not a command");
}

#[test]
fn the_prompt_gives_help_and_odds() {
    assert!(pipe("help\n", "roll").out.contains("system ID"));
    assert_eq!(pipe("odds 2d4\n", "roll"), run("odds 2d4"));
}

#[test]
fn a_command_cannot_send_controls_to_the_terminal() {
    for arguments in ["roll --dice 1", "roll --json --dice 1", "odds", "odds --json", "roll x"] {
        Desk::new().assert_disarms(&format!("{arguments} choice(a,{CONTROLS})"));
    }
}
