//! Tables as commands.

use delvekit_dice::odds::Odds;
use delvekit_dice::table::file;
use delvekit_dice::{Command, Language, Scripted, System};

fn parse(system: &str, input: &str) -> Option<Command> {
    let table = |name| file::read_text(&format!("{name}\n1D4\n1-3:low\n4:high")).unwrap();
    let tables = ["Wind", "Wind at sea", "Spell", "Pell", "PH", "宝箱（大）"].map(table);
    System::find(system).unwrap().parse_with(input, &tables).unwrap()
}

/// The text, and whether it is secret.
fn roll(input: &str, faces: &[u32]) -> (String, bool) {
    let command = parse("DiceBot", input).unwrap();
    let roll = command.roll(&mut Scripted::new(faces.iter().copied())).unwrap();
    assert_eq!(roll.dice().iter().map(|die| die.value).collect::<Vec<_>>(), faces);
    (roll.text(Language::En), roll.flags().secret)
}

#[test]
fn a_name_is_read_in_any_case_and_width() {
    assert_eq!(roll("ｗIND", &[4]), ("Wind(4) > high".into(), false));
    assert_eq!(roll("宝箱(大)", &[1]).0, "宝箱（大）(1) > low");
}

#[test]
fn the_longest_name_wins_and_the_rest_is_a_comment() {
    assert_eq!(roll("Wind at sea today", &[2]).0, "Wind at sea(2) > low");
    assert_eq!(roll("Wind at seaside", &[2]).0, "Wind(2) > low");
    assert!(parse("DiceBot", "Window").is_none());
}

#[test]
fn a_leading_s_is_a_secret_unless_it_is_part_of_a_name() {
    assert_eq!(roll("Spell", &[1]), ("Spell(1) > low".into(), false));
    assert_eq!(roll("SSpell", &[1]), ("Spell(1) > low".into(), true));
}

#[test]
fn a_table_can_be_repeated() {
    let text = "#1\nWind(4) > high\n\n#2\nWind(1) > low";
    assert_eq!(roll("x2 SWind", &[4, 1]), (text.into(), true));
}

#[test]
fn a_systems_command_wins_over_a_table() {
    let outcomes = |system| Odds::of(&parse(system, "PH").unwrap()).unwrap().outcomes().len();
    assert_eq!((outcomes("DiceBot"), outcomes("Cthulhu7th")), (4, 100));
}
