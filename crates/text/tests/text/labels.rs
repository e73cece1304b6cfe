use delvekit_engine::{Cell, Fixed, Lasts, PackFault, Refusal};
use delvekit_text::{Language, Narrator, Noun};

use crate::fixture::{english, rules, unit};

#[test]
fn a_narrator_can_be_shared_between_threads() {
    let narrator = english();
    let name = std::thread::scope(|scope| scope.spawn(|| narrator.unit(unit("right2"))).join());
    assert_eq!(name.unwrap(), "Enemy 2");
}

#[test]
fn a_name_falls_back_to_the_other_language_and_then_the_id() {
    assert_eq!(Narrator::new(rules(), Language::Ja).name(Noun::Creature, "rat"), "ネズミ");
    assert_eq!(english().name(Noun::Creature, "oni"), "鬼");
    assert_eq!(english().name(Noun::Stat, "max_life"), "Max life");
    assert_eq!(english().name(Noun::Skill, "chest.force_open"), "Force open");
    assert_eq!(english().about(Noun::Creature, "rat"), None);
}

#[test]
fn pack_text_steers_neither_fluent_nor_a_terminal() {
    assert_eq!(english().name(Noun::Creature, "imp"), "[2J{ $unit } Imp");
    let fault = Refusal::PackFault(PackFault::Overflow { place: "{ $place }\u{7}".into() });
    assert_eq!(
        english().refusal(&fault),
        "The pack has a fault: a number grew too large in `{ $place }`."
    );
}

#[test]
fn cells_are_named_as_in_chess() {
    let cells = [(0, 0), (25, 3), (26, 0), (255, 255)];
    let names = cells.map(|(column, row)| english().cell(Cell::new(column, row)));
    assert_eq!(names, ["a1", "z4", "aa1", "iv256"]);
}

#[test]
fn one_turn_is_singular() {
    assert_eq!([1, 2].map(|turns| english().lasts(Lasts::Turns(turns))), ["1 turn", "2 turns"]);
}

#[test]
fn a_refusal_uses_the_packs_names() {
    let short =
        Refusal::CannotAfford { pool: "life".into(), cost: Fixed::new(2), held: Fixed::ONE };
    let japanese = Narrator::new(rules(), Language::Ja);
    assert_eq!(japanese.refusal(&short), "HPが足りません（必要2、現在1）。");
    let unknown = Refusal::UnknownId { kind: "skill", id: "fly".into() };
    assert_eq!(japanese.refusal(&unknown), "スキル「fly」はありません。");
}
