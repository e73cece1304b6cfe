//! `delvekit play` with cards in hand.

use unicode_width::UnicodeWidthStr;

use crate::play::{Table, assert_shows};

/// The whole deck is drawn, so the choices are 1 strike, 2 whet, 3 feint, 4 slam.
const PACK: &str = r#"
pack = { id = "duel", format = 1 }
battle.vital = "life"
stat.max_life.default = 30
card_stat.power.default = 0
pool = { life.max = "max_life", energy = { max = 3, per_turn = 3, reset = "battle" } }
attack.blow.damage = "amount"
modifier.honed = { bearer = "card", add.power = 3 }
encounter.wolves = { left = ["duellist"], right = ["wolf", "wolf"] }
encounter.cub.right = ["cub"]
happening.spoils = { forced = true, actions = [{ do = "offer", from = ["strike", "slam"] }] }
happening.forge.options.hone = { target.zone = "cards", actions = [{ do = "apply", modifier = "honed" }] }
dungeon.den = { party = ["duellist"], goal = 9, cards = [{ count = 9, battle = "cub", happening = "spoils" }] }
dungeon.smithy = { party = ["duellist"], goal = 9, cards = [{ count = 9, happening = "forge" }] }

[pile]
draw = { hidden = true, refill = "discard" }
hand = { playable = true, max = 10, per_turn = 4, leftovers = "discard" }
discard = {}
vault.hidden = true

[skill]
whet.actions = [{ do = "apply", modifier = "honed", to = { pile = "hand", pick = { top = 1 } } }]
feint.actions = [{ do = "move_card", to = { pile = "hand", pick = "chosen" }, pile = "discard" }]
slam = { like = "strike", cost.energy = 5, stats.power = 20, about = "Heavy." }
bite = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = 11 }] }
dodge = { reaction = { before = "damage", optional = true }, actions = [{ do = "amend", amount = 0 }] }

[skill.strike]
cost.energy = 1
stats.power = 6
target.side = "enemy"
actions = [{ do = "damage", attack = "blow", amount = "card.power" }]

[creature]
duellist.piles = { draw = ["strike", "whet", "feint", "slam"], vault = ["whet", "slam", "whet"] }
wolf = { skills = ["bite"], plans = true }
cub.stats.max_life = 6
"#;

fn play(options: &str, input: &str) -> Vec<String> {
    Table::holding("duel.toml", PACK).play(&format!("duel.toml --seed 1 {options}"), input)
}

#[test]
fn the_hand_and_the_intents_show_their_figures_as_they_are_now() {
    let screens = play("--encounter wolves", "2\np 1 2\ny\n");
    assert_shows(&screens[0], &["readies Bite", "Deal 11 damage.", "Hand 4/10", "Vault 3"]);
    assert_shows(&screens[0], &["1 Strike [Energy 1]", "Deal 6 damage.", "× Not enough"]);
    assert_shows(&screens[1], &["1 Strike (Honed) [Energy 1]", "Deal 9 damage."]);
    assert_shows(&screens[2], &["Preview:", "Wolf B"]);
    assert_shows(&screens[3], &["21/30", "Discard 2"]);
}

#[test]
fn a_card_that_asks_for_another_waits_for_it() {
    let screens = play("--encounter wolves", "3\nd\n3\nd\n");
    assert_shows(&screens[1], &["Feint: choose a card to put in Discard.", "3 Slam"]);
    assert_shows(&screens[2], &["Being played", "1× Feint"]);
    assert_shows(&screens[3], &["Slam goes to Discard."]);
    assert_shows(screens[4].split_once("Discard 2").unwrap().1, &["1× Feint"]);
}

#[test]
fn a_hidden_pile_is_listed_by_name() {
    let screens = play("--encounter wolves", "d\n");
    let vault = screens[1].split_once("L1 Duellist: Vault 3").unwrap().1;
    assert_shows(vault, &["In an unknown order:\n  1× Slam", "2× Whet"]);
}

#[test]
fn the_hand_stays_in_sight_when_nothing_in_it_can_be_played() {
    let screens = play(r#"--encounter wolves --set creature.duellist.piles.draw=["slam"]"#, "1\n");
    assert_shows(&screens[0], &["1 Slam [Energy 5]", "2 End"]);
    assert_shows(&screens[1], &["Not enough"]);
}

#[test]
fn a_reaction_is_played_from_the_hand() {
    let deck = r#"--set creature.duellist.piles.draw=["dodge"] --set pile.hand.keeps=true"#;
    let screens = play(&format!("--encounter wolves {deck}"), "e\n1\n");
    assert_shows(&screens[1], &["Duellist can react", "1 Dodge"]);
    assert_shows(&screens[2], &["19/30"]);
}

#[test]
fn a_victory_offers_cards_to_take_or_leave() {
    let screens = play("--dungeon den", "1\n1\n2\n");
    assert_shows(&screens[0], &["Cards 7"]);
    assert_shows(&screens[2], &["a card, or none, to take", "20 damage. Heavy.", "3 Choose none"]);
    assert_shows(&screens[3], &["Duellist gets Slam", "Cards 8"]);
}

#[test]
fn an_option_is_aimed_at_a_card_of_the_deck() {
    let screens = play("--dungeon smithy", "1\n4\n1\nd\n");
    assert_shows(&screens[2], &["Hone: at what?", "Strike [Energy 1]", "Deal 6 damage."]);
    assert_shows(&screens[4], &["(Honed)"]);
}

#[test]
fn every_screen_fits_in_both_languages() {
    for language in ["en", "ja"] {
        let screens = play(&format!("--encounter wolves --lang {language}"), "d\n3\nd\n1\nhelp\n");
        for line in screens.iter().flat_map(|it| it.lines()) {
            assert!(
                line.width() <= 80 && !line.contains("pile-") && !line.contains("held-"),
                "{line}"
            );
        }
    }
}
