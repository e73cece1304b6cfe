//! Lookups in spreadsheets, and the columns of a creature that go with them.

use delvekit_pack::{Diagnostics, Pack, PackSource, SheetFormat};
use rust_xlsxwriter::Workbook;

use crate::support::{HEAD, assert_passes};

const LISTS: &str = "list = { element = ['fire', 'deep_water'], cover = ['half', 'total'] }";
const CHART: &str = "lookup,fire,deep_water\nfire,,0.5\ndeep_water,2,0\ndefault,1\n";
const CHART_HOLDS: &str = "chart(fire, fire) == 1 and chart(fire, deep_water) == 0.5 \
    and chart(deep_water, fire) == 2 and chart(deep_water, deep_water) == 0";

/// A pack of one file more, with a test of `holds`.
fn with(name: &str, bytes: &[u8], holds: &str) -> Result<Pack, Diagnostics> {
    let test = format!(
        "creature.man = {{}}
        test.it = {{ left = ['man'], right = ['man'], steps = [{{ expect = '{holds}' }}] }}"
    );
    let rules = format!("{HEAD}{LISTS}\n{test}");
    Pack::load(PackSource::from_files([
        ("pack.toml".into(), rules.into()),
        (name.into(), bytes.into()),
    ])?)
}

#[track_caller]
fn assert_gives(text: &str, holds: &str) {
    let pack = with("chart.csv", text.as_bytes(), holds).unwrap_or_else(|it| panic!("{it}"));
    assert_passes(&pack);
    assert_eq!(pack.unread_sheets(), []);
}

#[test]
fn a_chart_is_the_lookup_that_its_sheet_is_named_after() {
    assert_gives(CHART, CHART_HOLDS);
}

#[test]
fn a_chart_reads_the_same_as_people_keep_it() {
    let kept = "Type chart;;\r\n\r\nNotes;Lookup;Fire;Deep Water;Average;# old\r\nweak;FIRE;;½×;0,75;3\r\n\
        ;# ice;4;4\r\n;;;\r\n;Deep water;×2;0,0;1\r\n;Default;;1\r\n;Sum;2;0,5\r\n;Last changed in May";
    assert_gives(kept, CHART_HOLDS);
}

#[test]
fn a_lone_column_holds_values_whatever_its_heading() {
    assert_gives("lookup,Total\n1,40\n5,\n10,200", "chart(0) == 0 and chart(7) == 40");
    assert_gives("lookup,value\nhalf,2\nTotal,5", "chart(half) == 2 and chart(total) == 5");
    assert_gives("lookup,fire\n-1.5,50%", "chart(-1) == 50 and chart(-2) == 0");
}

#[test]
fn a_blank_cell_along_numbers_gives_the_entry_before_it() {
    assert_gives(
        "lookup,1,3,5\nfire,,2,\ndefault,9",
        "chart(fire, 2) == 9 and chart(fire, 6) == 2",
    );
}

#[test]
fn a_corner_can_name_its_lookup_so_that_a_sheet_holds_several() {
    let several = "lookup.Vigour,value\n1,40\n\nStrides\nLookup: long stride,1,5\nhalf,2,3";
    assert_gives(several, "Vigour(2) == 40 and long_stride(half, 6) == 3");
}

#[test]
fn a_tab_of_a_workbook_is_a_chart() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Life by level").unwrap();
    sheet.write_row(1, 1, ["Lookup", "Life"]).unwrap().write_row(2, 1, [1.0, 1.125]).unwrap();
    let pack = with("book.xlsx", &workbook.save_to_buffer().unwrap(), "life_by_level(3) == 1.125");
    assert_passes(&pack.unwrap());
}

#[test]
fn the_keys_can_be_in_any_column_under_a_corner_in_capitals() {
    assert_gives(
        "XP,LOOKUP.NEEDS,NOTES\n40,1,Lookup: page 3\n90,5",
        "needs(2) == 40 and needs(5) == 90",
    );
}

#[test]
fn the_word_in_a_search_box_or_a_result_makes_no_chart() {
    let table = with("a.csv", b"Weight,Outcome\n3,Lookup\n1,Lookout", "true").unwrap();
    assert_eq!(table.export(SheetFormat::Csv).unwrap().pop().unwrap().0, "tables.csv");
    assert_gives("Lookup:,wolf\n\nid,might\nman,7", "left1.might == 7");
}

