use crate::harness::Game;

const GAME: Game = Game("Emoklore");

#[test]
fn a_one_adds_a_success_and_a_ten_takes_one_away() {
    GAME.check(&[
        ("2DM<=4", &[10, 5], "(2DM<=4) ＞ [10, 5] ＞ -1 ＞ 成功数-1 ファンブル", "failure fumble"),
        ("DM<=10", &[10], "(1DM<=10) ＞ [10] ＞ 0 ＞ 成功数0 失敗", "failure"),
        ("DM<=0", &[1], "(1DM<=0) ＞ [1] ＞ 1 ＞ 成功数1 成功", "success"),
        ("2DM<=4", &[4, 1], "(2DM<=4) ＞ [4, 1] ＞ 3 ＞ 成功数3 トリプル", "success critical"),
    ]);
}

#[test]
fn ten_successes_are_a_catastrophe() {
    assert!(GAME.japanese("5DM<=4", &[1, 1, 1, 1, 2]).ends_with("成功数9 ミラクル"));
    assert!(GAME.english("5DM<=4", &[1; 5]).ends_with("> 10 > Successes: 10, Catastrophe"));
}

#[test]
fn the_command_is_echoed_where_the_pool_was_worked_out() {
    for (command, dice, start) in [
        ("01DM<=06", &[9][..], "(1DM<=6) ＞ [9]"),
        ("DM<=-2", &[9], "(1DM<=-2) ＞ [9]"),
        ("5/2DM<=3+3", &[9, 9], "(5/2DM<=3+3) ＞ (2DM<=6) ＞ [9, 9]"),
        ("3DM<=6E-2", &[9], "(3DM<=6E-2) ＞ (1DM<=6) ＞ [9]"),
        ("2DA5", &[9, 9], "(2DA5) ＞ (2DM<=7) ＞ [9, 9]"),
        ("bda5+1", &[9, 9], "(BDA5+1) ＞ (2DM<=5) ＞ [9, 9]"),
    ] {
        GAME.check(&[(command, dice, &format!("{start} ＞ 0 ＞ 成功数0 失敗"), "failure")]);
    }
}

#[test]
fn a_pool_needs_from_one_to_two_hundred_dice() {
    GAME.check(&[("S0DA5", &[], "(0DA5) ＞ ダイス数が0以下 ＞ 確定失敗", "secret failure fumble")]);
    assert_eq!(GAME.refusal("201DM<=5", &[]), "at most 200 dice are rolled at once");
    GAME.ignores(&["2DM<=5+", "2DM<=5/0", "2DM>=5", "DA5-1", "DAY"]);
}
