//! Reads any bytes as a roll table in each format, and as a pack's spreadsheet.
#![no_main]

use delvekit::dice::table::{Table, file};
use delvekit::dice::{Language, Rng};

const RULES: &str = "
    pack = { id = 'trial', format = 1 }
    battle.vital = 'life'
    stat = { max_life.default = 5, might = {}, dodge = {}, speed.decimals = 2 }
    pool.life.max = 'max_life'
    skill = { strike = {}, brace = {} }
";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["a.txt", "a.csv", "a.toml"] {
        match file::read(name, bytes) {
            Ok(tables) => drop(tables[0].roll(&mut Rng::new(1), Language::En)),
            Err(fault) => assert!(!fault.message(Language::Ja).is_empty()),
        }
    }
    delvekit_fuzz::use_pack([("rules.toml", RULES.as_bytes()), ("a.csv", bytes)]);
});