#[test]
fn what_is_wrong_in_a_chart_is_one_fault_at_its_cell() {
    let cases = [
        ("lookup,fier,deep_water\nfire,1,2\ndeep_water,3,4", "B1", "did you mean `fire`?"),
        ("lookup,fire,deep_water\nfier,1,2\nfire,1", "A2", "did you mean `fire`?"),
        ("lookup,fire,Fire\nfire,1,2", "C1", "has a column already"),
        ("lookup,value\nfire,1\nFire,2", "A3", "has a row already"),
        ("lookup,value\n1,1\n,2", "B3", "has no key"),
        ("lookup,value\n1,1,5\n2,2,5", "C2", "has no heading"),
        ("lookup,value\n1,lots\n9,9", "B2", "number"),
        ("lookup,value\n1,1/2\n9,9", "B2", "is a date"),
        ("lookup,value\n1,1.200\n9,9", "B2", "could be 1200 or 1.200"),
        ("lookup,value\n1-4,7\n9,9", "A2", "a range"),
        ("lookup,value\n<5,7\n9,9", "A2", "`<5`"),
        ("lookup,1,2\ndefault,1,2\n1,1", "C2", "one default"),
        ("lookup,value\n1,1\nlookup,value\n1,2", "A4", "given twice"),
    ];
    for (text, cell, cause) in cases {
        let shown = with("a.csv", text.as_bytes(), "true").unwrap_err().to_string();
        assert!(shown.contains(&format!("a.csv, cell {cell}")) && shown.contains(cause), "{shown}");
        assert_eq!(shown.matches("error:").count(), 1, "{shown}");
    }
}

#[test]
fn a_save_carries_a_chart_without_its_notes() {
    let noted = "Private\nlookup,fire,deep_water,notes\nfire,,0.5,private\n#private,1\n\
        deep_water,2,0\ndefault,1\nprivate";
    let pack = with("chart.csv", noted.as_bytes(), CHART_HOLDS).unwrap();
    let saved = serde_json::to_string(&pack.source().portable()).unwrap();
    assert!(!saved.contains("rivate"), "{saved}");
    assert_passes(&Pack::load(serde_json::from_str(&saved).unwrap()).unwrap());
}

#[test]
fn lookups_are_exported_as_charts_and_come_back_whole() {
    let toml = "lookup.chart = { name = 'Chart', fire.deep_water = 0.5, deep_water = { deep_water = 0, fire = 2 }, default = 1 }
        lookup.Mood = { '-2' = 1.125, 3 = -4 }
        lookup.narrow.half.fire = 7";
    let holds = format!("{CHART_HOLDS} and Mood(0) == 1.125 and narrow(half, fire) == 7");
    let pack = with("a.toml", toml.as_bytes(), &holds).unwrap();
    let (name, bytes) = pack.export(SheetFormat::Csv).unwrap().pop().unwrap();
    assert_eq!(
        String::from_utf8(bytes.clone()).unwrap(),
        "\u{feff}lookup.chart,fire,deep_water\nname,Chart,\nfire,,0.5\ndeep_water,2,0\ndefault,1,\n,,\n\
         lookup.Mood,value,\n-2,1.1250,\n3,-4,\n,,\nlookup.narrow,fire,default\nhalf,7,\n"
    );
    assert_passes(&with(&name, &bytes, &holds).unwrap());
}

#[test]
fn a_creature_takes_its_types_its_window_and_dice_from_a_sheet() {
    let sheet = "Creature,Is,Weight window,Max life,Might\nman,\"fire, half\",3,3d1 + 2,2D1-1";
    assert_gives(
        sheet,
        "has(left1, fire) and has(left1, half) and left1.life == 5 and left1.might == 1",
    );
    let (_, bytes) = with("a.csv", sheet.as_bytes(), "true")
        .unwrap()
        .export(SheetFormat::Csv)
        .unwrap()
        .remove(0);
    assert_eq!(
        String::from_utf8(bytes).unwrap(),
        "\u{feff}creature,like,is,weight_window,max_life,might\nman,,\"fire, half\",3,3d1 + 2,2D1-1\n"
    );
}
