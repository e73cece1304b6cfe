use crate::harness::Game;

const GAME: Game = Game("Cthulhu7th");

#[test]
fn a_skill_roll_has_six_levels() {
    for (skill, dice, roll, level, flags) in [
        (64, [10, 1], 1, "クリティカル", "success critical"),
        (64, [1, 2], 12, "イクストリーム成功", "success"),
        (64, [3, 2], 32, "ハード成功", "success"),
        (64, [3, 3], 33, "レギュラー成功", "success"),
        (50, [9, 9], 99, "失敗", "failure"),
        (49, [9, 6], 96, "ファンブル", "failure fumble"),
        (120, [10, 10], 100, "ファンブル", "failure fumble"),
    ] {
        let text = format!(
            "(1D100<={skill}) ボーナス・ペナルティダイス[0] ＞ {roll} ＞ {roll} ＞ {level}"
        );
        GAME.check(&[(&format!("CC<={skill}"), &dice, &text, flags)]);
    }
}

#[test]
fn a_bonus_keeps_the_lowest_reading_and_a_penalty_the_highest() {
    GAME.check(&[
        ("CC+1", &[10, 7, 10], "(1D100) ボーナス・ペナルティダイス[1] ＞ 100, 70 ＞ 70", ""),
        ("CC-1", &[10, 7, 4], "(1D100) ボーナス・ペナルティダイス[-1] ＞ 4, 74 ＞ 74", ""),
        ("CC0<=0H", &[58], "(1D100) ＞ 58", ""),
    ]);
    assert_eq!(GAME.english("CC-101<=40", &[]), "Bonus dice must be from -100 to 100.");
}

#[test]
fn a_difficulty_reduces_the_skill_and_merges_the_successes() {
    for (command, dice, text) in [
        ("CC<=75R", [10, 2], "(1D100<=75) Bonus/penalty dice[0] > 2 > 2 > Success"),
        ("CC<=75H", [9, 6], "(1D100<=37) Bonus/penalty dice[0] > 96 > 96 > Fumble"),
        ("CC<=75E", [1, 6], "(1D100<=15) Bonus/penalty dice[0] > 16 > 16 > Failure"),
        ("CC<=75C", [10, 1], "(1D100<=0) Bonus/penalty dice[0] > 1 > 1 > Critical"),
    ] {
        assert_eq!(GAME.english(command, &dice), text);
    }
    assert_eq!(GAME.refusal("CC2<=0E", &[]), "a difficulty needs a skill of 1 or more");
    GAME.ignores(&["CC<=20+5", "CCB<=40", "FAR(5,50)", "FAR(5,50,99,1,R,4,4)", "PHONE"]);
}

#[test]
fn a_combined_roll_is_flagged_only_when_both_skills_agree() {
    GAME.check(&[
        ("CBR(64,20)", &[1], "(1d100<=64,20) ＞ 1[クリティカル,クリティカル] ＞ 成功", "success"),
        ("CBR(64,20)", &[21], "(1d100<=64,20) ＞ 21[ハード成功,失敗] ＞ 部分的成功", ""),
        ("CBR(64,20)", &[97], "(1d100<=64,20) ＞ 97[失敗,ファンブル] ＞ 失敗", "failure"),
    ]);
}

#[test]
fn automatic_fire_loses_bonus_dice_and_then_grows_harder() {
    let dice = [4, 2, 5, 1, 1, 10, 9, 10, 1, 2, 3, 10, 10, 10, 7, 10, 10, 10, 1];
    let text = "ボーナス・ペナルティダイス[-1]\n\
        1回目: ＞ 45, 25 ＞ レギュラー成功　（2発が命中、0発が貫通）\n\
        2回目: ＞ 19, 19, 9 ＞ ハード成功　（2発が命中、0発が貫通）\n\
        【難易度がハードに変更】\n\
        3回目: ＞ 3, 13, 23 ＞ ハード成功　（2発が命中、0発が貫通）\n\
        【難易度がイクストリームに変更】\n\
        4回目: ＞ 7, 7, 7 ＞ イクストリーム成功　（3発が命中、2発が貫通）\n\
        【難易度がクリティカルに変更】\n\
        5回目: ＞ 1, 1, 1 ＞ クリティカル　（1発が命中、0発が貫通）\n\
        ＞ 10発が通常命中、2発が貫通、残弾0発";
    GAME.check(&[("FAR(21,55,99,-1)", &dice, text, "")]);
}

#[test]
fn a_jam_ends_the_fire_and_spends_nothing() {
    let text = "Bonus/penalty dice[0]\n\
        Volley 1: 80 > Regular success (jammed)\n\
        > 0 hit, 0 impaled, 9 left";
    assert_eq!(GAME.english("FAR(9,85,80)", &[8, 10]), text);
}

#[test]
fn arguments_out_of_range_are_put_right_with_a_notice() {
    let text = "Rounds are cut to the limit of 100.\n\
        Volleys are cut to 6 rounds, the most at this skill.\n\
        The malfunction number's minus sign is ignored.\n\
        Bonus/penalty dice[-2]\n\
        Volley 1: 75, 15, 25 > Failure (0 hit, 0 impaled)\n\
        [Fire ceases after Regular difficulty, as chosen]\n\
        > 0 hit, 0 impaled, 94 left";
    assert_eq!(GAME.english("FAR(250,62,-99,-2,r,9)", &[7, 1, 2, 5]), text);
    let raised = GAME.english("FAR(3,62,99,H,2)", &[4, 4]);
    assert!(raised.starts_with("Volleys are raised to the minimum of 3 rounds.\n"), "{raised}");
}

#[test]
fn arguments_past_repair_give_only_the_first_complaint() {
    for (command, text) in [
        ("FAR(0,0,99,3,,0)", "A volley needs at least one round."),
        ("FAR(0,0,99,3)", "There must be at least one round to fire."),
        ("FAR(500,0,99,3)", "The skill must be 1 or more."),
        ("FAR(500,40,99,3)", "Bonus dice must be from -2 to 2."),
    ] {
        assert_eq!(GAME.english(command, &[]), text);
    }
}

#[test]
fn each_table_command_rolls_its_own_table() {
    GAME.check(&[
        (
            "BMR",
            &[6, 4],
            "狂気の発作（リアルタイム）(6) ＞ 気を失って倒れる。(1D10＞4ラウンド)",
            "",
        ),
        (
            "BMS",
            &[8, 2],
            "狂気の発作（サマリー）(8) ＞ 目を覚ますと、はるか遠くにいる。(1D10＞2時間)",
            "",
        ),
        ("FCL", &[1], "キャスティング・ロール失敗(小)表(1) ＞ 目が利かなくなる。", ""),
        ("FCM", &[2], "キャスティング・ロール失敗(大)表(2) ＞ 雷が落ちる。", ""),
        ("PH", &[83], "恐怖症表(83) ＞ 恐れるもの：月", ""),
    ]);
    assert_eq!(GAME.english("MA", &[23]), "Manias(23) > Obsessed with maps");
}
