use crate::harness::Game;

const FIRST: Game = Game("SwordWorld");
const SECOND: Game = Game("SwordWorld2.0");
const LATEST: Game = Game("SwordWorld2.5");

#[test]
#[rustfmt::skip]
fn a_rating_is_rolled_again_on_a_critical() {
    FIRST.check(&[
        ("K15", &[2, 6], "KeyNo.15c[10] ＞ 2D:[2,6]=8 ＞ 5", ""),
        ("k30+4@9", &[4, 5, 2, 4], "KeyNo.30c[9]+4 ＞ 2D:[4,5 2,4]=9,6 ＞ 9,6+4 ＞ 1回転 ＞ 19", "critical"),
        ("K15[11]", &[5, 6, 1, 1], "KeyNo.15c[11] ＞ 2D:[5,6 1,1]=11,2 ＞ 7,** ＞ 1回転 ＞ 7", "critical"),
        ("K100@99", &[6, 6], "KeyNo.100 ＞ 2D:[6,6]=12 ＞ 30", ""),
        ("SK15+9", &[1, 1], "KeyNo.15c[10]+9 ＞ 2D:[1,1]=2 ＞ ** ＞ 自動的失敗", "secret fumble"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_modifier_rounds_up_unless_it_is_in_parentheses() {
    FIRST.check(&[
        ("K15+7/2", &[1, 2], "KeyNo.15c[10]+4 ＞ 2D:[1,2]=3 ＞ 1+4 ＞ 5", ""),
        ("K15+(7/2)", &[1, 2], "KeyNo.15c[10]+3 ＞ 2D:[1,2]=3 ＞ 1+3 ＞ 4", ""),
    ]);
    assert_eq!(FIRST.refusal("K15+7/0", &[]), "division by zero");
}

#[test]
#[rustfmt::skip]
fn a_scale_rounds_up_and_is_followed_by_its_own_modifier() {
    LATEST.check(&[
        ("HK30", &[3, 4], "KeyNo.30 ＞ 2D:[3,4]=7 ＞ 7/2 ＞ 4", ""),
        ("K30H+1+2", &[3, 4], "KeyNo.30+2 ＞ 2D:[3,4]=7 ＞ (7+2)/2+1 ＞ 6", ""),
        ("OHK30OH-1", &[3, 4], "KeyNo.30 ＞ 2D:[3,4]=7 ＞ 7*1.5-1 ＞ 10", ""),
        ("DBK30", &[3, 4], "KeyNo.30c[10] ＞ 2D:[3,4]=7 ＞ 7*2 ＞ 14", ""),
        ("K30DB+5H+1", &[3, 4], "KeyNo.30 ＞ 2D:[3,4]=7 ＞ 7/2+1 ＞ 5", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_dollar_changes_only_the_first_roll() {
    LATEST.check(&[
        ("K15$11", &[1, 1, 1, 3], "KeyNo.15c[10]m[11] ＞ 2D:[1,1 1,3]=11,4 ＞ 7,2 ＞ 1回転 ＞ 9", "critical"),
        ("K15$+2", &[4, 4, 4, 4], "KeyNo.15c[10]m[+2] ＞ 2D:[4,4 4,4]=10,8 ＞ 6,5 ＞ 1回転 ＞ 11", "critical"),
        ("K15$+2", &[1, 1], "KeyNo.15c[10]m[+2] ＞ 2D:[1,1]=2 ＞ ** ＞ 自動的失敗", "fumble"),
        ("K15$-1#3", &[1, 2], "KeyNo.15c[10]m[-1]a[+3] ＞ 2D:[1,2]=2 ＞ ** ＞ 自動的失敗", "fumble"),
        ("K15@13$~+1", &[5, 5], "KeyNo.15m[~+1] ＞ 2D:[5,5]=11 ＞ 7", ""),
        ("K15@13$~+1", &[5, 6], "KeyNo.15m[~+1] ＞ 2D:[5,6]=11 ＞ 7", ""),
        ("K15$0", &[2, 3], "KeyNo.15c[10] ＞ 2D:[2,3]=5 ＞ 3", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn later_editions_bend_the_dice_and_the_key() {
    LATEST.check(&[
        ("K30R5", &[5, 5, 3, 4], "KeyNo.30c[10]r[5] ＞ 2D:[5,5 3,4]=10,7 ＞ 10,8 ＞ 1回転 ＞ 18", "critical"),
        ("K30R90", &[5, 5, 3, 4], "KeyNo.30c[10]r[90] ＞ 2D:[5,5 3,4]=10,7 ＞ 10,19 ＞ 1回転 ＞ 29", "critical"),
        ("K15GF", &[3], "KeyNo.15c[10]gf ＞ 2D:[3,3]=6 ＞ 4", ""),
        ("K15SF9", &[4, 1], "KeyNo.15c[10]sf[6] ＞ 2D:[4,6 1,6]=10,7 ＞ 6,4 ＞ 1回転 ＞ 10", "critical"),
        ("K15TF5", &[5, 1, 2], "KeyNo.15c[10]tf[5] ＞ 2D:[5,5 1,2]=10,3 ＞ 6,1 ＞ 1回転 ＞ 7", "critical"),
        ("K15#1AD3", &[4, 5, 2, 2], "KeyNo.15c[10]ad[3]a[+1] ＞ 2D:[4,5 2,2]=10,5 ＞ 6,3+3*1 ＞ 1回転 ＞ 12", "critical"),
        ("K15SZ3SZ5", &[2, 3], "KeyNo.15c[10]sz[5] ＞ 2D:[2,3]=5 ＞ 0", ""),
    ]);
}

#[test]
fn an_edition_knows_nothing_of_later_ones() {
    FIRST.ignores(&["K15R5", "K15GF", "K15SF3", "GR", "FT", "2D6@10"]);
    SECOND.ignores(&["OHK15", "K15#1", "K15AD1", "K15SZ4", "K15$~+1", "ABT", "Dru[1,2,3]"]);
}

#[test]
fn an_option_is_given_only_once() {
    LATEST.ignores(&["K15@9[9]", "K15+1@9+1", "K15$3$+1", "K15GFTF2", "K15HH", "HK15DB"]);
}

#[test]
fn impossible_keys_and_critical_values_are_explained() {
    assert_eq!(LATEST.english("K101@1", &[]), "The key is at most 100");
    assert_eq!(LATEST.english("K15@2", &[]), "The critical value must be 3 or more");
    assert_eq!(LATEST.english("K15@7SF5#1", &[]), "The critical value must be 8 or more");
    assert_eq!(LATEST.english("2D@2", &[]), "(2D6@2) > The critical value must be 3 or more");
    assert_eq!(LATEST.refusal("K15#99999999999999999999", &[]), "a number is too large");
}

#[test]
#[rustfmt::skip]
fn doubles_decide_a_check_whatever_its_target() {
    FIRST.check(&[
        ("2D6>=20", &[6, 6], "(2D6>=20) ＞ 12[6,6] ＞ 12 ＞ 自動的成功", "success critical"),
        ("2D6+9>=?", &[1, 1], "(2D6+9>=?) ＞ 2[1,1]+9 ＞ 11 ＞ 自動的失敗", "failure fumble"),
        ("1D100<=50", &[2], "(1D100<=50) ＞ 2 ＞ 成功", "success"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_transcendent_check_adds_pairs_while_they_are_critical() {
    SECOND.check(&[
        ("2D@9", &[4, 5, 6, 4, 1, 2], "(2D6@9) ＞ 22[4,5][6,4][1,2] ＞ 22", ""),
        ("2D6@9+29>=30", &[4, 5, 1, 2], "(2D6@9+29>=30) ＞ 12[4,5][1,2]+29 ＞ 41 ＞ 超成功", "success"),
        ("2D6@9+28>=30", &[4, 5, 1, 2], "(2D6@9+28>=30) ＞ 12[4,5][1,2]+28 ＞ 40 ＞ 成功", "success"),
        ("2D6@9+40>=30", &[4, 4], "(2D6@9+40>=30) ＞ 8[4,4]+40 ＞ 48 ＞ 成功", "success"),
        ("2D6@9>8", &[4, 4], "(2D6@9>8) ＞ 8[4,4] ＞ 8 ＞ 失敗", "failure"),
        ("2D6@9+9>8", &[1, 1], "(2D6@9+9>8) ＞ 2[1,1]+9 ＞ 11 ＞ 自動的失敗", "failure fumble"),
    ]);
    SECOND.ignores(&["2D6+1@9", "2D6@+9", "2D6@9<=5"]);
}

#[test]
fn growth_offers_one_ability_on_doubles() {
    SECOND.check(&[("Gr2", &[6, 1, 3, 3], "[6,1]->(精神力 or 器用度) | [3,3]->(筋力)", "")]);
    SECOND.ignores(&["GR0", "great"]);
}

#[test]
#[rustfmt::skip]
fn druids_and_bibliomancers_have_rolls_of_their_own() {
    LATEST.check(&[
        ("Dru[1,04,8]+2", &[3, 3], "(Dru[1,04,8]+2) ＞ 2D[3,3]=6 ＞ 1+2 ＞ 3", ""),
        ("Dru[1,4,8]>=5", &[4, 5], "(Dru[1,4,8]) ＞ 2D[4,5]=9 ＞ 4 ＞ 4", ""),
        ("Dru[1,4,8]", &[4, 6], "(Dru[1,4,8]) ＞ 2D[4,6]=10 ＞ 8 ＞ 8", ""),
        ("Bib[12]", &[6, 6], "(Bib[12]) ＞ 12[6,6] ＞ 12 ＞ 特殊失敗", "failure fumble"),
        ("Bib[5]", &[6, 6], "(Bib[5]) ＞ 12[6,6] ＞ 12 ＞ 自動的成功", "success critical"),
        ("Bib[5]+3>=9", &[2, 4], "(Bib[5]+3>=9) ＞ 6[2,4]+3 ＞ 9 ＞ 成功", "success"),
        ("Bib[5]=6", &[2, 4], "(Bib[5]==6) ＞ 6[2,4] ＞ 6", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn two_abyss_curses_roll_for_their_subject() {
    LATEST.check(&[
        ("ABT", &[1, 6], "アビスカース表(16) ＞ 防護点-2", ""),
        ("ABT", &[1, 4, 4, 3], "アビスカース表(14) ＞ ある分類の敵に与えるダメージ-2\nアビスカース分類決定表(43) ＞ 妖精", ""),
        ("ABT", &[2, 5, 5, 3], "アビスカース表(25) ＞ ある属性から受けるダメージ+2\nアビスカース属性決定表(53) ＞ 炎", ""),
        ("AABT", &[6, 6], "追加アビスカース表(66) ＞ 出目の7は6になる", ""),
    ]);
}

#[test]
fn a_rating_has_a_value_and_reads_in_english() {
    let text = "KeyNo.15c[10]+2 > 2D:[5,5 2,3]=10,5 > 6,3+2 > Critical x1 > 11";
    assert_eq!(FIRST.english("K15+2", &[5, 5, 2, 3]), text);
    assert_eq!(FIRST.roll("K15+2", &[5, 5, 2, 3], |roll| roll.value().cloned()), Some(11.into()));
    assert_eq!(FIRST.roll("K15+2", &[1, 1], |roll| roll.value().cloned()), Some(0.into()));
}
