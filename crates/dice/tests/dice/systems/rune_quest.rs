use crate::harness::Game;

const GAME: Game = Game("RuneQuest");

#[test]
fn a_d100_under_a_rating_is_graded() {
    GAME.check(&[
        ("1D100<=50", &[3], "(1D100<=50) ＞ 3 ＞ 決定的成功", "success critical"),
        ("1D100<=50", &[10], "(1D100<=50) ＞ 10 ＞ 効果的成功", "success"),
        ("1D100<=50", &[50], "(1D100<=50) ＞ 50 ＞ 成功", "success"),
        ("1D100<=50", &[97], "(1D100<=50) ＞ 97 ＞ 失敗", "failure"),
        ("1D100<=50", &[98], "(1D100<=50) ＞ 98 ＞ 致命的失敗", "failure fumble"),
        ("1D100<=4", &[1], "(1D100<=4) ＞ 1 ＞ 決定的成功", "success critical"),
    ]);
}

#[test]
fn modifiers_count_towards_a_fumble() {
    let text = "(1D100+30<=140) ＞ 70[70]+30 ＞ 100 ＞ 致命的失敗";
    GAME.check(&[("1D100+30<=140", &[70], text, "failure fumble")]);
}

#[test]
fn other_checks_are_only_compared() {
    GAME.check(&[
        ("1D100<50", &[1], "(1D100<50) ＞ 1 ＞ 成功", "success"),
        ("1D100<=?", &[1], "(1D100<=?) ＞ 1", ""),
        ("2D6<=50", &[1, 1], "(2D6<=50) ＞ 2[1,1] ＞ 2 ＞ 成功", "success"),
    ]);
}
