//! Loads any bytes as a sheet of definitions.
#![no_main]

const RULES: &str = "
    pack = { id = 'trial', format = 1 }
    battle.vital = 'life'
    stat.might.default = 5
    pool.life.max = 'might'
    attack.blow.damage = 'amount'
    creature.rat = {}
";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    delvekit_fuzz::use_pack([("pack.toml", RULES.as_bytes()), ("a.csv", bytes)]);
});
