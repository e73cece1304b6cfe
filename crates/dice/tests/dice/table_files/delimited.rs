//! CSV, and how a table is found among cells.

use delvekit_dice::table::file::grid;

use super::{assert_starts, read};

fn csv(text: &str) -> String {
    read("a.csv", text)
}

#[test]
fn dice_come_from_the_header_or_a_title() {
    assert_eq!(csv("d%,Result\n0-00,x"), "a 1D100 0..100=x");
    assert_eq!(csv("Roll (2d6),Damage 1d4\n1-12,x"), "a 2D6 1..12=x");
    assert_eq!(csv("天気表（２Ｄ６）\n出目,内容\n1-12,x"), "a 2D6 1..12=x");
}

#[test]
fn dice_are_inferred_from_the_span_of_the_rows() {
    assert_eq!(csv("1-7,x"), "a 1D7 1..7=x");
    assert_eq!(csv("3-18,x"), "a 3D6 3..18=x");
    assert_eq!(csv("11-36,x\n41-66,y"), "a D66 11..36=x 41..66=y");
    assert_eq!(csv("11-36,x\n44-66,y"), "a D66A 11..36=x 44..66=y");
    assert_starts(&csv("2-11,x"), "a.csv, line 1: rows for 2 to 11 do not tell the dice");
}

#[test]
fn a_lone_nought_is_the_top_face() {
    assert_eq!(csv("1-99,x\n0,y"), "a 1D100 1..99=x 100..100=y");
}

#[test]
fn the_text_column_comes_first_and_the_others_keep_their_headings() {
    assert_eq!(csv("Page,Result,Roll\n9,x,1-2"), "a 1D2 1..2=x, Page: 9");
    assert_eq!(csv("d2,Item,Price\n1-2,Rope,5 gp"), "a 1D2 1..2=Item: Rope, Price: 5 gp");
    assert_eq!(csv("1-2,Rope,5 gp"), "a 1D2 1..2=Rope, 5 gp");
}

#[test]
fn text_stays_as_typed() {
    assert_eq!(csv("1;Rain, heavy\n2;\"a;\n\"\"b\"\"\""), "a 1D2 1..1=Rain, heavy 2..2=a;\n\"b\"");
    assert_eq!(csv("1,\"Halt!\" he cries\n2,007"), "a 1D2 1..1=\"Halt!\" he cries 2..2=007");
}

#[test]
fn repeated_headers_and_closing_remarks_are_passed_over() {
    assert_eq!(csv("d2,Text\n1,x\nd2,Text\n2,y\nFrom page 9"), "a 1D2 1..1=x 2..2=y");
}

#[test]
fn a_range_that_became_a_date_is_explained() {
    for date in ["3-Jan", "Jan-03", "1月3日", "2026/1/3", "03/01/2026", "03.01.2026", "46025"] {
        assert_eq!(
            csv(&format!("{date},x\n4-6,y")),
            format!(
                "a.csv, line 1: `{date}` is a date, which is what Excel makes of a range such as \
                 `1-3`; retype it in the form `1..3`, or format the column as Text and then retype it"
            )
        );
    }
}

#[test]
fn a_fault_names_the_line_of_the_file() {
    assert_starts(&csv("1,\"x\ny\"\n\n\ntwo,z"), "a.csv, line 5: `two` is not a roll");
    assert_eq!(csv("1,x\n,y"), "a.csv, line 2: expected a roll for this row");
    assert_starts(&csv("1,x\n2,\"y\n3,z\n"), "a.csv, line 2: a quotation mark opens here");
    assert_starts(&csv("name,life\nrat,3"), "a.csv: there is no table");
}

#[test]
fn a_mistyped_first_roll_is_not_taken_for_the_header() {
    assert_starts(&csv("Roll,Result\nl,x\n2-12,y"), "a.csv, line 2: `l` is not a roll");
    assert_eq!(csv("Dice,2D6\nSum,Weather\n1-12,x"), "a 2D6 1..12=x");
}

#[test]
fn rolls_with_no_text_at_all_are_refused() {
    assert_eq!(csv("d2,Result\n1\n2"), "a.csv, line 2: expected text beside the rolls");
}

#[test]
fn a_grid_gives_filled_cells_with_their_positions() {
    let sheets = grid::read("beasts.csv", b"name;;life\n\nrat;;3").unwrap();
    let cells = sheets[0].rows().flatten().map(|it| (it.row(), it.column(), it.text()));
    assert_eq!(Vec::from_iter(cells), [(1, 1, "name"), (1, 3, "life"), (3, 1, "rat"), (3, 3, "3")]);
}
