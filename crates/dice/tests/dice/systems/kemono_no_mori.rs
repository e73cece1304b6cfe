use crate::harness::Game;

const GAME: Game = Game("KemonoNoMori");

#[test]
#[rustfmt::skip]
fn only_an_action_check_earns_a_degree_for_each_ten() {
    GAME.check(&[
        ("KA25-2", &[10], "(1D12<=23) ＞ 10 ＞ 成功（成功度+3）", "success"),
        ("KC23", &[10], "(1D12<=23) ＞ 10 ＞ 成功（成功度+1）", "success"),
        ("KA4", &[5], "(1D12<=4) ＞ 5 ＞ 失敗", "failure"),
    ]);
}

#[test]
#[rustfmt::skip]
fn eleven_and_twelve_ignore_the_target() {
    GAME.check(&[
        ("KA2", &[11], "(1D12<=2) ＞ 11 ＞ 大成功（成功度+1, 次の継続判定の目標値を10に変更）", "success critical"),
        ("KA30", &[12], "(1D12<=30) ＞ 12 ＞ 大失敗", "failure fumble"),
    ]);
}

#[test]
fn a_target_ends_at_a_comment_and_is_zero_if_malformed() {
    assert_eq!(GAME.english("KA6+1climb", &[7]), "(1D12<=7) > 7 > Success (degree +1)");
    assert_eq!(GAME.english("KA6+", &[1]), "(1D12<=0) > 1 > Failure");
    GAME.ignores(&["KA", "KA-3", "KB5"]);
}

#[test]
#[rustfmt::skip]
fn traps_and_escapes_roll_a_second_die() {
    GAME.check(&[
        ("CTR", &[11], "罠動作チェック(1D12) ＞ 11 ＞ 罠は作動しなかった", ""),
        ("CTR", &[12, 8], "罠動作チェック(1D12) ＞ 12 ＞ 罠が作動した ＞ 獲物表(8) ＞ 大型動物が捕れた", ""),
        ("EET", &[4, 9], "逃走体験表(4) ＞ 【絆】を2点失う (再登場: 9時間後)", ""),
    ]);
}

#[test]
fn a_table_that_starts_with_s_is_not_secret() {
    GAME.check(&[
        ("SPT", &[7], "蜘蛛部位表(7) ＞ 右第三脚部", ""),
        ("SRWT", &[8], "ランダム天気表(8) ＞ 強風", "secret"),
    ]);
}
