//! Choice, repeat, and what may stand round any command.

use delvekit_dice::System;

use super::COMMON;

#[test]
fn a_choice_takes_each_pick_out_of_the_list() {
    COMMON.check(&[
        ("choice2[Oak, ash,,elm ] trees", &[1, 1], "(choice2[Oak,ash,elm]) ＞ Oak, ash", ""),
        ("CHOICE(oak,ash)", &[2], "(choice(oak,ash)) ＞ ash", ""),
        (" choice2 oak  ash", &[2, 1], "(choice2 oak ash) ＞ ash oak", ""),
    ]);
    COMMON.ignores(&[
        "choice[oak,ash] or,elm",
        "choice3 oak ash",
        "choice0 oak ash",
        "choices a b",
    ]);
}

#[test]
fn a_sole_item_must_be_a_range() {
    COMMON.check(&[
        ("choice[08-10]", &[3], "(choice[8,9,10]) ＞ 10", ""),
        ("choice x-z", &[1], "(choice x y z) ＞ x", ""),
    ]);
    COMMON.ignores(&["choice[oak]", "choice[x-Z]", "choice[9-8]", "choice[z-x]"]);
}

#[test]
fn a_choice_has_at_most_a_hundred_items() {
    assert!(COMMON.english("choice[1-100]", &[100]).ends_with("99,100]) > 100"));
    for command in ["choice[0-100]", "choice[1-999999999999999999999999]"] {
        assert_eq!(COMMON.english(command, &[]), "A choice has at most 100 items");
    }
    let huge = "7".repeat(40);
    assert_eq!(COMMON.refusal(&format!("choice {huge}-{huge}"), &[]), "a number is too large");
}

#[test]
fn a_repeat_keeps_secrecy_and_drops_the_other_flags() {
    let text = "#1\n(1D4>2) ＞ 3 ＞ 成功\n\n#2\n(1D4>2) ＞ 1 ＞ 失敗";
    COMMON.check(&[
        ("rep2 d4>2", &[3, 1], text, ""),
        ("x2 sd4>2 twice", &[3, 1], text, "secret"),
        ("SREPEAT2 d4>2", &[3, 1], text, "secret"),
    ]);
    COMMON.ignores(&[" x2 d4", "x2d4", "x2  "]);
}

#[test]
fn a_repeat_of_chat_is_chat_and_one_past_the_limit_is_refused() {
    assert_eq!(COMMON.refusal("x0 d4", &[]), "a repeat is 1 to 100 times");
    assert_eq!(COMMON.refusal("x101 d4", &[]), "a repeat is 1 to 100 times");
    COMMON.ignores(&["repeat10 minutes break", "repeat1000 gold for it", "x0 luck", "sx2 fun"]);
}

#[test]
fn a_command_is_known_to_be_secret_before_it_is_rolled() {
    let is_secret = |line| System::common().parse(line).unwrap().unwrap().is_secret();
    assert_eq!(["d4", "sd4", "x2 sd4", "schoice a b"].map(is_secret), [false, true, true, true]);
}

#[test]
fn the_version_is_never_secret() {
    COMMON.check(&[("bcdiceversion please", &[], "BCDice 3.16.1", "")]);
    COMMON.ignores(&["sBCDiceVersion"]);
}

#[test]
fn a_command_is_at_most_four_kibibytes() {
    assert_eq!(COMMON.english(&format!("{:4096}", "d4"), &[2]), "(1D4) > 2");
    assert_eq!(COMMON.refusal(&format!("{:4097}", "d4"), &[]), "a command is at most 4 KiB long");
}

#[test]
fn parentheses_nest_at_most_sixty_four_deep() {
    let nested = |depth| format!("{}d4{}", "(".repeat(depth), ")".repeat(depth));
    assert!(COMMON.english(&nested(64), &[2]).ends_with(") > 2"));
    assert_eq!(COMMON.refusal(&nested(65), &[]), "parentheses nest at most 64 deep");
}

#[test]
fn every_example_in_the_help_is_a_command() {
    use delvekit_dice::Language::{En, Ja};
    for (language, joint) in [(Ja, " … "), (En, ": ")] {
        for line in System::common().help().get(language).lines() {
            let (example, _) = line.split_once(joint).unwrap();
            assert!(matches!(System::common().parse(example), Ok(Some(_))), "{example}");
        }
    }
}
