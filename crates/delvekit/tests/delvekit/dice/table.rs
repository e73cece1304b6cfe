use serde_json::json;

use super::{CONTROLS, Desk};

const MOOD: &str = "Mood\n1D3\n1:Wary\n2:Kind\\nand hungry\n3:Cross\n";
const TRAVEL: &str = r#"
[table.weather]
name = { en = "Hill weather", ja = "丘の天気" }
dice = "2D4"
rows = [{ roll = "2..3", text = "Sleet" }, { roll = "4..8", text = "Sun" }]

[table.road]
dice = "1D2"
rows = [{ roll = 1, text = "Mud" }, { roll = 2, text = "Stone" }]
"#;

fn desk() -> Desk {
    Desk::new().with("mood.txt", MOOD).with("travel.toml", TRAVEL)
}

#[test]
fn a_lone_table_needs_no_name() {
    assert_eq!(desk().run("table mood.txt --dice 2").out, "Mood(2) > Kind\nand hungry\n");
    assert_eq!(
        desk().run("table mood.txt --dice 3 --json --lang ja").out.trim_end(),
        r#"{"ok":true,"text":"Mood(3) ＞ Cross","rands":[{"kind":"normal","sides":3,"value":3}]}"#
    );
}

#[test]
fn one_of_several_is_chosen_by_its_id_or_its_name() {
    for name in ["weather", "Hill weather"] {
        let ran = desk().run(&format!("table travel.toml {name} --dice 1,2"));
        assert_eq!(ran.out, "Hill weather(3) > Sleet\n");
    }
}

#[test]
fn without_the_right_name_the_choices_are_shown() {
    let choices = "\n  weather  2D4  Hill weather\n  road     1D2\n";
    desk().run("table travel.toml").assert_refused(choices);
    desk().run("table travel.toml treasure").assert_refused(choices);
    desk().run("table travel.toml wether").assert_refused("did you mean `weather`?");
}

#[test]
fn the_list_gives_ids_names_and_dice() {
    assert_eq!(
        desk().run("table travel.toml --list --json --lang ja").json()["tables"][0],
        json!({ "id": "weather", "name": "丘の天気", "dice": "2D4" })
    );
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    desk().run("table lost.txt").assert_refused("cannot read lost.txt");
    let broken = desk().with("mood.txt", MOOD.replace("3:", "three:"));
    broken.run("table mood.txt").assert_refused("mood.txt, line 5");
}

#[test]
fn odds_are_given_for_each_entry() {
    let chart = desk().run("odds --table travel.toml weather").out;
    assert!(chart.contains("Sleet  18.75%   3/16") && chart.contains("81.25%  13/16"), "{chart}");
}

#[test]
fn a_file_cannot_send_controls_to_the_terminal() {
    let desk = Desk::new().with("sly.txt", format!("a{CONTROLS}\n1D1\n1:b{CONTROLS}\n"));
    for arguments in ["", " --json", " --list", " other"] {
        desk.assert_disarms(&format!("table sly.txt{arguments}"));
    }
    desk.assert_disarms("odds --table sly.txt");
}

#[test]
fn a_file_that_is_not_unicode_is_said_to_be_guessed() {
    let desk = Desk::new()
        .with("loot.csv", b"d2;Result\n1;\xc9p\xe9e\n2;Bouclier dor\xe9\n")
        .with("pack.toml", "pack = { id = 'a', format = 1, extends = ['base'] }");
    let (rolled, checked) = (desk.run("table loot.csv --dice 1"), desk.run("check"));
    assert_eq!((rolled.out.as_str(), checked.status), ("loot(1) > Épée\n", 0));
    for ran in [rolled, checked] {
        assert!(ran.errors.contains("loot.csv is not Unicode, and was read as windows-1252"));
    }
}

#[test]
fn dice_in_a_result_are_rolled_while_there_are_faces_for_them() {
    let desk = Desk::new().with("lair.txt", "d2 Lair\n1 2d6 goblins\n2 Dust");
    assert_eq!(desk.run("table lair.txt --dice 1,3,4").out, "Lair(1) > 2d6 goblins > 2d6 = 7\n");
    for options in ["--dice 1", "--dice 1,3,4 --as-written"] {
        assert_eq!(desk.run(&format!("table lair.txt {options}")).out, "Lair(1) > 2d6 goblins\n");
    }
}

#[test]
fn guessed_dice_are_noted() {
    let desk = desk().with("sky.txt", "Rain\nFog\nSun");
    for command in ["table sky.txt", "table sky.txt --list", "odds --table sky.txt"] {
        assert!(desk.run(command).errors.contains("1D3 is guessed"), "{command}");
    }
    assert_eq!(desk.run("table mood.txt").errors, "");
}
