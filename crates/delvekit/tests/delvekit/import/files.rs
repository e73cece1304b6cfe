//! What an import reads, writes and refuses.

use std::fs;

use serde_json::json;

use super::{Desk, IMPORT};

#[test]
fn importing_again_updates_its_own_files_and_keeps_the_users() {
    let desk = Desk::new();
    desk.json(IMPORT);
    // Every example in the user's file works as it is written.
    let starter = desk.read("pack/pack.toml");
    let (head, examples) = starter.split_once("##").unwrap();
    let own = format!("{head}##{}", examples.replace("\n# ", "\n"));
    desk.write("pack/pack.toml", &own);
    desk.edit("Enemies", |enemies| enemies[1]["params"][2] = json!(777));
    desk.json(IMPORT);
    assert_eq!(desk.read("pack/pack.toml"), own);
    assert!(desk.read("pack/imported/enemies.toml").contains("atk = 777"));

    let edited = desk.read("pack/imported/enemies.toml").replace("777", "778");
    desk.write("pack/imported/enemies.toml", &edited);
    desk.assert_refuses(IMPORT, "enemies.toml` is not as an import left it");
    assert_eq!(desk.read("pack/imported/enemies.toml"), edited);
    desk.json(&format!("{IMPORT} --force"));
    assert_eq!(desk.read("pack/pack.toml"), own);
    assert!(desk.read("pack/imported/enemies.toml").contains("atk = 777"));
}

#[test]
fn it_writes_neither_in_the_project_nor_among_other_files() {
    let desk = Desk::new();
    desk.assert_refuses("import rpgmaker game --to new/../game/pack --force", "inside the project");
    desk.write("game/js/main.js", "");
    desk.assert_refuses("import rpgmaker game/data --to game/pack", "inside the project");
    assert!(!desk.path("game/pack").exists());
    desk.write("pack/pack.toml", "pack = { id = 'mine', format = 1, extends = ['base'] }");
    desk.assert_refuses(IMPORT, "is not an earlier import");
    desk.assert_refuses(&format!("{IMPORT} --force"), "was kept");
}

#[test]
fn a_project_gives_the_same_pack_however_it_is_named_or_saved() {
    let desk = Desk::new();
    desk.json(IMPORT);
    let plain = desk.read("pack/imported/skills.toml");
    desk.edit("Skills", |skills| {
        (skills[28]["damage"]["formula"], skills[28]["scope"]) = (json!(18), json!(1.0));
        skills[28]["damage"]["critical"] = json!("false");
        (skills[29]["mpCost"], skills[29]["speed"]) = (json!("25"), json!(null));
    });
    let skills = desk.read("game/data/Skills.json").replace('\n', "\r\n");
    desk.write("game/data/Skills.json", format!("\u{feff}{skills}"));
    desk.write("game/Game.rpgproject", "");
    fs::create_dir(desk.path("built")).unwrap();
    fs::rename(desk.path("game"), desk.path("built/www")).unwrap();
    for project in ["built", "built/www", "built/www/data", "built/www/Game.rpgproject"] {
        desk.json(&format!("import rpgmaker {project} --to pack"));
        assert_eq!(desk.read("pack/imported/skills.toml"), plain);
    }
}

#[test]
fn a_project_that_cannot_be_read_is_refused_with_its_cause() {
    let desk = Desk::new();
    let whole = desk.read("game/data/Enemies.json");
    for (contents, cause) in [
        (&whole.as_bytes()[..900], "Enemies.json` is damaged (EOF"),
        (b"\0\0\0\0", "it is empty"),
        (b"N4IgdghgtgpiBcIDKBjA", "encrypted"),
        (b"[null, {\"name\": \"\x83X\"}]", "not UTF-8"),
        (b"[null, {\"params\": 3}]", "Enemies 0001: invalid type"),
        (format!("[{}0]", "0,".repeat(20_001)).as_bytes(), "the limit of 20,000 entries"),
        (&[b'['; 4_000_001], "the limit of 4,000,000 values"),
    ] {
        desk.write("game/data/Enemies.json", contents);
        desk.assert_refuses(IMPORT, cause);
    }
    fs::remove_file(desk.path("game/data/System.json")).unwrap();
    desk.assert_refuses(IMPORT, "packed, encrypted or incomplete");
    desk.write("old/Data/Actors.rvdata2", "");
    desk.assert_refuses("import rpgmaker old --to pack --lang ja", "MVより前");
    assert!(!desk.path("pack").exists());
}

#[test]
fn the_folder_above_a_project_leads_to_it() {
    Desk::new().assert_refuses("import rpgmaker . --to ../pack", "game`?");
}

#[test]
fn a_folder_may_have_the_name_of_a_bundled_pack() {
    assert_eq!(Desk::new().json("import rpgmaker game --to saga")["overrides"], json!([]));
}
