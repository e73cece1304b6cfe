//! The loader warns of an icon that the web app lacks, so it must know the same pictures.

use std::collections::BTreeSet;

#[test]
fn the_loader_knows_every_picture_of_the_web_app_and_no_other() {
    let sprites = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web/art")).unwrap();
    let text =
        String::from_iter(sprites.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()));
    let ids = text.split("<symbol id=\"").filter_map(|it| it.split_once('"')?.0.split_once('-'));
    let drawn = ids.filter(|(family, _)| ["figure", "glyph", "scene", "tile"].contains(family));
    let (drawn, known) =
        (BTreeSet::from_iter(drawn.map(|it| it.1)), BTreeSet::from_iter(delvekit_pack::pictures()));
    let differing = Vec::from_iter(drawn.symmetric_difference(&known));
    assert!(differing.is_empty(), "mend crates/pack/src/warning/pictures.txt: {differing:?}");
}
