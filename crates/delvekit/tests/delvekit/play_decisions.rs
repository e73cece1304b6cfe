//! Orders, targets, reactions and replacements in the terminal.

use crate::play::{Table, assert_shows};

const PACK: &str = include_str!("../../../protocol/tests/protocol/lists.toml");

fn play(options: &str, input: &str) -> Vec<String> {
    let arguments = format!("lists.toml --seed 1 --encounter {options}");
    Table::holding("lists.toml", PACK).play(&arguments, input)
}

/// Saves after `input`, and gives what `more` brings in another run, which must open where this
/// one stood.
fn reopen(encounter: &str, input: &str, more: &str) -> Vec<String> {
    let table = Table::holding("lists.toml", PACK);
    let arguments = format!("lists.toml --seed 1 --encounter {encounter}");
    let before = table.play(&arguments, format!("{input}l\nsave game.json\n"));
    let after = table.play("--load game.json", more);
    let screen = |text: &str| text[text.find("──").unwrap()..].to_owned();
    assert_eq!(screen(&after[0]), screen(&before[input.lines().count() + 1]));
    after
}

#[test]
fn a_round_of_orders_is_listed_taken_back_and_carried_out() {
    let screens = play("drill", "1 1\nu\n1 2\ne\nu\n");
    assert_shows(&screens[0], &["What does Knight do?", "e pass"]);
    assert_shows(&screens[1], &["ordered: Jab → Rat A", ">L2 Archer", "What does Archer do?"]);
    assert_shows(&screens[2], &["Took back: Knight: Jab → Rat A", ">L1 Knight"]);
    assert!(!screens[2].contains("ordered:") && !screens[3].contains("16/20"));
    assert_shows(&screens[4], &["Rat B takes 4 damage", "16/20", "round 2"]);
    assert_shows(&screens[5], &["a round's last order"]);
    assert_shows(&reopen("drill", "1 2\n", "1 2\n")[1], &["12/20"]);
}

#[test]
fn an_order_is_previewed_as_if_carried_out_at_once() {
    let screens = play("drill", "p 1 1\np 3 1\n");
    assert_shows(&screens[1], &["If it were carried out at once:", "Rat A", "-4"]);
    // The higher of two dice averages 161/36.
    assert_shows(&screens[2], &["-6", "-4.47"]);
}

#[test]
fn several_targets_are_chosen_one_by_one() {
    let screens = play("drill", "2 1\n1\ne\n");
    assert_shows(&screens[1], &["Volley → Rat A: at what else? (1 of up to 2)", "1 Rat B (R2)"]);
    assert_shows(&screens[2], &["ordered: Volley → Rat A, Rat B"]);
    assert_eq!(screens[3].matches("17/20").count(), 2);
    assert_eq!(reopen("drill", "2 1\n", "2\ne\n")[2].matches("17/20").count(), 1);
}

#[test]
fn several_targets_are_chosen_between_cards_too() {
    let screens = Table::holding("lists.toml", PACK).play("lists.toml --dungeon march", "4 2\n3\n");
    assert_shows(&screens[1], &["Rally → Knight: at what else?", "3 No more targets"]);
    assert_eq!(screens[2].matches("Nerve +1").count(), 1);
}

#[test]
fn a_reaction_is_taken_or_declined() {
    let screens = play("parry", "e\n? 1\n2\n");
    assert_shows(&screens[1], &["Fencer can react, with 25 at stake", "1 Parry [Poise 1]"]);
    assert_shows(&screens[2], &["Parry (skill)"]);
    assert_shows(&screens[3], &["── Defeat"]);
    assert_shows(&reopen("parry", "e\n", "1\n")[1], &["20/20", "Poise 0/1", "round 2"]);
    assert_shows(&play("parry --lang ja", "e\n")[1], &["剣士はリアクションできます", "1 受け流し"]);
}

#[test]
fn the_fallen_are_replaced_by_choice() {
    let screens = play("relief", "e\ne\n");
    assert_shows(&screens[2], &["Who takes the place of Knight?", "1 Monk (L3)", "2 Fencer (L4)"]);
    let after = &reopen("relief", "e\ne\n", "2\n")[1];
    let (field, bench) = after.split_once("In reserve:").unwrap();
    assert_shows(field, &["L4 Fencer"]);
    assert_shows(bench, &["L3 Monk"]);
}

#[test]
fn a_switch_moves_a_unit_to_the_bench() {
    let screens = play("drill", "4\ne\n");
    assert_shows(&screens[0], &["In reserve:\n L3 Monk", "In reserve:\n R3 Rat C"]);
    assert_shows(&screens[2], &["In reserve:\n L1 Knight"]);
}

#[test]
fn a_signed_pool_shows_once_it_leaves_zero() {
    let screens = play("drill", "5\ne\nsheet L1\n");
    assert!(!screens[0].contains("Nerve 0"));
    assert_shows(&screens[2], &["Nerve -2", "Quail [1 left]"]);
    assert_shows(&screens[3], &["Nerve -2 (-3 ░░████│░░░░░░ +3)"]);
}

#[test]
fn a_named_value_is_explained_with_its_dice() {
    let screens = play("drill", "3 1\ne\nlast\n");
    assert_shows(&screens[3], &["2d6kh1", "2D6", "luck = "]);
}
