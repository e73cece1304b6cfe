use crate::harness::Game;

const GAME: Game = Game("DoubleCross");

#[test]
#[rustfmt::skip]
fn critical_dice_are_rolled_again_in_a_new_wave() {
    GAME.check(&[
        ("3DX", &[9, 2, 5], "(3DX10) ＞ 9[2,5,9] ＞ 9", ""),
        ("3DX@8+2", &[9, 2, 8, 8, 3, 1], "(3DX8+2) ＞ 10[2,8,9]+10[3,8]+1[1]+2 ＞ 23", "critical"),
        ("2DX11-1>=9", &[10, 4], "(2DX11-1>=9) ＞ 10[4,10]-1 ＞ 9 ＞ 成功", "success"),
        ("1DX+1@7>=14", &[7, 2], "(1DX7+1>=14) ＞ 10[7]+2[2]+1 ＞ 13 ＞ 失敗", "failure critical"),
    ]);
}

#[test]
#[rustfmt::skip]
fn all_ones_or_no_dice_fail_whatever_the_target() {
    GAME.check(&[
        ("2DX+9>=0", &[1, 1], "(2DX10+9>=0) ＞ 1[1,1]+9 ＞ 0 (ファンブル) ＞ 失敗", "failure fumble"),
        ("0DX+9", &[], "(0DX10+9) ＞ 自動失敗", "failure"),
    ]);
}

#[test]
fn a_pool_that_cannot_be_rolled_says_why() {
    assert_eq!(GAME.english("0DX@1", &[]), "(0DX1) > The critical value must be 2 or more");
    assert_eq!(GAME.refusal("201DX", &[]), "at most 200 dice are rolled at once");
    assert_eq!(GAME.refusal("200DX2", &[9; 10_001]), "one command rolls at most 10,000 dice");
    GAME.ignores(&["DX", "4DX8@8", "4DX<=9"]);
}

#[test]
#[rustfmt::skip]
fn a_circle_marks_the_emotion_that_shows() {
    GAME.check(&[
        ("ET", &[5, 6, 1], "感情表(5-6) ＞ ○好奇心(こうきしん) - 脅威(きょうい)", ""),
        ("ET", &[100, 95, 2], "感情表(100-95) ＞ 尽力(じんりょく) - ○憤懣(ふんまん)", ""),
    ]);
    assert_eq!(GAME.english("ET", &[40, 21, 2]), "Emotion table(40-21) > Friendship - ○Fear");
}

#[test]
fn dice_are_ten_sided_unless_they_say() {
    GAME.check(&[("2D", &[10, 7], "(2D10) ＞ 17[10,7] ＞ 17", "")]);
}
