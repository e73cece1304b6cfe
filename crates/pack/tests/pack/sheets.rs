//! Packs with spreadsheets in them, and exporting those.

use delvekit_engine::{Game, Start};
use delvekit_pack::{Diagnostics, Pack, PackSource, SheetFormat};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

const RULES: &str = r#"
stat = { max_life.default = 10, Speed.decimals = 3, dodge = {} }
pool.life.max = "max_life"
battle.vital = "life"
skill = { bite = {}, howl = {} }
pack = { id = "trial", format = 1 }
"#;

const CLEAN: &str = "\
creature,name,skills,cycle,max_life,Speed,dodge
wolf,\"Wolf, grey\",\"bite, howl\",true,1200,1.5,30
rat,ネズミ,bite,,8,-0.25,
";

fn with(files: &[(&str, &[u8])]) -> Result<Pack, Diagnostics> {
    let files = files.iter().copied().chain([("pack.toml", RULES.as_bytes())]);
    let files = files.map(|(name, bytes)| (name.into(), bytes.into()));
    Pack::load(PackSource::from_files(files)?)
}

fn exported(pack: &Pack) -> String {
    let mut files = pack.export(SheetFormat::Csv).unwrap();
    files.retain(|(name, _)| name != "skills.csv");
    files.into_iter().map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect()
}

fn read(text: &str) -> String {
    exported(&with(&[("a.csv", text.as_bytes())]).unwrap())
}

fn fault(text: &str) -> String {
    with(&[("a.csv", text.as_bytes())]).unwrap_err().to_string()
}

#[test]
fn a_row_is_a_creature() {
    let bout = b"encounter.trial = { left = ['wolf'], right = ['rat'] }";
    let pack = with(&[("a.csv", CLEAN.as_bytes()), ("b.toml", bout)]).unwrap();
    let game = Game::new(pack.rules().clone(), &Start::Encounter("trial".into()), 1).unwrap().0;
    let stats =
        ["max_life", "Speed", "dodge"].map(|it| crate::support::stat(&game, it).to_string());
    assert_eq!(stats, ["1200", "1.5", "30"]);
    assert_eq!(crate::support::explain(&game, "right1", "Speed").value.to_string(), "-0.25");
    assert_eq!(game.seen().skills("left1".parse().unwrap()).count(), 2);
}

#[test]
fn every_ordinary_way_to_save_it_reads_the_same() {
    let european = "Monsters;;\r\nsecond draft\r\n\r\n ID ;Name (en);Skills;Cycle;Max Life;speed;Dodge (%);Notes\r\n\
        wolf;Wolf, grey;\"bite\nhowl\";WAHR;1.200;1,5;30 %;too strong?\r\n;;;\r\n# small fry\r\n\
        rat;ネス\u{3099}ミ;bite;;８;−0,25\r\nTotal;;;;1.208\r\n";
    assert_eq!(read(european), read(CLEAN));
    let tabbed = "creature\tname\tskills\tcycle\tMAXLIFE\tSpeed\tdodge\n\
        wolf\tWolf, grey\tbite; howl\tyes\t1,200\t1.50\t30%\nrat\tネズミ\tbite\t\t8\t-0.25\t\n";
    let utf16: Vec<_> =
        format!("\u{feff}{tabbed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], &encoding_rs::SHIFT_JIS.encode(tabbed).0] {
        assert_eq!(exported(&with(&[("a.tsv", bytes)]).unwrap()), read(CLEAN));
    }
}

fn workbook(fill: impl FnOnce(&mut rust_xlsxwriter::Worksheet)) -> Result<Pack, Diagnostics> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("_sums").unwrap().write_row(0, 0, ["id", "junk"]).unwrap();
    let sheet = workbook.add_worksheet().set_name("Beasts").unwrap();
    sheet.write_row(2, 1, ["Creature", "Dodge", "Speed"]).unwrap().write(3, 1, "wolf").unwrap();
    fill(sheet);
    with(&[("book.xlsx", &workbook.save_to_buffer().unwrap())])
}

#[test]
fn a_workbook_gives_the_numbers_that_it_shows() {
    let pack = workbook(|sheet| {
        sheet.write_with_format(3, 2, 0.07, &Format::new().set_num_format_index(9)).unwrap();
        sheet.write(3, 3, 1.1 + 0.025).unwrap();
    });
    assert_eq!(exported(&pack.unwrap()), read("creature,dodge,Speed\nwolf,7,1.125"));
}

