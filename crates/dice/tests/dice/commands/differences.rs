//! Where the common commands differ from BCDice's, on purpose.

use super::COMMON;

#[test]
fn full_width_characters_read_as_ascii() {
    COMMON.check(&[
        ("Ｓ２ｄ８＋１＞＝９", &[3, 5], "(2D8+1>=9) ＞ 8[3,5]+1 ＞ 9 ＞ 成功", "secret success"),
        ("\u{3000}d8−1\u{3000}回避", &[3], "(1D8-1) ＞ 3[3]-1 ＞ 2", ""),
        ("ｘ１\u{3000}ｄ８", &[3], "#1\n(1D8) ＞ 3", ""),
    ]);
}

#[test]
fn the_items_of_a_choice_stay_as_typed() {
    COMMON.check(&[
        ("ｃｈｏｉｃｅ［Ａ！，Ｂ？］", &[2], "(choice[Ａ！,Ｂ？]) ＞ Ｂ？", ""),
        (
            "choice(剣（大）,弓，矢（小）)",
            &[2],
            "(choice(剣（大）,弓，矢（小）)) ＞ 弓，矢（小）",
            "",
        ),
        ("choice\u{3000}剣\u{3000}弓", &[1], "(choice 剣 弓) ＞ 剣", ""),
        ("x1 choice[Ａ,Ｂ]", &[1], "#1\n(choice[Ａ,Ｂ]) ＞ Ａ", ""),
    ]);
}

#[test]
fn spaces_round_a_comparison_do_not_end_the_command() {
    for command in ["d20 <= 12", "d20<= 12 climb", "d20 <=12", "d20 <= 12 <3", "d20\u{3000}<=\t12"]
    {
        COMMON.check(&[(command, &[13], "(1D20<=12) ＞ 13 ＞ 失敗", "failure")]);
    }
    COMMON.check(&[("1r8[>= 7] >= 2", &[3], "(1R8[7]>=2) ＞ 3 ＞ 成功数1", "")]);
}

#[test]
fn a_comment_may_look_like_arithmetic() {
    for command in [
        "d20 2nd try",
        "d20 +luck",
        "d20 - 2nd try",
        "d20 max damage",
        "d20 -- 3 left",
        "d20 (2)",
        "d20 #2",
        "d20 => run",
        "d20 !",
        "d20\n> 3",
    ] {
        COMMON.check(&[(command, &[13], "(1D20) ＞ 13", "")]);
    }
}

#[test]
fn blank_input_is_no_command() {
    COMMON.ignores(&["", " \t\n", "\u{3000}"]);
}

#[test]
fn what_crashes_bcdice_is_refused_with_its_cause() {
    for (command, cause) in [
        ("(0-1)d66", "the number of dice is negative"),
        ("(0-1)u8[8]", "the number of dice is negative"),
        ("3d8kh(0-1)", "the number of dice to keep or drop is negative"),
        ("c1/0u", "division by zero"),
        ("2b8>1/0", "division by zero"),
        ("2r8>1/0", "division by zero"),
        ("2u8[1/0]", "division by zero"),
        ("(1/0)ty8", "division by zero"),
        (&format!("c{}/2u", "9".repeat(400)), "a number is too large"),
    ] {
        assert_eq!(COMMON.refusal(command, &[]), cause, "{command}");
    }
}

#[test]
fn repeats_share_ten_thousand_dice() {
    assert!(COMMON.english("x50 200d4", &[1; 10_000]).ends_with("> 200"));
    assert_eq!(COMMON.refusal("x51 200d4", &[1; 10_200]), "one command rolls at most 10,000 dice");
}

#[test]
fn dice_past_a_limit_are_refused() {
    assert!(COMMON.english("200d10000", &[10_000; 200]).ends_with("> 2000000"));
    for command in ["201d4", "201b4", "201r4>2", "201ty4", "99999999999999999999d4"] {
        assert_eq!(COMMON.refusal(command, &[]), "at most 200 dice are rolled at once");
    }
    for command in ["d0", "d10001", "1b0", "1r10001>2", "1u0[2]"] {
        assert_eq!(COMMON.refusal(command, &[]), "a die has 1 to 10,000 sides");
    }
    COMMON.ignores(&["3ty0", "201d4th", "d4/0th"]);
}

#[test]
fn division_by_zero_in_a_roll_is_refused() {
    for command in ["d4/0", "6/(d4-2)", "d4>=1/0", "(1/0)d4"] {
        assert_eq!(COMMON.refusal(command, &[2]), "division by zero");
    }
}

#[test]
fn repeats_do_not_nest_in_any_spelling() {
    for command in ["x2 x3 d4", "x2 X3 d4", "x2 sx3 d4", "x2 Rep3 d4", "x2 ｘ３ d4"] {
        assert_eq!(COMMON.refusal(command, &[]), "a repeat cannot hold another repeat");
    }
}

#[test]
fn the_error_message_of_a_secret_roll_stays_secret() {
    for command in ["s1ty30", "schoice[1-200]", "s2r8", "s2u8", "sc1/0"] {
        assert!(COMMON.roll(command, &[], |roll| roll.flags().secret), "{command}");
    }
}

#[test]
fn a_top_face_explodes() {
    COMMON.check(&[
        ("2d4!+1", &[4, 4, 1, 3], "(2D4!+1) ＞ 12[4,4,1,3]+1 ＞ 13", ""),
        ("d4!>=5", &[4, 1], "(1D4!>=5) ＞ 5[4,1] ＞ 5 ＞ 成功", "success"),
        ("2d4!kh2", &[4, 1, 3], "(2D4!KH2) ＞ 7[1,3,4] ＞ 7", ""),
        ("d4!=4", &[4], "(1D4<>4) ＞ 4 ＞ 失敗", "failure"),
    ]);
    assert_eq!(COMMON.refusal("d1!", &[]), "a die with one side would explode for ever");
}

#[test]
fn fudge_dice_run_from_minus_one_to_one() {
    COMMON.check(&[
        ("4dF+2", &[1, 2, 3, 1], "(4DF+2) ＞ -1[-1,0,1,-1]+2 ＞ 1", ""),
        ("9/1dF", &[2], "(9/1D6F) ＞ 9/2[2]F ＞ 4", ""),
    ]);
}

#[test]
fn a_percent_sign_is_a_hundred_sides() {
    COMMON.check(&[("d%-5<=40", &[45], "(1D100-5<=40) ＞ 45[45]-5 ＞ 40 ＞ 成功", "success")]);
}
