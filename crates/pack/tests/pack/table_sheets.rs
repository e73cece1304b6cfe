//! A pack's roll tables, in sheets and documents as people write them.

use delvekit_pack::{Diagnostics, Pack, PackSource, SheetFormat};
use rust_xlsxwriter::{Format, Workbook};

const RULES: &str = r#"
pack = { id = "trial", format = 1 }
stat.max_life.default = 10
pool.life.max = "max_life"
battle.vital = "life"
"#;

fn with(files: &[(&str, &[u8])]) -> Result<Pack, Diagnostics> {
    let files = files.iter().copied().chain([("pack.toml", RULES.as_bytes())]);
    Pack::load(PackSource::from_files(files.map(|(name, bytes)| (name.into(), bytes.into())))?)
}

/// The exported rows, which must be the same from what a save holds of the pack.
fn rows(files: &[(&str, &[u8])]) -> String {
    let export = |pack: &Pack| {
        let (_, bytes) = pack.export(SheetFormat::Csv).unwrap().remove(0);
        Vec::from_iter(String::from_utf8(bytes).unwrap().lines().skip(1)).join(" ")
    };
    let pack = with(files).unwrap();
    let saved = pack.source().portable();
    assert_eq!(saved.portable(), saved);
    assert_eq!(export(&Pack::load(saved).unwrap()), export(&pack));
    export(&pack)
}

fn fault(name: &str, bytes: &[u8]) -> String {
    with(&[(name, bytes)]).unwrap_err().to_string()
}

#[test]
fn a_table_reads_in_any_layout_and_format() {
    for (name, text) in [
        ("sky.csv", "ID,Text,Weight,Notes\n1,Rain,3,needs art\n2,+1 Sun,1,"),
        ("sky.csv", "Our sky (d4)\nFrom,To,Weather\n1,3,Rain\n4,4,+1 Sun"),
        ("sky.csv", "d4,Terrain,d4,Terrain\n3 or less,Rain,4+,+1 Sun"),
        ("sky.csv", "Roll,Result\n1-3,Rain\n4,+1 Sun"),
        ("tables/sky.md", "# Weather\nd4|Result\n-|-\n1-3|Rain\n4|+1 Sun"),
        ("tables/sky.txt", "d4 Weather\n1-3 Rain\n4 +1 Sun"),
        (
            "tables/sky.json",
            r#"{"results": [{"range": [1, 3], "text": "Rain"}, {"range": [4, 4], "text": "+1 Sun"}]}"#,
        ),
    ] {
        let files = [(name, text.as_bytes()), ("tables/README.md", b"- Ask\n- Wait")];
        assert_eq!(rows(&files), "sky,1D4,1..3,Rain sky,1D4,4,'+1 Sun", "{text}");
    }
}

#[test]
fn tables_of_one_sheet_go_by_their_titles() {
    let text = b"Open sky\nd1,Result\n1,Rain\n\nDeep sea\nd2,Result\n1-2,Calm";
    assert_eq!(rows(&[("a.csv", text)]), "open_sky,1D1,1,Rain deep_sea,1D2,1..2,Calm");
}

#[test]
fn dice_in_toml_are_not_guessed_again() {
    let files: [(_, &[u8]); 2] =
        [("a.toml", b"table.sky.dice = 'd4'"), ("sky.csv", b"Roll,Text\n0..4,Rain\n5+,Sun")];
    assert_eq!(rows(&files), "sky,d4,0..4,Rain sky,d4,5,Sun");
}

#[test]
fn guessed_dice_get_a_warning() {
    let is_warned = |text: &[u8]| {
        let warnings = with(&[("a.csv", text)]).unwrap().warnings();
        warnings.iter().any(|it| it.message().contains("2D6 is guessed"))
    };
    assert!(is_warned(b"Roll,Text\n2-12,x") && !is_warned(b"2d6,Text\n2-12,x"));
}

#[test]
fn a_doubtful_table_is_refused_by_cell() {
    for (text, cell, cause) in [
        ("d2,Result\n1,x\n2,", "A3", "this row has no text"),
        ("Roll,Result\n01-50,x\n51-95,y", "A3", "no row covers 96 to 100"),
        ("Text,Chance\nx,50%\ny,40%", "B2", "add up to 90%"),
    ] {
        let shown = fault("a.csv", text.as_bytes());
        assert!(shown.contains(&format!("a.csv, cell {cell}")) && shown.contains(cause), "{shown}");
    }
}

#[test]
fn a_list_of_gear_or_of_limits_is_passed_over_with_the_reason() {
    for (text, cause) in [
        ("Item,Weight\nrope,3 lb\nlamp,2", "row 2: `3 lb` is not a clear weight"),
        ("Stat,Min,Max\nmight,3,18\nluck,1,20", "two rows cover 3 to 18"),
    ] {
        let unread = with(&[("a.csv", text.as_bytes())]).unwrap().unread_sheets();
        assert!(unread[0].hint().unwrap().contains(cause), "{unread:?}");
    }
}

#[test]
fn a_sheet_in_one_of_the_first_saves_keeps_the_rows_that_it_had() {
    let text = b"Notes,d2,Text\n,1-2,Rain\n#old,3,Gone";
    let files = [("pack.toml".into(), RULES.into()), ("a.csv".into(), text.into())];
    let mut saved = serde_json::to_value(PackSource::from_files(files).unwrap()).unwrap();
    saved["layers"][1]["sheets"][0].as_object_mut().unwrap().remove("form").unwrap();
    let pack = Pack::load(serde_json::from_value(saved).unwrap()).unwrap();
    let (_, bytes) = pack.export(SheetFormat::Csv).unwrap().remove(0);
    assert_eq!(
        Vec::from_iter(String::from_utf8(bytes).unwrap().lines().skip(1)),
        ["a,1D2,1..2,Rain"]
    );
    assert_eq!(rows(&[("a.csv", text)]), "a,1D2,1..2,Rain a,1D2,3,Gone");
}

#[test]
fn a_workbook_gives_what_its_shown_cells_hold() {
    let book = |formula: Option<&str>| {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet();
        sheet.write_row(0, 0, ["Creature", "Max life"]).unwrap();
        sheet.write_column(1, 0, ["wolf", "rat", "bat"]).unwrap();
        sheet.merge_range(1, 1, 2, 1, "7", &Format::new()).unwrap();
        sheet.write_with_format(3, 1, 12, &Format::new().set_num_format("0.0_%")).unwrap();
        if let Some(formula) = formula {
            sheet.write_formula(3, 1, formula).unwrap();
        }
        let old = book.add_worksheet().set_hidden(true);
        old.write_row(0, 0, ["Creature", "Max life"]).unwrap().write(1, 0, "wolf").unwrap();
        book.save_to_buffer().unwrap()
    };
    assert_eq!(rows(&[("a.xlsx", &book(None))]), "wolf,,7 rat,,7 bat,,12");
    let shown = fault("a.xlsx", &book(Some("B2*2")));
    assert!(shown.contains("B4") && shown.contains("no saved value"), "{shown}");
}
