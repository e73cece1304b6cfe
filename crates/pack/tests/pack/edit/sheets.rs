//! Edits to values that a sheet holds.

use delvekit_pack::edit::Refusal;
use serde_json::json;

use super::{Files, RULES, path};

const BEASTS: &str = "\u{feff}Beasts of the wood\r\nCreature;Name;Max life;Might;Skills\r\n\
    wolf;\"Wolf; grey\";12;2,5;strike\r\n\r\nogre; Ogre ;70\r\n";

fn with_beasts() -> Files {
    Files::of([("rules.toml", RULES), ("beasts.csv", BEASTS)])
}

#[test]
fn a_cell_of_a_csv_file_is_rewritten_and_no_other_byte() {
    let cases = [
        ("wolf.stats.max_life", json!(15), (";12;", ";15;")),
        ("wolf.stats.might", json!(3.5), ("2,5", "3,5")),
        ("wolf.skills.1", json!("strike"), ("strike", "strike, strike")),
        ("ogre.name", json!("=a \"big\" one"), ("Ogre", "\"'=a \"\"big\"\" one\"")),
        ("ogre.skills", json!(["strike"]), (";70", ";70;;strike")),
    ];
    for (at, value, (old, new)) in cases {
        let (mut files, at) = (with_beasts(), format!("creature.{at}"));
        files.set(&at, value.clone()).assert_loads();
        assert_eq!(
            (files.text("beasts.csv"), files.text("rules.toml")),
            (&*BEASTS.replace(old, new), RULES)
        );
        let page = files.manuscript().page(&path(&at)).unwrap();
        assert_eq!(page.value.pointer(&format!("/{}", path(&at)[2..].join("/"))), Some(&value));
    }
}

#[test]
fn a_key_with_no_column_goes_to_the_toml_and_a_deleted_row_takes_it_along() {
    let mut files = with_beasts();
    files
        .set("creature.ogre.size", json!(2))
        .assert_has("[creature.ogre]\nsize = 2\n")
        .assert_loads();
    files.remove("creature.ogre").unwrap();
    let rest = BEASTS.replace("ogre; Ogre ;70\r\n", "");
    assert_eq!((files.text("beasts.csv"), files.text("rules.toml")), (&*rest, RULES));
}

#[test]
fn a_rename_reaches_the_ids_the_lists_and_the_headings_of_a_sheet() {
    let mut files = with_beasts();
    for (at, to) in
        [("creature.wolf", "warg"), ("skill.strike", "bite"), ("stat.max_life", "vigour")]
    {
        files.rename(at, to).unwrap().assert_loads();
    }
    let wanted =
        BEASTS.replace("wolf;", "warg;").replace("strike", "bite").replace("Max life", "vigour");
    assert_eq!(files.text("beasts.csv"), wanted);
}

#[test]
fn a_value_in_a_workbook_says_where_it_is() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let tab = workbook.add_worksheet().set_name("Wood").unwrap();
    tab.write_row(0, 0, ["creature", "might"]).unwrap().write_row(1, 0, ["wolf", "2"]).unwrap();
    let mut files = Files::of([
        ("rules.toml", RULES.into()),
        ("beasts.xlsx", workbook.save_to_buffer().unwrap()),
    ]);
    let at = path("creature.wolf.stats.might");
    let borrowed = json!(files.manuscript().page(&at).unwrap().borrowed);
    assert_eq!(
        borrowed,
        json!([{ "path": at, "from": "workbook", "name": "beasts.xlsx, Wood!B2" }])
    );
    let refusal = files.edit(json!({ "do": "set", "path": at, "value": 3 })).unwrap_err();
    assert_eq!(refusal, Refusal::InSheet("beasts.xlsx, Wood!B2".into()));
}