#[test]
fn a_fault_in_a_workbook_names_its_sheet_and_cell() {
    let date = ExcelDateTime::from_ymd(2026, 1, 2).unwrap();
    let shown = workbook(|sheet| {
        drop(sheet.write_with_format(3, 3, date, &Format::new().set_num_format("d-mmm")))
    });
    let shown = shown.unwrap_err().to_string();
    assert!(
        shown.contains("this is a date") && shown.contains("book.xlsx, sheet `Beasts`, cell D4"),
        "{shown}"
    );
}

#[test]
fn what_is_wrong_or_in_doubt_is_refused_at_its_cell() {
    let cases = [
        ("id,max_life\nwolf,\"1,200\"", "B2", "could be 1200 or 1.200"),
        ("id,max_life\nwolf,1.200", "B2", "could be 1200 or 1.200"),
        ("id;max_life\nwolf;1,200", "B2", "could be 1200 or 1.200"),
        ("id,max_life,Speed\nwolf,1.125,0.5", "B2", "could be 1125 or 1.125"),
        ("id,Speed\nwolf,1.200", "B2", "could be 1200 or 1.200"),
        ("id,Habitat\nwolf,dark wood\nrat,10-20\nbat,#REF!", "B1", "unknown stat `habitat`"),
        ("id,life\nwolf,3\nrat,4", "B1", "did you mean `max_life`?"),
        ("id,max_life\nwolf,1,old\nrat,2,new", "C2", "has no heading"),
        ("id,max_life\nwolf,2026-01-03", "B2", "is a date"),
        ("id,max_life\nwolf,10-20", "B2", "a range or a subtraction"),
        ("id,dodge\nwolf,(5)", "B2", "could be a negative one"),
        ("id,name\nwolf,#REF!", "B2", "gives an error"),
        ("id,max_life\nwolf,1,5", "C2", "has no heading"),
        ("id,Max Lfie\nwolf,1\nrat,2", "B1", "did you mean `max_life`?"),
        ("id,max_life,Max life\nwolf,1,2", "C1", "holds this already"),
        ("id,max_life\nwolf,1\nwolf,2", "A3", "has a row already"),
        ("id,max_life\nwolf,1\n,2", "B3", "has no id"),
        ("id,skills\nwolf,\"bite, hwol\"", "B2", "did you mean `howl`?"),
        ("id,skills\nwolf,{ skill = “bite” }", "B2", "a straight quote"),
        ("id,cycle\nwolf,maybe", "B2", "`true` or `false`"),
        ("roll,text,dice\n1..3,a,1D6\n4..6,b,1D8", "C3", "has this table on 1D6"),
    ];
    for (text, cell, cause) in cases {
        let shown = fault(text);
        assert!(shown.contains(&format!("a.csv, cell {cell}")) && shown.contains(cause), "{shown}");
        assert_eq!(shown.matches("error:").count(), 1, "{shown}");
    }
}

#[test]
fn cards_and_rows_go_to_the_dungeon_or_table_above_or_else_that_of_the_sheet() {
    let files: [(_, &[u8]); 3] = [
        ("d.toml", b"dungeon = { well.goal = 2, pit.goal = 1 }"),
        ("deck.csv", b"Dungeon,Happening,Count,Progress\nwell,,,\n,empty,2,1\n,,,3\npit,empty,,"),
        ("Foul Weather.csv", "d6,Result\n1–5,Rain\n6,Hail".as_bytes()),
    ];
    assert_eq!(
        exported(&with(&files).unwrap()).replace('\u{feff}', ""),
        "dungeon,count,happening,progress\nwell,2,empty,1\nwell,1,,3\npit,1,empty,\n\
         table,dice,roll,text\nfoul_weather,1D6,1..5,Rain\nfoul_weather,1D6,6,Hail\n"
    );
}

#[test]
fn a_sheet_with_no_known_header_is_warned_of() {
    let warnings = with(&[("a.csv", b"monster,life\nwolf,3")]).unwrap().warnings();
    assert!(
        matches!(&warnings[..], [only] if only.message().contains("no header")),
        "{warnings:?}"
    );
}

#[test]
fn a_sheet_whose_rows_are_all_passed_over_is_warned_of_and_an_empty_one_is_not() {
    let unread = |text: &str| with(&[("a.csv", text.as_bytes())]).unwrap().unread_sheets().len();
    assert_eq!(unread("wolf,3\nid,max_life"), 1);
    assert_eq!(unread("id,max_life\n#wolf,3"), 1);
    assert_eq!(unread("id,max_life"), 0);
}

#[test]
fn three_decimals_are_read_where_their_column_has_others() {
    assert_eq!(read("id,Speed\nwolf,1.200\nrat,0.5"), read("id,Speed\nwolf,1.2\nrat,0.5"));
}

