//! The rules of maps and factions that a scenario cannot see, since it commands every side and
//! reads no view.

use delvekit_engine::{Command, Event};
use delvekit_text::{Language, Narrator, Topic};

use crate::support::{begin, load};

/// Two units of each of four factions, of which `wolves` is written before `guards`.
fn muster(settings: &str) -> String {
    format!(
        r#"
        faction.wolves.hostile = ["left"]
        faction.guards.hostile = ["right"]
        {settings}
        skill.wait = {{}}
        creature.man.skills = ["wait"]
        [encounter.trial]
        map = "a a g g w w z z"
        left = [{{ creature = "man", at = "a" }}]
        right = [{{ creature = "man", at = "z" }}]
        units = [
            {{ creature = "man", faction = "guards", at = "g" }},
            {{ creature = "man", faction = "wolves", at = "w" }},
        ]
        "#
    )
}

fn users(events: Vec<Event>) -> Vec<String> {
    let user = |event| match event {
        Event::Used { unit, .. } => Some(unit?.to_string()),
        _ => None,
    };
    events.into_iter().filter_map(user).collect()
}

#[test]
fn a_faction_follows_its_lists_unless_the_player_controls_it() {
    let after_one_turn = |settings| {
        let mut game = begin(&muster(settings));
        (users(game.apply(&Command::EndTurn).unwrap()), game)
    };
    let (acted, _) = after_one_turn("");
    assert_eq!(acted, ["right1", "right2", "right3", "right4", "left3", "left4"]);
    let (acted, mut game) = after_one_turn("faction.guards.controller = 'player'");
    assert_eq!(acted, ["right1", "right2", "right3", "right4"]);
    assert_eq!(users(game.apply(&Command::Auto).unwrap()), ["left3", "left4"]);
}

#[test]
fn alternating_factions_send_one_unit_each_in_the_order_written() {
    let mut game = begin(&muster("battle.turn_order = 'alternating'\nbattle.luck = 'gauge'"));
    for units in [["left1", "right1", "right3", "left3"], ["left2", "right2", "right4", "left4"]] {
        assert_eq!(users(game.apply(&Command::Auto).unwrap()), units);
    }
}

#[test]
fn the_view_has_the_colours_of_tiles_and_factions() {
    let colours = "tile.moss = { glyph = '.', color = '#4F7942' }\nfaction.guards.color = '#fc0'";
    let view = begin(&muster(colours)).seen().view();
    let map = view.map.unwrap();
    assert_eq!(map.tiles[usize::from(map.cells[0])].color.as_deref(), Some("#4f7942"));
    assert_eq!(view.factions.last().unwrap().color.as_deref(), Some("#ffcc00"));
}

#[test]
fn an_objective_takes_the_place_of_the_wording_of_win() {
    let told = |keys: &str| {
        let pack = load(&(muster("") + "rout = false\nwin = 'round > 8'\n" + keys)).unwrap();
        let narrator = Narrator::new(pack.rules().clone(), Language::En);
        narrator.describe(Topic::Encounter, "trial").unwrap().join("\n")
    };
    assert!(told("").contains('8'), "{}", told(""));
    assert_eq!(told("objective = 'Hold until dawn.'"), "Hold until dawn.");
}
