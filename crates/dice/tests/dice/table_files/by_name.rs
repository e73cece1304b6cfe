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
fn chat_that_starts_with_a_name_rolls_nothing() {
    assert_eq!(roll("Wind at sea ", &[2]).0, "Wind at sea(2) > low");
    assert_eq!(roll("Wind # at seaside", &[2]).0, "Wind(2) > low");
    for chat in ["Window", "wind is nice today", "swind　blows", "Wind at sea today"] {
        assert!(parse("DiceBot", chat).is_none(), "{chat}");
    }
}

#[test]
fn an_entrys_dice_are_rolled_and_are_no_part_of_the_odds() {
    let tables = [file::read_text("Lair\n1D2\n1:2d6 rats\n2:20d20 ants").unwrap()];
    let command = System::common().parse_with("Lair", &tables).unwrap().unwrap();
    let roll = command.roll(&mut Scripted::new([1, 3, 4])).unwrap();
    assert_eq!(roll.text(Language::En), "Lair(1) > 2d6 rats > 2d6 = 7");
    assert_eq!(Odds::of(&command).unwrap().outcomes().len(), 2);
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
