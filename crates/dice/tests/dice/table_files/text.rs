//! BCDice's text format.

use delvekit_dice::Language;
use delvekit_dice::table::file::{Place, read_text};

use super::{assert_starts, outline, roll};

fn fault(text: &str) -> String {
    read_text(text).unwrap_err().to_string()
}

#[test]
fn an_entry_is_trimmed_and_may_hold_line_breaks_and_colons() {
    let table = read_text("朝食表\u{2028}1d2\n2: 粥\\n12:30まで \n1:[[パン]]").unwrap();
    assert_eq!(roll(&table, &[2]), "朝食表(2) ＞ 粥\n12:30まで");
    assert_eq!(roll(&table, &[1]), "朝食表(1) ＞ [[パン]]");
}

#[test]
fn the_first_of_two_lines_for_a_number_wins() {
    assert_eq!(outline(&read_text("T\n1D2\n1:a\n1:b\n2:c").unwrap()), "T 1D2 1..1=a 2..2=c");
}

#[test]
fn a_name_may_look_like_dice_or_a_row() {
    assert_eq!(outline(&read_text("2D6\n1D1\n1:a").unwrap()), "2D6 1D1 1..1=a");
    assert_eq!(outline(&read_text("1:x\n1D1\n1:a").unwrap()), "1:x 1D1 1..1=a");
}

#[test]
fn d66_has_three_orders_and_1d66_is_one_die() {
    let text = |dice| roll(&read_text(&format!("T\n{dice}\n1-66:x")).unwrap(), &[5, 2]);
    assert_eq!(["D66", "d66n", "D66D"].map(text), ["T(52) ＞ x"; 3]);
    assert_eq!(["D66A", "D66S"].map(text), ["T(25) ＞ x"; 2]);
    assert_eq!(text("1D66"), "T(5) ＞ x");
}

#[test]
fn a_fault_names_its_line() {
    assert_eq!(fault("T\n2D6\n2-5:a\n\n8-12:b"), "line 5: no row covers 6 to 7 on 2D6");
    assert_eq!(fault("T\n2D6\n2-7:a\n7-12:b"), "line 4: two rows cover 7 on 2D6");
    assert_eq!(fault("T\n2D6\n1:a\n2-12:b"), "line 3: 2D6 never rolls 1");
    assert_eq!(fault("T\n1D6"), "line 2: no row covers 1 to 6 on 1D6");
    assert_starts(&fault("T\n1D2\n1:a\n2 b"), "line 4: expected a roll, a colon and the text");
    assert_starts(&fault("T\n0D6\n1:a"), "line 2: `0D6` is not dice");
    assert_starts(&fault("T\n1:a"), "line 1: expected the table's name, and then");
    assert_starts(&fault(""), "there is no table");
}

#[test]
fn a_fault_reads_in_japanese_too() {
    let error = read_text("T\n2D6\n2-5:a\n8-12:b").unwrap_err();
    assert_eq!(error.place(), &Place::Line(4));
    assert_eq!(error.message(Language::Ja), "4行目: 2D6の出目6～7の行がありません");
}