#[test]
fn an_unknown_column_is_one_fault_however_long_it_is() {
    let rows: String = (0..300).map(|row| format!("rat{row},deep sewer\n")).collect();
    assert_eq!(fault(&format!("id,Habitat\n{rows}")).matches("error:").count(), 1);
}

#[test]
fn a_file_of_too_many_cells_is_refused_before_they_are_made() {
    assert!(fault(&"1,".repeat(4_000_001)).contains("over the limit of 4,000,000 cells"));
}

#[test]
fn an_export_too_large_to_hold_is_refused() {
    let toml = String::from_iter(
        (0..3000).map(|it| format!("stat.s{it} = {{}}\nmodifier.m{it}.add.s{it} = 1\n")),
    );
    let refusal =
        with(&[("a.toml", toml.as_bytes())]).unwrap().export(SheetFormat::Csv).unwrap_err();
    assert!(
        refusal.to_string().contains("`modifiers` would have 3001 rows of 3002 cells"),
        "{refusal}"
    );
}

#[test]
fn a_sheet_may_give_a_stat_that_an_extending_pack_declares() {
    let file = |name: &str, text: &str| (name.to_owned(), text.as_bytes().to_vec());
    let own = "pack = { id = 'own', format = 1, extends = ['core'] }\nstat.luck = {}";
    let core = vec![file("pack.toml", RULES), file("a.csv", "id,luck\nwolf,7\nrat,8")];
    let source = PackSource::from_files_extending([file("own.toml", own)], [("core".into(), core)]);
    assert!(exported(&Pack::load(source.unwrap()).unwrap()).contains('8'));
}

#[test]
fn a_row_stays_whatever_its_note_or_name_says() {
    let noted =
        "Notes,id,max_life\nAverage,wolf,3\n#12 needs art,rat,4\nTotal,,7\n#,bat,5\nok,#owl,6";
    assert_eq!(read(noted), read("id,max_life\nwolf,3\nrat,4"));
    assert_eq!(read("name,id\nMean,wolf"), read("id,name\nwolf,Mean"));
    assert_eq!(read("Notes,d2,Text\n#1,1,Rain\nTotal,2,Sun"), read("d2,Text\n1,Rain\n2,Sun"));
}

#[test]
fn a_column_that_starts_with_a_hash_is_passed_over_even_if_it_names_a_key() {
    assert_eq!(read("#id,max_life,#skills\nwolf,3,bite"), read("id,max_life\nwolf,3"));
}

#[test]
fn a_base_that_rounding_or_bounds_will_change_is_warned_of() {
    let toml = "stat.luck = { min = 1, max = 99, default = 0 }
        creature.cub = { like = 'wolf', stats.Speed = '1 / 16' }
        dungeon.well = { goal = 1, cards = [{ progress = 1.5 }] }";
    let sheet = "id,dodge,luck,Speed\nwolf,0.2,500000,0.125\nrat,20%,99,1";
    let pack = with(&[("b.toml", toml.as_bytes()), ("a.csv", sheet.as_bytes())]).unwrap();
    let warnings = pack.warnings();
    let messages = warnings.iter().map(|it| it.message()).filter(|it| it.contains("will not be"));
    assert_eq!(
        messages.collect::<Vec<_>>(),
        [
            "`luck` is at least 1, so it will not be 0",
            "`Speed` is rounded to 3 decimals, so it will not be 0.0625",
            "`progress` is rounded to a whole number, so it will not be 1.5",
            "`dodge` is rounded to a whole number, so it will not be 0.2",
            "`luck` is at most 99, so it will not be 500000",
        ]
    );
}

#[test]
fn exported_text_is_never_a_formula_and_comes_back_whole() {
    let toml = r#"
        creature.a = { name = "=HYPERLINK(1)", about = "'+1", stats = { dodge = "-max_life", Speed = "1/2" } }
        creature.b = { name = "@b", about = "'tis", skills = [], stats = { dodge = -3, Speed = 1.125 } }
    "#;
    let pack = with(&[("a.toml", toml.as_bytes())]).unwrap();
    assert_eq!(
        exported(&pack),
        "\u{feff}creature,like,name,skills,dodge,Speed,about\n\
         a,,'=HYPERLINK(1),,'-max_life,(1/2),''+1\nb,,'@b,[],-3,1.1250,'tis\n"
    );
    for format in [SheetFormat::Csv, SheetFormat::Tsv, SheetFormat::Xlsx] {
        let (name, bytes) = pack.export(format).unwrap().remove(0);
        let again = with(&[(&name, &bytes)]).unwrap();
        assert_eq!(exported(&again), exported(&pack));
        assert_eq!(again.rules().creatures.metas()[0].name.en.as_deref(), Some("=HYPERLINK(1)"));
    }
}
