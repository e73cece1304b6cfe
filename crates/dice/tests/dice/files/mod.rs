//! Systems that are written as files.

mod faults;
mod formulas;
mod odds;

use delvekit_dice::{Language, Scripted, System, SystemFault, Systems};

fn read(text: &str) -> Result<System, Vec<SystemFault>> {
    let file = ("house/Own.toml".to_owned(), format!("name = 'Own'\n{text}"));
    Systems::with_files([file]).map(|systems| systems.find("Own").unwrap())
}

fn system(text: &str) -> System {
    read(text).unwrap_or_else(|faults| panic!("{}", faults[0]))
}

/// A system whose command `X` shows `formula`.
fn showing(formula: &str) -> String {
    format!("[command.x]\npattern = 'X'\nlet.shown = \"{formula}\"\ntext = '{{shown}}.'")
}

/// The English text, the cause of a refusal, or `ignored`.
fn rolled(system: System, input: &str, dice: &[u32]) -> String {
    let text = |command: delvekit_dice::Command| {
        command.roll(&mut Scripted::new(dice.to_vec())).map(|roll| roll.text(Language::En))
    };
    let text = system.parse(input).and_then(|command| command.map_or(Ok("ignored".into()), text));
    text.unwrap_or_else(|refusal| refusal.to_string())
}

#[test]
fn a_pattern_takes_each_option_once_in_any_order() {
    let system = system(
        "[command.x]\npattern = '{n=2}?X(@{at}|#{hash})*{plus:modifier}?(/{more[]})*([{mode:(UP)}])?'\n\
         text = '{n} {at} {hash} {plus} {more} {mode}'",
    );
    assert_eq!(rolled(system, "(1+2)x#4@5+2*3/1[up]", &[]), "3 5 4 6  UP");
    assert_eq!(rolled(system, "X/7/8[fire] + words", &[]), "2    7,8 ");
    assert_eq!(rolled(system, "X@1@2", &[]), "ignored");
    assert_eq!(rolled(system, "X@99999999999999999999", &[]), "a number is too large");
    assert_eq!(
        rolled(system, "99999999999999999999+D1", &[1]).split(' ').next_back(),
        Some("100000000000000000000")
    );
}

#[test]
fn a_file_changes_one_thing_of_the_system_that_it_is_like() {
    let system = system(
        "like = 'RuneQuestRoleplayingInGlorantha'\ncommand.plain = false\n\
         command.open_resistance.let.note.text = 'House rule'",
    );
    assert_eq!(rolled(system, "RSA10", &[1]), "(1D100<=50) > 1 > Success\nHouse rule");
    assert_eq!(rolled(system, "RQG", &[1]), "ignored");
}

#[test]
fn settings_change_the_common_commands() {
    let system = system(
        "settings = { sides = 10, rounding = 'up', sort_sums = true, sort_pools = true, \
         d66 = 'D66A', d9 = true, target = '>=5', explode = 6, remarks = [{ when = 'ones', text = 'Glitch' }] }",
    );
    assert_eq!(rolled(system, "2D/2", &[9, 2]), "(2D10/2) > 11[2,9]/2 > 6");
    assert_eq!(rolled(system, "D66", &[5, 2]), "(D66) > 25");
    assert_eq!(rolled(system, "1D9", &[1]), "(1D9) > 0");
    assert_eq!(rolled(system, "2B6", &[5, 1]), "(2B6>=5) > 1,5 > 1 success > Glitch");
    assert_eq!(rolled(system, "2U6", &[6, 1, 2]), "(2U6[6]) > 2,7[6,1] > 7/9 (highest/total)");
}

#[cfg(feature = "files")]
#[test]
fn a_table_with_no_rows_takes_its_text_from_the_users_table_of_that_name() {
    let system = system("table.ST = { name = 'Scenes', dice = '1D2' }");
    assert_eq!(rolled(system, "ST", &[2]), "Scenes(2)");
    for name in ["ST", "scenes"] {
        let text = format!("{name}\n1D2\n1:Dawn\n2:Dusk");
        let house = [delvekit_dice::table::file::read_text(&text).unwrap()];
        let command = system.parse_with("ST", &house).unwrap().unwrap();
        let roll = command.roll(&mut Scripted::new([2])).unwrap();
        assert_eq!(roll.text(Language::En), "Scenes(2) > Dusk");
    }
}
