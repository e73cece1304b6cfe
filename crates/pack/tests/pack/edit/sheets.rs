//! Edits to values that a sheet holds.

use std::collections::BTreeSet;

use delvekit_pack::edit::{Refusal, copy_of_bundled};
use delvekit_pack::{Pack, SheetFormat};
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
        ("ogre.name.en", json!("=a \"big\" one"), (" Ogre ", "\"'=a \"\"big\"\" one\"")),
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
fn a_key_with_no_column_gets_one_and_a_deleted_row_takes_its_toml_along() {
    let mut files = with_beasts();
    files.set("creature.ogre.size", json!(2)).assert_loads();
    let widened = BEASTS.replace("Skills", "Skills;size.cells");
    assert_eq!(files.text("beasts.csv"), widened.replace(";70", ";70;;;2"));
    files.0.insert("rules.toml".into(), format!("{RULES}\n[creature.ogre]\nplans = true\n").into());
    files.set("creature.ogre.plans", json!(false)).assert_has("plans = false");
    files.remove("creature.ogre").unwrap();
    let rest = widened.replace("ogre; Ogre ;70\r\n", "");
    assert_eq!((files.text("beasts.csv"), files.text("rules.toml")), (&*rest, RULES));
}

const SKILLS: &str = "\
Skill,Like,Cost (life),Target,Target side,actions.1.do,actions.1.attack,actions.1.amount,actions.2.do,actions.2.amount
smite,,1,,enemy,damage,blow,5,heal,2
echo,smite
rest,,,self,,,,,heal,3
";

fn with_skills() -> Files {
    Files::of([("rules.toml", RULES), ("skills.csv", SKILLS)])
}

#[test]
fn a_skill_is_edited_in_the_columns_of_its_row() {
    let set = |at: &str, value| json!({ "do": "set", "path": path(&format!("skill.{at}")), "value": value });
    let remove = |at: &str| json!({ "do": "remove", "path": path(&format!("skill.{at}")) });
    let swap = json!({ "do": "swap", "path": path("skill.smite.actions"), "places": [0, 1] });
    let create =
        json!({ "do": "create", "path": path("skill.nap"), "value": { "cost": { "life": 2 } } });
    let cases = [
        (set("smite.actions.0.amount", json!("1/2")), "", ("blow,5", "blow,(1/2)")),
        (set("smite.cost.life", json!(1.125)), "", ("smite,,1,", "smite,,1.1250,")),
        (set("smite.target", json!("self")), "", (",,enemy", ",self,")),
        (set("rest.target", json!({ "side": "ally" })), "", ("self,,", ",ally,")),
        (set("rest.actions.0.amount", json!(4)), "", ("self,,,,,heal,3", "self,,heal,,4,,")),
        (
            set("echo.actions.1.amount", json!(9)),
            "",
            ("echo,smite", "echo,smite,,,,damage,blow,5,heal,9"),
        ),
        (set("echo.like", json!("rest")), "", ("echo,smite", "echo,rest")),
        (set("smite.cooldown", json!(2)), ",cooldown", ("heal,2", "heal,2,2")),
        (
            set("smite.actions.2", json!({ "do": "skip_turn" })),
            ",actions.3.do",
            ("heal,2", "heal,2,skip_turn"),
        ),
        (remove("smite.cost.life"), "", ("smite,,1,", "smite,,,")),
        (remove("smite.actions.0"), "", ("damage,blow,5,heal,2", "heal,,2,,")),
        (remove("rest"), "", ("rest,,,self,,,,,heal,3\n", "")),
        (swap, ",actions.2.attack", ("damage,blow,5,heal,2", "heal,,2,damage,5,blow")),
        (create, "", ("heal,3\n", "heal,3\nnap,,2\n")),
    ];
    for (edit, added, (old, new)) in cases {
        let mut files = with_skills();
        files.edit(edit.clone()).unwrap().assert_loads();
        let wanted = SKILLS.replacen('\n', &format!("{added}\n"), 1).replace(old, new);
        assert_eq!(
            (files.text("skills.csv"), files.text("rules.toml")),
            (&*wanted, RULES),
            "{edit}"
        );
    }
}

#[test]
fn a_rename_reaches_a_part_of_a_heading() {
    let mut files = with_skills();
    files.rename("pool.life", "vigour").unwrap().assert_loads();
    files.rename("skill.smite", "zap").unwrap().assert_loads();
    assert_eq!(files.text("skills.csv"), SKILLS.replace("life", "vigour").replace("smite", "zap"));
}

#[test]
fn a_cell_that_cannot_be_read_outlasts_an_edit_beside_it_and_can_be_mended() {
    let mut files =
        Files::of([("rules.toml", RULES), ("skills.csv", &SKILLS.replace(",5,", ",1-3,"))]);
    files.set("skill.smite.actions.1.amount", json!(7)).assert_has("blow,1-3,heal,7");
    files.set("skill.smite.actions.0.amount", json!(3)).assert_has("blow,3,heal,7").assert_loads();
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

/// Each with its row's id and its heading, since the order of columns is of no account.
fn exported_cells(pack: &Pack) -> BTreeSet<[String; 3]> {
    let mut cells = BTreeSet::new();
    for (_, bytes) in pack.export(SheetFormat::Csv).unwrap() {
        let mut reader = csv::Reader::from_reader(&bytes[..]);
        let headings = reader.headers().unwrap().clone();
        for row in reader.records().map(Result::unwrap) {
            // TOML keeps the braces of a table that has lost its last key.
            let filled = headings.iter().zip(&row).filter(|it| !["", "{}"].contains(&it.1));
            cells.extend(filled.map(|(heading, text)| [&row[0], heading, text].map(str::to_owned)));
        }
    }
    cells
}

#[test]
fn an_edit_does_the_same_to_a_pack_that_has_moved_into_sheets() {
    let files = copy_of_bundled("saga", "own").unwrap();
    let written = Files(files.into_iter().map(|(name, text)| (name, text.into())).collect());
    let (pack, mut moved) = (written.manuscript().loaded().unwrap().clone(), written.clone());
    let done = pack.moved_to_sheets(SheetFormat::Csv, &|it| written.0.get(it).cloned()).unwrap();
    moved.0.extend(
        done.sheets.into_iter().chain(done.rewrites.into_iter().map(|it| (it.file, it.after))),
    );
    let mut numbers = pack.numbers();
    numbers.retain(|it| ["skill", "modifier", "item", "encounter"].contains(&&*path(&it.0)[0]));
    for (turn, (at, _)) in numbers.iter().step_by(numbers.len() / 12).enumerate() {
        let edit = match turn % 3 {
            0 => json!({ "do": "remove", "path": path(at) }),
            _ => json!({ "do": "set", "path": path(at), "value": turn % 3 }),
        };
        let [from_toml, from_sheets] = [&written, &moved].map(|files| {
            let after = files.clone().edit(edit.clone())?.manuscript();
            let sheets = after.loaded().map(exported_cells);
            Ok::<_, Refusal>(sheets.map_err(|it| it.as_slice()[0].message().to_owned()))
        });
        match (from_toml, from_sheets) {
            (Ok(Ok(one)), Ok(Ok(other))) => assert_eq!(&one ^ &other, BTreeSet::new(), "{edit}"),
            (one, other) => assert_eq!(one, other, "{edit}"),
        }
    }
}
