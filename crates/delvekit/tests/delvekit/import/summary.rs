//! What an import tells its user.

use serde_json::json;

use super::{Desk, IMPORT};

fn add_to_own_file(desk: &Desk, lines: &str) {
    desk.write("pack/pack.toml", desk.read("pack/pack.toml") + lines);
}

#[test]
fn importing_again_lists_what_the_users_file_overrides() {
    let desk = Desk::new();
    assert_eq!(desk.json(IMPORT)["overrides"], json!([]));
    add_to_own_file(
        &desk,
        "[creature.straw_lout]\nstats.mhp = 3000\n[encounter.troop]\nleft = ['pell']\n",
    );
    desk.edit("Enemies", |enemies| enemies[1]["params"][0] = json!(900));
    assert_eq!(
        desk.json(IMPORT)["overrides"],
        json!([
            { "path": "creature.straw_lout.stats.mhp", "value": "3000", "in_project": "900" },
            { "path": "encounter.troop.left", "value": null, "in_project": null },
        ])
    );
    assert!(desk.run(IMPORT).unwrap().contains("mhp = 3000, where the project has 900"));
}

#[test]
fn a_renamed_entry_does_not_lose_its_changes_in_silence() {
    let desk = Desk::new();
    desk.json(IMPORT);
    add_to_own_file(
        &desk,
        "[creature.straw_lout]\nstats.mhp = 3000\n[encounter.troop]\nleft = ['pell']\n",
    );
    desk.edit("Enemies", |enemies| enemies[1]["name"] = json!("Hay Lout"));
    assert!(desk.run(IMPORT).unwrap().contains("creature.straw_lout is not in the project"));
    desk.edit("Actors", |actors| actors[2]["name"] = json!("Bell"));
    desk.assert_refuses(IMPORT, "renamed or deleted in the editor");
}

#[test]
fn it_names_the_party_and_its_levels() {
    let desk = Desk::new();
    desk.edit("Actors", |actors| {
        (actors[1]["initialLevel"], actors[2]["maxLevel"]) = (json!(4), json!(8))
    });
    assert!(desk.run(IMPORT).unwrap().contains("Oswy (level 4), Pell (level 1)"));
    let raised = desk.run(&format!("{IMPORT} --level 20")).unwrap();
    assert!(raised.contains("Oswy (level 20), Pell (level 8)"));
}

#[test]
fn every_plugin_is_listed_and_those_for_battles_come_first() {
    let desk = Desk::new();
    let names = (0..40).map(|it| format!("A_Menu_{it:02}")).chain(["Z_BattleCore".into()]);
    let plugins = Vec::from_iter(names.map(|name| json!({ "name": name, "status": true })));
    desk.write("game/js/plugins.js", format!("var $plugins = {};", json!(plugins)));
    assert!(desk.run(IMPORT).unwrap().contains("A_Menu_39"));
    let caveats = desk.read("pack/imported/pack.toml");
    assert!(caveats.contains("not run: Z_BattleCore, A_Menu_00") && !caveats.contains("A_Menu_39"));
}

#[test]
fn a_battle_event_that_only_talks_is_no_omission() {
    let desk = Desk::new();
    desk.edit("Troops", |troops| {
        for (troop, codes) in [(1, [101, 401, 250, 0]), (2, [101, 401, 336, 0])] {
            troops[troop]["pages"][0]["list"] = json!(codes.map(|code| json!({ "code": code })));
        }
    });
    let summary = desk.run(IMPORT).unwrap();
    assert!(
        summary.contains("not run\n    Troops 0002 Elements\n") && !summary.contains("Troops 0001")
    );
}

#[test]
fn troops_have_their_numbers_and_nameless_commands_their_terms() {
    let desk = Desk::new();
    desk.edit("Troops", |troops| troops[2]["name"] = troops[1]["name"].clone());
    desk.edit("Skills", |skills| skills[1]["name"] = json!(""));
    desk.edit("System", |system| system["terms"]["commands"][2] = json!("Lunge"));
    desk.json(IMPORT);
    assert!(desk.read("pack/imported/skills.toml").contains("[skill.lunge]\nname = \"Lunge\""));
    let table = "difficulty pack --encounter troop_1,troop_2 --levels 1 --runs 1 --bot simple";
    let table = desk.run(table).unwrap();
    assert!(table.contains("0001 Plain blows") && table.contains("0002 Plain blows"), "{table}");
}

#[test]
fn a_japanese_user_reads_japanese() {
    let desk = Desk::new();
    assert!(desk.run(&format!("{IMPORT} --lang ja")).unwrap().contains("敵グループ 0023 Seals"));
    assert!(desk.read("pack/pack.toml").contains("## パーティのレベル。"));
}
