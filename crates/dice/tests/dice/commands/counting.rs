//! Barabara, reroll, upper and tally.

use super::COMMON;

#[test]
fn barabara_counts_successes_only_against_a_target() {
    COMMON.check(&[
        ("2b8+1b4>3", &[8, 3, 4], "(2B8+1B4>3) ＞ 8,3,4 ＞ 成功数2", ""),
        ("2b8", &[8, 3], "(2B8) ＞ 8,3", ""),
        ("0b8>3", &[], "(0B8>3) ＞  ＞ 成功数0", ""),
    ]);
    COMMON.ignores(&["2b8+1", "2b8>?"]);
    assert_eq!(COMMON.english("2b8>3", &[8, 3]), "(2B8>3) > 8,3 > 1 success");
}

#[test]
fn rerolls_wait_behind_the_groups_that_were_written() {
    let text = "(2R8+1R4[4]>=4) ＞ 7,1 + 4 + 2 + 3 ＞ 成功数2";
    COMMON.check(&[("2r8+1r4>=4", &[7, 1, 4, 2, 3], text, "")]);
}

#[test]
fn a_reroll_threshold_may_have_its_own_comparison() {
    COMMON.check(&[
        ("1r8>5@<2", &[1, 6], "(1R8[<2]>5) ＞ 1 + 6 ＞ 成功数1", ""),
        ("1r8[7]", &[7, 6], "(1R8[>=7]) ＞ 7 + 6 ＞ 成功数0", ""),
    ]);
    COMMON.ignores(&["1r8[7]>5@7"]);
}

#[test]
fn a_threshold_that_every_face_meets_is_explained() {
    for command in ["3r8", "3r8>=1", "3r8>0", "3r8<=8", "3r8+1r4<5", "3r8<>9"] {
        let text = COMMON.english(command, &[]);
        assert!(text.starts_with(&format!("{command} > Give a reroll threshold")), "{text}");
    }
    assert!(COMMON.english("3u8@1", &[]).starts_with("(3U8[1]) > That would explode"));
}

#[test]
fn rerolling_stops_after_ten_thousand_groups() {
    assert!(COMMON.japanese("1r1=1", &[1; 10_000]).ends_with("1 + 1 ＞ 成功数10000"));
}

#[test]
fn upper_adds_its_modifier_to_each_chain_and_once_to_the_total() {
    COMMON.check(&[
        ("2u8[7]+3", &[8, 7, 1, 5], "(2U8[7]+3) ＞ 16[8,7,1],5+3 ＞ 19/24(最大/合計)", ""),
        ("1u8+1u4+3>=6@7", &[2, 3], "(1U8+1U4[7]+3>=6) ＞ 2,3+3 ＞ 成功数1", ""),
        ("0u8[7]", &[], "(0U8[7]) ＞  ＞ /0(最大/合計)", ""),
    ]);
}

#[test]
fn the_value_is_the_count_of_successes_or_the_highest_chain() {
    let value = |command, dice| COMMON.roll(command, dice, |roll| roll.value().cloned());
    assert_eq!(value("3b8>=5", &[5, 4, 8]), Some(2.into()));
    assert_eq!(value("1r8>=5", &[5, 8, 1]), Some(2.into()));
    assert_eq!(value("2u8[8]-1", &[8, 2, 7]), Some(9.into()));
    assert_eq!(value("1b8", &[5]), None);
}

#[test]
fn a_tally_shows_missing_faces_only_with_z() {
    COMMON.check(&[
        ("3ty3", &[3, 1, 3], "(3TY3) ＞ 3,1,3 ＞ [1]×1, [3]×2", ""),
        ("3tz3", &[3, 1, 3], "(3TZ3) ＞ 3,1,3 ＞ [1]×1, [2]×0, [3]×2", ""),
        ("1ty20", &[20], "(1TY20) ＞ 20 ＞ [20]×1", ""),
    ]);
    assert_eq!(COMMON.english("1ty21", &[]), "(1TY21) > A tally takes dice of 1 to 20 sides");
}
