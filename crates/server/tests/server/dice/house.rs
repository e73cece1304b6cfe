//! A folder of a group's own tables.

use delvekit_server::{HouseTables, HouseTablesError};
use serde_json::json;

use super::wire::Wire;

const WEATHER: (&str, &str) = ("weather.txt", "Weather (sea)\n1D1\n1:Fog");
const LOOT: &str = r#"[table.loot]
name = { en = "Hoard", ja = "財宝" }
dice = "1D1"
rows = [{ roll = 1, text = { en = "Opal", ja = "蛋白石" } }]"#;

fn load(files: &[(&str, &str)]) -> Result<HouseTables, HouseTablesError> {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(dir.path().join(name), text).unwrap();
    }
    HouseTables::load(&dir)
}

#[test]
fn a_table_of_any_format_rolls_by_name_in_any_system() {
    let files = [WEATHER, ("loot.toml", LOOT), ("Traps.csv", "1D2,Result\n1-2,Pit")];
    let mut wire = Wire::with_tables(load(&files).unwrap());
    let mut roll = |query| wire.get(&format!("/v2/game_system/Cthulhu7th/roll?command={query}"));
    assert_eq!(roll("weather+(sea)").text(), "Weather (sea)(1) ＞ Fog");
    assert_eq!(roll("loot").text(), "財宝(1) ＞ 蛋白石");
    assert_eq!(roll("Hoard&lang=en").text(), "Hoard(1) > Opal");
    assert_eq!(roll("x2+Traps").text().matches("Pit").count(), 2);
    assert_eq!(roll("STraps").json()["secret"], true);
}

#[test]
fn a_groups_own_system_is_served_like_any_other() {
    let file = "name = 'Sea'\ntable.SKY = { name = 'Weather (sea)', dice = '1D1' }";
    let systems = delvekit_dice::Systems::with_files([("Sea.toml".into(), file.into())]).unwrap();
    let mut wire = Wire::with(|it| it.systems(systems).tables(load(&[WEATHER]).unwrap()));
    assert_eq!(wire.get("/v2/game_system/Sea/roll?command=sky").text(), "Weather (sea)(1) ＞ Fog");
    assert!(
        wire.get("/v2/game_system/Sea").json()["command_pattern"].to_string().contains("|SKY|")
    );
    for list in ["/v2/game_system", "/api/dice"] {
        assert!(wire.get(list).json().to_string().contains(r#"{"id":"Sea","name":"Sea","#));
    }
}

#[test]
fn clients_are_told_of_the_tables() {
    let mut wire = Wire::with_tables(load(&[WEATHER]).unwrap());
    let system = wire.get("/v2/game_system/DiceBot").json();
    let pattern = system["command_pattern"].as_str().unwrap();
    assert!(pattern.ends_with(r"|BCDiceVersion|Weather \(sea\))"), "{pattern}");
    let listed = json!([{ "id": "Weather (sea)", "name": "Weather (sea)", "dice": "1D1" }]);
    assert_eq!(wire.get("/api/dice").json()["tables"], listed);
}

#[test]
fn a_faulty_file_is_named_with_its_line_unless_it_is_hidden() {
    let fault = load(&[WEATHER, ("doors.txt", "Doors\n1D2\n1:Oak\nIron")]).unwrap_err();
    assert!(fault.to_string().contains("doors.txt, line 4: "), "{fault}");
    assert!(load(&[WEATHER, (".notes", "?"), ("~$loot.xlsx", "?")]).is_ok());
}

#[test]
fn files_that_are_no_tables_are_passed_over() {
    let backups =
        ["weather.txt~", "weather.txt.bak", "weather.bak", "#weather.txt#", "weather.txt.1"];
    let others = [
        ("desktop.ini", "[.ShellClassInfo]\nIconIndex=1"),
        ("Thumbs.db", "\0\0"),
        ("README.md", "- Ask first\n- Be kind"),
        ("map.png", "\0"),
        ("start.sh", "cd tables\ndelvekit serve"),
        ("rules.md", "Roll in the open."),
        ("sky.table", "Sky\n1D1\n1:Clear"),
    ];
    let files = [&[WEATHER][..], &backups.map(|name| (name, WEATHER.1)), &others].concat();
    let house = load(&files).unwrap();
    assert_eq!(house.notes().iter().filter(|it| it.starts_with("passed over")).count(), 3);
    let listed = Wire::with_tables(house).get("/api/dice").json();
    let ids = listed["tables"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap());
    assert_eq!(Vec::from_iter(ids), ["Sky", "Weather (sea)"]);
}

#[test]
fn chat_that_starts_with_a_tables_name_rolls_nothing() {
    let mut wire = Wire::with_tables(load(&[("weather.txt", "Rain\nSun")]).unwrap());
    let mut roll =
        |query| wire.get(&format!("/v2/game_system/DiceBot/roll?command={query}")).json();
    assert_eq!(roll("weather")["ok"], true);
    assert_eq!(roll("weather+is+nice+today")["reason"], "unsupported command");
}

#[test]
fn two_tables_cannot_share_an_id() {
    let fault = load(&[WEATHER, ("copy.txt", WEATHER.1)]).unwrap_err().to_string();
    assert!(fault.contains("copy.txt and ") && fault.contains("`Weather (sea)`"), "{fault}");
}
