//! Reads any bytes as a roll table in each format, and as a pack's spreadsheet.
#![no_main]

use std::io::{Cursor, Write};

use delvekit::dice::table::{Table, file};
use delvekit::dice::{Language, Rng};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RULES: &str = "
    pack = { id = 'trial', format = 1 }
    battle.vital = 'life'
    stat = { max_life.default = 5, might = {}, dodge = {}, speed.decimals = 2 }
    pool.life.max = 'max_life'
    skill = { strike = {}, brace = {} }
";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["a.txt", "a.csv", "a.md", "a.json", "a.toml"] {
        roll(name, bytes);
    }
    // Random changes to an archive only break its checksums, so the input is packed afterwards.
    if bytes.starts_with(b"<") {
        roll("a.ods", &archive("content.xml", bytes));
    }
    let use_pack =
        |name| delvekit_fuzz::use_pack([("rules.toml", RULES.as_bytes()), (name, bytes)]);
    use_pack("a.csv");
    if file::read("a.txt", bytes).is_ok() {
        use_pack("tables/a.txt");
    }
});

fn roll(name: &str, bytes: &[u8]) {
    match file::read(name, bytes) {
        Ok(tables) => {
            let dice = &mut Rng::new(1);
            let roll = tables[0].roll_in_detail(dice).unwrap();
            assert_eq!(tables[0].rows().filter(|(it, _)| it.contains(&roll.sum())).count(), 1);
            roll.with_entry_rolled(dice).map(|it| it.text(Language::En)).ok();
        }
        Err(fault) => assert!(!fault.message(Language::Ja).is_empty()),
    }
}

fn archive(name: &str, part: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, SimpleFileOptions::default()).unwrap();
    archive.write_all(part).unwrap();
    archive.finish().unwrap().into_inner()
}
