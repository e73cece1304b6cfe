//! Add dice and calc.

use delvekit_dice::BigInt;

use super::COMMON;

#[test]
fn a_comparison_gives_a_verdict_unless_its_target_is_unknown() {
    COMMON.check(&[
        ("2d8+1>=9", &[3, 5], "(2D8+1>=9) ＞ 8[3,5]+1 ＞ 9 ＞ 成功", "success"),
        ("2d8>2*4", &[3, 5], "(2D8>8) ＞ 8[3,5] ＞ 8 ＞ 失敗", "failure"),
        ("2d8<?", &[3, 5], "(2D8<?) ＞ 8[3,5] ＞ 8", ""),
    ]);
    assert_eq!(COMMON.english("2d8>=9", &[4, 5]), "(2D8>=9) > 9[4,5] > 9 > Success");
}

#[test]
fn a_run_of_signs_means_the_first_comparison_that_it_contains() {
    COMMON.check(&[
        ("d4=<2", &[2], "(1D4<=2) ＞ 2 ＞ 成功", "success"),
        ("d4<=>2", &[3], "(1D4<=2) ＞ 3 ＞ 失敗", "failure"),
        ("d4=!2", &[2], "(1D4<>2) ＞ 2 ＞ 失敗", "failure"),
        ("d4><2", &[1], "(1D4<2) ＞ 1 ＞ 成功", "success"),
        ("d4===2", &[2], "(1D4=2) ＞ 2 ＞ 成功", "success"),
    ]);
}

#[test]
fn only_one_bare_die_goes_without_its_working() {
    COMMON.check(&[
        ("d12", &[7], "(1D12) ＞ 7", ""),
        ("(2-5)d12", &[], "(-3D12) ＞ 0", ""),
        ("(d12)", &[7], "((1D12)) ＞ (7[7]) ＞ 7", ""),
        ("-d12", &[7], "(-1D12) ＞ -7[7] ＞ -7", ""),
        ("d12kh", &[7], "(1D12KH1) ＞ 7[7] ＞ 7", ""),
    ]);
}

#[test]
fn a_filter_shows_every_die_in_order_and_adds_some() {
    COMMON.check(&[
        ("3d8kh2", &[8, 1, 4], "(3D8KH2) ＞ 12[1,4,8] ＞ 12", ""),
        ("3d8min", &[8, 1, 4], "(3D8KL1) ＞ 1[1,4,8] ＞ 1", ""),
        ("3ddh", &[6, 1, 4], "(3D6DH1) ＞ 5[1,4,6] ＞ 5", ""),
        ("3d8dl(4+5)", &[8, 1, 4], "(3D8DL9) ＞ 0[1,4,8] ＞ 0", ""),
    ]);
}

#[test]
fn signs_merge_only_with_a_whole_term() {
    COMMON.check(&[
        ("+d4--2+-1", &[3], "(1D4+2-1) ＞ 3[3]+2-1 ＞ 4", ""),
        ("--d4+-2*-3", &[3], "(1D4+-2*-3) ＞ 3[3]+-2*-3 ＞ 9", ""),
        ("d8/2c+d8/4r", &[5, 6], "(1D8/2U+1D8/4R) ＞ 5[5]/2U+6[6]/4R ＞ 5", ""),
    ]);
}

#[test]
fn sixty_six_sides_are_two_dice() {
    COMMON.check(&[
        ("2d66", &[5, 1, 2, 3], "(2D66) ＞ 74[51,23] ＞ 74", ""),
        ("d(66)-1", &[5, 1], "(1D66-1) ＞ 51[51]-1 ＞ 50", ""),
        ("d66a", &[5, 1], "(D66A) ＞ 15", ""),
        ("d66d", &[1, 5], "(D66D) ＞ 51", ""),
    ]);
    COMMON.ignores(&["d66-1"]);
}

#[test]
fn dice_belong_on_the_left_and_nowhere_else() {
    COMMON.ignores(&["3+4", "d", "3>d6", "d6>d6", "(d4)d6", "2d(d4)", "4d6kh(d4)", "3dh1", "2d6)"]);
}

#[test]
fn numbers_may_be_of_any_size() {
    let total = COMMON.roll("d4*100000000000000000000", &[3], |roll| roll.value().cloned());
    assert_eq!(total, Some(BigInt::from(3 * 10_u128.pow(20))));
}

#[test]
fn calc_echoes_every_minus_and_no_idle_plus() {
    COMMON.check(&[
        ("c+07--9/2u", &[], "c(7--9/2C) ＞ 11", ""),
        ("C(3*+4)", &[], "c(3*4) ＞ 12", ""),
        ("c--(5)", &[], "c(--(5)) ＞ 5", ""),
        ("c(1)+(2)", &[], "c((1)+(2)) ＞ 3", ""),
    ]);
    assert_eq!(COMMON.english("c8/0", &[]), "c(8/0) > division by zero");
}
