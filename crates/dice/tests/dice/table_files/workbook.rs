//! xlsx files.

use std::io::{Cursor, Read, Write};

use delvekit_dice::table::file;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{assert_starts, read, roll};

/// A sheet whose cells have `|` between them. Numbers are stored as numbers.
pub(super) fn sheet(name: &str, rows: &[&str]) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name(name).unwrap();
    for (line, row) in rows.iter().zip(0..) {
        for (text, column) in line.split('|').zip(0..) {
            match text.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, text).unwrap(),
            };
        }
    }
    sheet
}

pub(super) fn book(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut book = Workbook::new();
    for sheet in sheets {
        book.push_worksheet(sheet);
    }
    book.save_to_buffer().unwrap()
}

/// The same workbook with its parts changed by `edit`, which is given each one's name.
pub(super) fn repacked(book: &[u8], mut edit: impl FnMut(&str, &mut Vec<u8>)) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(book)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let (mut part, mut bytes) = (old.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        let name = String::from_utf8_lossy(part.name_raw());
        edit(&name, &mut bytes);
        new.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        new.write_all(&bytes).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn each_sheet_with_rolls_is_a_table_and_they_may_chain() {
    let bytes = book([
        sheet("Notes", &["Roll when the party rests"]),
        sheet("Loot", &["d6|Result", "1-5|Dust", "6|[[Gems]]"]),
        sheet("Gems", &["1|Opal", "2|100"]),
    ]);
    assert_eq!(read("a.xlsx", &bytes), "Loot 1D6 1..5=Dust 6..6=Gems\nGems 1D2 1..1=Opal 2..2=100");
    let tables = file::read("a.xlsx", &bytes).unwrap();
    assert_eq!(roll(&tables[0], &[6, 1]), "Loot(6) ＞ Gems(1) ＞ Opal");
}

#[test]
fn titles_margins_and_empty_rows_change_nothing() {
    let rows = ["", "|Our tables", "", "|ｄ１００|Result", "|01|a", "", "|２～９５|b", "|96–00|c"];
    assert_eq!(read("a.xlsx", book([sheet("T", &rows)])), "T 1D100 1..1=a 2..95=b 96..100=c");
}

#[test]
fn a_date_cell_is_explained_by_sheet_and_cell() {
    let mut loot = sheet("Loot", &["|d6|Result", "||Dust", "|4..6|Gold"]);
    let date = ExcelDateTime::from_ymd(2026, 1, 3).unwrap();
    loot.write_with_format(1, 1, &date, &Format::new().set_num_format("d-mmm")).unwrap();
    let fault = read("a.xlsx", book([loot]));
    assert_starts(&fault, "a.xlsx, sheet `Loot`, cell B2: `2026-01-03` is a date, which is what");
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let mut loot = sheet("Loot", &["1|Dust"]);
    loot.write(1_048_575, 16_383, "stray").unwrap();
    let fault = read("a.xlsx", book([loot]));
    assert_eq!(fault, "a.xlsx, sheet `Loot`, cell A1048576: expected a roll for this row");
}

#[test]
fn a_workbook_is_at_most_64_mebibytes_unpacked() {
    let padded = repacked(&book([sheet("T", &["1|a"])]), |name, bytes| {
        if name.ends_with("sheet1.xml") {
            bytes.resize(64 << 20, b' ');
        }
    });
    assert_starts(&read("a.xlsx", padded), "a.xlsx: a workbook is at most 64 MiB unpacked");
}

#[test]
fn a_shared_text_counts_for_every_cell_that_shows_it() {
    let row = format!("1|{}", "x".repeat(32_000));
    let bytes = book([sheet("T", &[row.as_str(); 2100])]);
    assert_starts(&read("a.xlsx", bytes), "a.xlsx: a workbook is at most 64 MiB unpacked");
}

#[test]
fn a_damaged_or_older_workbook_asks_to_be_saved_again() {
    for bytes in [&book([sheet("T", &["1|a"])])[..200], b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"] {
        assert_starts(&read("a.xlsx", bytes), "a.xlsx: the workbook cannot be read; save it again");
    }
}

/// Under a merged title, with a merged result, three number formats and a hidden tab.
const LOOT: &str =
    "Loot 1D4 1..1=Dust, Magic: 30% 2..2=Dust, Magic: 12 3..3=Dust, Magic: 12.5% 4..4=Épée & 盾";
pub(super) const OTHER_FORMATS: [&[u8]; 2] =
    [include_bytes!("books/loot.xls"), include_bytes!("books/loot.ods")];

fn loot() -> Worksheet {
    let mut loot = sheet("Loot", &["", "d4|Result|Magic", "1", "2", "3", "4|Épée & 盾"]);
    loot.merge_range(0, 0, 0, 2, "Our loot", &Format::new()).unwrap();
    loot.merge_range(2, 1, 4, 1, "Dust", &Format::new()).unwrap();
    for (row, number, format) in [(2, 0.3, "0%"), (3, 12.0, "0.0_%"), (4, 0.125, "0.0 %")] {
        loot.write_with_format(row, 2, number, &Format::new().set_num_format(format)).unwrap();
    }
    loot
}

#[test]
fn each_format_reads_as_it_is_shown() {
    let mut old = sheet("Old", &["1|stale"]);
    old.set_hidden(true);
    assert_eq!(read("a", book([loot(), old])), LOOT);
    assert_eq!(OTHER_FORMATS.map(|bytes| read("a", bytes)), [LOOT; 2]);
}

#[test]
fn a_formula_with_no_saved_value_is_refused_by_cell() {
    let mut with_nought = loot();
    with_nought.write_formula(5, 1, "B3").unwrap();
    let with_nought = book([with_nought]);
    let with_none = repacked(&with_nought, |_, bytes| {
        *bytes = String::from_utf8_lossy(bytes).replace("</f><v>0</v>", "</f><v/>").into();
    });
    let (xls, ods) =
        (include_bytes!("books/uncalculated.xls"), include_bytes!("books/uncalculated.ods"));
    for bytes in [&with_nought[..], &with_none, xls, ods] {
        assert_starts(
            &read("a", bytes),
            "a, sheet `Loot`, cell B6: this formula has no saved value",
        );
    }
}

#[test]
fn a_cell_that_is_only_made_wider_is_read_once() {
    let mut wide = sheet("T", &["d1", "1"]);
    wide.merge_range(0, 1, 0, 3, "Find", &Format::new()).unwrap();
    wide.merge_range(1, 1, 1, 3, "Dust", &Format::new()).unwrap();
    assert_eq!(read("a.xlsx", book([wide])), "T 1D1 1..1=Dust");
}

#[test]
fn a_repeated_cell_counts_for_every_place_that_shows_it() {
    let bytes = repacked(OTHER_FORMATS[1], |name, bytes| {
        if name == "content.xml" {
            let repeated = r#"<table:table-row table:number-rows-repeated="999999999">"#;
            *bytes = String::from_utf8_lossy(bytes).replace("<table:table-row>", repeated).into();
        }
    });
    assert_starts(&read("a.ods", bytes), "a.ods: a workbook is at most 64 MiB unpacked");
}
