//! Reads any bytes as a Tiled map, and as the tileset and the template of one.
#![no_main]

const RULES: &str = "
    pack = { id = 'trial', format = 1 }
    battle = { vital = 'life', move.cells = 3 }
    pool.life.max = 5
    tile = { wall.blocks = ['move', 'sight'], brush.cost = 2 }
    creature.scout = {}
    encounter.trial = { map = 'a.tmx', legend = { 0 = 'wall' }, left = ['scout'], right = ['scout'] }
";

const MAP: &str = r#"<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="a.tsx"/>
    <layer name="floor"><data encoding="csv">1,2,3</data></layer>
    <objectgroup name="things"><object template="a.tx" x="8" y="8"/></objectgroup>
</map>"#;
const TILESET: &str = r#"<tileset name="a" tilewidth="8"><tile id="1" type="brush"/></tileset>"#;
const TEMPLATE: &str = r#"<template><object name="gate" width="8" height="8"/></template>"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for replaced in 1..4 {
        let files = [("pack.toml", RULES), ("a.tmx", MAP), ("a.tsx", TILESET), ("a.tx", TEMPLATE)];
        let mut files = files.map(|(name, text)| (name, text.as_bytes()));
        files[replaced].1 = bytes;
        delvekit_fuzz::use_pack(files);
    }
});
