use crate::harness::Game;

const GAME: Game = Game("MetalHead");

#[test]
#[rustfmt::skip]
fn extreme_rolls_are_absolute_only_in_the_usual_direction() {
    GAME.check(&[
        ("ar+1>=15", &[6, 6], "(2D6+1>=15) ＞ 12[6,6]+1 ＞ 13 ＞ 絶対成功", "success critical"),
        ("SAR>=?", &[1, 1], "(2D6>=?) ＞ 2[1,1] ＞ 2 ＞ 絶対失敗", "secret failure fumble"),
        ("AR<=4", &[6, 6], "(2D6<=4) ＞ 12[6,6] ＞ 12 ＞ 失敗", "failure"),
        ("SR<=3", &[5], "(1D100<=3) ＞ 5 ＞ 絶対成功", "success critical"),
        ("SR<=3", &[6], "(1D100<=3) ＞ 6 ＞ 失敗", "failure"),
        ("SSR<=120", &[96], "(1D100<=120) ＞ 96 ＞ 絶対失敗", "secret failure fumble"),
    ]);
}

#[test]
#[rustfmt::skip]
fn the_last_digit_grades_a_hit() {
    GAME.check(&[
        ("HR<=30+5", &[35], "(1D100<=35) ＞ 35 ＞ 成功", ""),
        ("HR<=35", &[31], "(1D100<=35) ＞ 31 ＞ 成功（クリティカル）", ""),
        ("HR<=35", &[20], "(1D100<=35) ＞ 20 ＞ 失敗（アクシデント）", ""),
        ("HR<=35", &[41], "(1D100<=35) ＞ 41 ＞ 失敗", ""),
        ("HR<=35+", &[2], "(1D100<=0) ＞ 2 ＞ 失敗", ""),
    ]);
    assert_eq!(GAME.refusal("HR<=35/0U", &[]), "division by zero");
}

#[test]
#[rustfmt::skip]
fn the_combat_result_chart_moves_off_ones_and_zeros() {
    GAME.check(&[
        ("CRCB35", &[], "戦闘結果チャート ＞ 35 ＞ 耐久レベル(SUV)[B] ＞ 部位[脚部] ： 損傷種別[LW]", ""),
        ("CRCB036", &[], "戦闘結果チャート ＞ 036 ＞ 耐久レベル(SUV)[B] ＞ 部位[胴部] ： 損傷種別[MW]", ""),
        ("CRCG40", &[], "戦闘結果チャート ＞ 40 ＞ 39 ＞ 耐久レベル(SUV)[G] ＞ 部位[頭部] ： 損傷種別[K]", ""),
        ("CRCS1", &[], "戦闘結果チャート ＞ 1 ＞ 2 ＞ 耐久レベル(SUV)[S] ＞ 部位[腕部] ： 損傷種別[N]", ""),
        ("CRCM111", &[], "戦闘結果チャート ＞ 111 ＞ 112 ＞ 耐物 ＞ HP[8]", ""),
    ]);
}

#[test]
fn a_bad_number_or_level_is_explained() {
    assert_eq!(
        GAME.english("CRCZ0", &[]),
        "Combat result chart > 0 > The number must be 1 or more"
    );
    assert_eq!(
        GAME.english("CRCZ21", &[]),
        "Combat result chart > 21 > Survival level (SUV) [Z] > The level is S, A to G, or M"
    );
    GAME.ignores(&["CRCA", "CRCA+1", "ACT", "HR<="]);
}

#[test]
fn a_chart_gives_its_roll_as_a_part() {
    GAME.check(&[("ACS", &[6], "アクシデントチャート（格闘） ＞ 6 ＞ 武器を取り落とす", "")]);
}
