use crate::harness::Game;

const GAME: Game = Game("BattleTech");

#[test]
#[rustfmt::skip]
fn each_attack_has_a_line_and_the_last_sums_them_up() {
    GAME.check(&[
        ("BT4>=8", &[3, 4], "7[3,4]>=8 ＞ 外れ\n ＞ 0回命中", "failure"),
        ("2BT4L+1>=8", &[3, 4, 2, 2, 5, 5, 6, 6], "\
            8[3,4+1]>=8 ＞ 命中 ＞ [4] 左腕 4点\n\
            11[5,5+1]>=8 ＞ 命中 ＞ [12] 頭 4点\n \
            ＞ 2回命中 命中箇所：頭(1回) 4点 ／ 左腕(1回) 4点 ＞ 合計ダメージ 8点", "success"),
        ("PPCCL+3-1>=2*3", &[2, 2, 3], "\
            6[2,2+2]>=6 ＞ 命中 ＞ [3] 右脚 10点\n \
            ＞ 1回命中 命中箇所：右脚(1回) 10点 ＞ 合計ダメージ 10点", "success"),
    ]);
}

#[test]
#[rustfmt::skip]
fn short_range_missiles_strike_together_and_long_range_in_fives() {
    GAME.check(&[
        ("SRM4RU>=3", &[1, 2, 3, 4, 3], "\
            3[1,2]>=3 ＞ 命中 ＞ [3] 胴中央 [7] 6点\n \
            ＞ 1回命中 命中箇所：胴中央(1回) 6点 ＞ 合計ダメージ 6点", "success"),
        ("LRM15LL>=3", &[1, 2, 4, 5, 1, 2, 3], "\
            3[1,2]>=3 ＞ 命中 ＞ [9] 12点 [1] 左脚 5点 [2] 左脚 5点 [3] 左脚 2点\n \
            ＞ 1回命中 命中箇所：左脚(3回) 12点 ＞ 合計ダメージ 12点", "success"),
    ]);
}

#[test]
fn a_critical_roll_is_summed_up_only_from_eight() {
    let attack = |critical: u32| GAME.english("BT5>=2", &[1, 1, 1, 1, 4, critical]);
    let opening = "2[1,1]>=2 > Hit > [2] Centre torso (critical) 5 damage";
    let summary = " > Hits: 1. Locations: Centre torso (x1) 5 damage";
    assert_eq!(attack(3), format!("{opening} > [7] No critical hit\n{summary} > Total damage 5"));
    assert_eq!(
        attack(4),
        format!("{opening} > [8] 1 critical hit\n{summary}, 1 critical hit > Total damage 5")
    );
}

#[test]
#[rustfmt::skip]
fn wounds_raise_the_target_to_stay_conscious() {
    GAME.check(&[
        ("CD2", &[1, 4], "CD2 ＞ (2D6>=5) ＞ 5[1,4] ＞ 5 ＞ 成功", "success"),
        ("CD4", &[5, 4], "CD4 ＞ (2D6>=10) ＞ 9[5,4] ＞ 9 ＞ 失敗", "failure"),
        ("SCD6", &[], "CD6 ＞ 死亡", "secret failure fumble"),
    ]);
}

#[test]
fn an_attack_needs_a_target_and_no_negative_number() {
    GAME.ignores(&["BT5", "BT5-1>=7", "PPC-1>=7", "PPC>=-1", "PPC>7", "CD8"]);
}

#[test]
fn an_unknown_launcher_is_noticed_only_when_it_hits() {
    assert_eq!(GAME.english("SRM3>=7", &[1, 2]), "3[1,2]>=7 > Miss\n > Hits: 0");
    assert_eq!(GAME.refusal("SRM3>=7", &[5, 2]), "unsupported command");
}
