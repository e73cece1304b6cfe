use delvekit_dice::{BigInt, Grade};

use crate::harness::Game;

const GAME: Game = Game("RuneQuestRoleplayingInGlorantha");

#[test]
fn an_ability_roll_has_five_grades() {
    GAME.check(&[
        ("RQG<=70", &[4], "(1D100<=70) ＞ 4 ＞ 決定的成功", "success critical"),
        ("RQG<=70", &[5], "(1D100<=70) ＞ 5 ＞ 効果的成功", "success"),
        ("RQG<=70", &[15], "(1D100<=70) ＞ 15 ＞ 成功", "success"),
        ("rqg70", &[98], "(1D100<=70) ＞ 98 ＞ 失敗", "failure"),
        ("SRQG70", &[99], "(1D100<=70) ＞ 99 ＞ ファンブル", "secret failure fumble"),
        ("RQG", &[37], "(1D100) ＞ 37", ""),
    ]);
}

#[test]
fn each_grade_takes_its_share_of_the_die() {
    let shares = |rating| {
        [Grade::Critical, Grade::Special, Grade::Success, Grade::Failure, Grade::Fumble]
            .map(|grade| (1..=100).filter(|&roll| Grade::of(roll, rating) == grade).count())
    };
    assert_eq!(shares(2), [1, 0, 4, 90, 5]);
    assert_eq!(shares(48), [2, 8, 38, 49, 3]);
    assert_eq!(shares(150), [8, 22, 65, 4, 1]);
    assert_eq!(shares(i64::MAX), [95, 0, 0, 4, 1]);
}

#[test]
fn no_rating_is_so_high_that_the_top_faces_succeed() {
    GAME.check(&[
        ("RQG2500", &[95], "(1D100<=2500) ＞ 95 ＞ 決定的成功", "success critical"),
        ("RQG2500", &[96], "(1D100<=2500) ＞ 96 ＞ 失敗", "failure"),
        ("RES490", &[99], "(1D100<=2500) ＞ 99 ＞ 失敗", "failure"),
        ("RES490", &[100], "(1D100<=2500) ＞ 100 ＞ ファンブル", "failure fumble"),
    ]);
    let rating = "9".repeat(18);
    let text = GAME.japanese(&format!("RQG{rating}"), &[97]);
    assert_eq!(text, format!("(1D100<={rating}) ＞ 97 ＞ 失敗"));
    assert_eq!(GAME.refusal(&format!("RQG{rating}99"), &[]), "a number is too large");
}

#[test]
fn only_an_ability_of_nothing_cannot_succeed() {
    GAME.check(&[
        ("RQG7-7", &[1], "(1D100<=0) ＞ 失敗", "failure"),
        ("RQG-8", &[5], "(1D100<=-8) ＞ 5 ＞ 成功", "success"),
        ("RES(3-30)", &[5], "(1D100<=0) ＞ 5 ＞ 成功", "success"),
    ]);
}

#[test]
fn division_rounds_to_nearest_except_in_parentheses() {
    GAME.check(&[
        ("RQG<=75/2", &[38], "(1D100<=38) ＞ 38 ＞ 成功", "success"),
        ("RQG<=(75/2)", &[38], "(1D100<=37) ＞ 38 ＞ 失敗", "failure"),
        ("RES(14-11)M-15/2", &[57], "(1D100<=57) ＞ 57 ＞ 成功", "success"),
    ]);
}

#[test]
fn an_open_resistance_roll_names_the_strongest_opponent_overcome() {
    let note = "\nこのロールでは決定的成功・効果的成功・ファンブルを判定していません。";
    for (command, roll, text, flags) in [
        ("RSA12", 41, "(1D100<=60) ＞ 41 ＞ 相手側能力値13まで成功", ""),
        ("RSA2", 92, "(1D100<=10) ＞ 92 ＞ 相手側能力値-7まで成功", ""),
        ("RSA12", 5, "(1D100<=60) ＞ 5 ＞ 成功", "success"),
        ("RSA12M30", 30, "(1D100<=90) ＞ 30 ＞ 成功", "success"),
        ("RSA12M99", 96, "(1D100<=159) ＞ 96 ＞ 失敗", "failure"),
    ] {
        GAME.check(&[(command, &[roll], &format!("{text}{note}"), flags)]);
    }
    assert_eq!(GAME.english("RSA0", &[]), "The characteristic must be 1 or more.");
}

#[test]
fn bad_arithmetic_is_refused_and_other_text_is_passed_on() {
    assert_eq!(GAME.refusal("RQG40+", &[]), "`40+` cannot be worked out");
    assert_eq!(GAME.refusal("RES2M1.5", &[]), "`1.5` cannot be worked out");
    assert_eq!(GAME.refusal("RQG40/0", &[]), "division by zero");
    GAME.ignores(&["RQG<=", "RQG>=40", "RES", "REST", "RSA-3", "RSA3+1"]);
}

#[test]
fn a_roll_gives_its_value_and_reads_in_english() {
    assert_eq!(GAME.english("RQG70", &[14]), "(1D100<=70) > 14 > Special");
    assert_eq!(GAME.roll("RQG70", &[14], |roll| roll.value().cloned()), Some(BigInt::from(14)));
}
