//! What keeps a map from loading, and where the fault is shown.

use crate::support::load;

const PARTS: &str = "
tile.wall = { glyph = '#', blocks = ['move'] }
creature = { man = {}, ogre.size = 2 }
";

/// `»` stands just before what the only fault must point at.
#[track_caller]
fn assert_located(marked: &str, cause: &str) {
    let (before, _) = marked.split_once('»').unwrap();
    let line = before.split('\n').count();
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let Err(faults) = load(&(marked.replace('»', "") + "\n")) else {
        panic!("this loads:\n{marked}")
    };
    let [fault] = faults.as_slice() else { panic!("{marked}\ngave\n{faults}") };
    let told = format!("{} ({})", fault.message(), fault.hint().unwrap_or_default());
    assert!(told.contains(cause), "{marked}\ngave {told}");
    assert_eq!(fault.location(), Some(("pack.toml", line, column)), "{faults}");
}

fn drawn(map: &str) -> String {
    format!("{PARTS}[encounter.trial]\nright = ['man']\nmap = '''\n{map}\n'''")
}

/// An encounter on a map of 4 columns and 3 rows, with a wall at row 1, column 2.
fn with(keys: &str) -> String {
    format!("{PARTS}[encounter.trial]\nmap = '''\n. . . .\n. . # .\n. . . .\n'''\n{keys}")
}

#[test]
fn a_stray_letter_is_shown_where_it_is() {
    assert_located(&drawn(". . .\n. . .\n. »q ."), "`q` at row 2, column 1");
    assert_located(&drawn("»q . .\nq . ."), "`q` at row 0, column 0");
}

#[test]
fn indents_blank_lines_wide_letters_and_crlf_do_not_move_it() {
    assert_located(&drawn("  ...\n\n\t..»q"), "`q` at row 1, column 2");
    let wide = drawn("森　森　森\n森　森　»山");
    assert_located(&format!("tile.wood.glyph = '森'{wide}"), "`山` at row 1, column 2");
    assert_located(&drawn(". .\n. »q").replace('\n', "\r\n"), "`q` at row 1, column 1");
}

#[test]
fn each_stray_letter_is_a_fault_of_its_own() {
    let faults = load(&drawn("p . .\n. . q")).unwrap_err();
    let places = faults.as_slice().iter().map(|it| it.location().unwrap());
    assert_eq!(Vec::from_iter(places), [("pack.toml", 7, 1), ("pack.toml", 8, 5)]);
}

#[test]
fn the_odd_row_out_is_shown_where_it_differs() {
    assert_located(&drawn(". . .\n. . . ».\n. . ."), "row 1 of the map has 4 cells");
    assert_located(&drawn(". ».\n. . .\n. . ."), "row 0 of the map has 2 cells");
}

#[test]
fn a_map_is_at_most_64_by_64() {
    let row = ".".repeat(64);
    let rows = format!("{row}\n").repeat(64);
    load(&drawn(&rows)).unwrap();
    assert_located(&drawn(&format!("{rows}»{row}")), "at most 64 rows");
    assert_located(&drawn(&format!("{row}\n{row}».")), "at most 64 columns, and row 1");
}

#[test]
fn a_glyph_of_two_tiles_is_shown_where_it_is_drawn() {
    let text = format!("tile.fence.glyph = '#'{}", drawn(". .\n. »#"));
    assert_located(&text, "the glyph of both");
}

#[test]
fn a_unit_that_cannot_stand_there_is_told_by_row_and_column() {
    for (units, cause) in [
        ("{ creature = 'man', at = »[2, 1] }", "the `wall` at row 1, column 2"),
        ("{ creature = 'ogre', at = »[1, 0] }", "the `wall` at row 1, column 2"),
        ("{ creature = 'ogre', at = »[0, 2] }", "at row 2, column 0, a unit 2 cells across"),
        ("{ creature = 'man', at = »[4, 0] }", "columns 0 to 3 and rows 0 to 2"),
        (
            "{ creature = 'ogre', at = [0, 1] }, { creature = 'man', at = »[1, 2] }",
            "already at row 2, column 1",
        ),
    ] {
        assert_located(&with(&format!("right = [{units}]")), cause);
    }
}

#[test]
fn two_sides_cannot_start_on_one_cell() {
    let man = "[{ creature = 'man', at = [3, 0] }]";
    let faults = load(&with(&format!("left = {man}\nright = {man}"))).unwrap_err();
    assert!(faults.to_string().contains("already at row 0, column 3"), "{faults}");
}

#[test]
fn what_a_map_names_must_be_there() {
    for (keys, cause) in [
        ("places.gate = '»G'", "`G`"),
        ("places.gate = [[0, 0], »[0, 3]]", "columns 0 to 3 and rows 0 to 2"),
        ("legend.w = '»wal'", "did you mean `wall`?"),
        ("places.gate = [[0, 0]]\nwin = 'count(x in left where distance(x, »gait) == 0)'", "gait"),
        ("units = [{ creature = 'man', faction = '»rigth' }]", "did you mean `right`?"),
    ] {
        assert_located(&with(&format!("right = ['man']\n{keys}")), cause);
    }
}

#[test]
fn a_pack_adds_at_most_six_factions() {
    let six = String::from_iter((1..=6).map(|it| format!("faction.f{it} = {{}}\n")));
    load(&six).unwrap();
    assert_located(&format!("{six}faction.»f7 = {{}}"), "at most 8 factions");
}
