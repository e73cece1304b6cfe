use crate::harness::Game;

const GAME: Game = Game("Cthulhu");

#[test]
fn the_b_commands_widen_criticals_and_fumbles_to_five_faces() {
    GAME.check(&[
        ("CC<=45", &[1], "(1D100<=45) ＞ 1 ＞ 決定的成功/スペシャル", "success critical"),
        ("CC<=45", &[5], "(1D100<=45) ＞ 5 ＞ スペシャル", "success"),
        ("CC<=45", &[10], "(1D100<=45) ＞ 10 ＞ 成功", "success"),
        ("CC<=45", &[96], "(1D100<=45) ＞ 96 ＞ 失敗", "failure"),
        ("CC<=130", &[100], "(1D100<=130) ＞ 100 ＞ 致命的失敗", "failure fumble"),
        ("CCB<=19", &[5], "(1D100<=19) ＞ 5 ＞ 決定的成功", "success critical"),
        ("CCB<=45", &[96], "(1D100<=45) ＞ 96 ＞ 致命的失敗", "failure fumble"),
        ("CCB<=97", &[96], "(1D100<=97) ＞ 96 ＞ 成功", "success"),
    ]);
}

#[test]
fn a_skill_that_is_missing_or_senseless_leaves_a_plain_roll() {
    for command in ["CC", "CCB90", "CC<=4-9", "CC<=4.5", "CC<=4/0", "CC<=4+"] {
        GAME.check(&[(command, &[95], "(1D100) ＞ 95", "")]);
    }
    GAME.ignores(&["CC>=40", "CCTV", "RES+2", "CBR(40)"]);
}

#[test]
fn a_malfunction_overrides_the_grade() {
    GAME.check(&[
        ("CC(85)<=90", &[84], "(1D100<=90) 故障ナンバー[85] ＞ 84 ＞ 成功", "success"),
        ("CC(85)<=90", &[85], "(1D100<=90) 故障ナンバー[85] ＞ 85 ＞ 故障", "failure"),
        (
            "CCB85<=90",
            &[97],
            "(1D100<=90) 故障ナンバー[85] ＞ 97 ＞ 致命的失敗/故障",
            "failure fumble",
        ),
    ]);
}

#[test]
fn resistance_is_automatic_from_a_difference_of_ten() {
    GAME.check(&[
        ("RES(4-14)", &[], "(1d100<=0) ＞ 自動失敗", "failure"),
        ("RES(5-14)", &[6], "(1d100<=5) ＞ 6 ＞ 失敗", "failure"),
        ("RESB(14-5)", &[96], "(1d100<=95) ＞ 96 ＞ 致命的失敗", "failure fumble"),
        ("RES(14-4)", &[], "(1d100<=100) ＞ 自動成功", "success"),
    ]);
}

#[test]
fn a_combined_roll_succeeds_if_either_skill_does() {
    GAME.check(&[
        ("CBR(65,20)", &[13], "(1d100<=65,20) ＞ 13[スペシャル,成功] ＞ 成功", "success"),
        ("CBR(65,20)", &[66], "(1d100<=65,20) ＞ 66[失敗,失敗] ＞ 失敗", "failure"),
        (
            "CBRB(99,20)",
            &[97],
            "(1d100<=99,20) ＞ 97[成功,致命的失敗] ＞ 部分的成功",
            "success fumble",
        ),
    ]);
    let english = "(1d100<=65,20) > 21[Success,Failure] > Partial success";
    assert_eq!(GAME.english("CBR(65,20)", &[21]), english);
}
