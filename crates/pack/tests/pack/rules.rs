//! The rules of modifiers, actions and battles. Each topic is a small pack of scenarios in `rules/`.

use crate::support::{begin, load, perform};
use delvekit_engine::{Command, Event, Outcome};
use delvekit_pack::{Pack, PackSource};

fn assert_passes(name: &str, text: &str) {
    let pack = PackSource::from_files([(name.into(), text.into())]).and_then(Pack::load);
    crate::support::assert_passes(&pack.unwrap_or_else(|faults| panic!("{faults}")));
}

macro_rules! topics {
    ($($topic:ident)+) => {$(
        #[test]
        fn $topic() {
            let text = include_str!(concat!("../rules/", stringify!($topic), ".toml"));
            assert_passes(concat!(stringify!($topic), ".toml"), text);
        }
    )+};
}

topics! {
    adventure alternating attacks base bearers bites board campaign clocks declared dice dispel
    card_choices card_triggers edges formulas gauges growth hooks initiative intents interference
    items lists lookups map_drawing map_factions map_moving map_sight map_tiles map_ways piles
    piles_declared piles_shared pitfalls pools preferences reactions reserves reserves_declared
    reserves_in_turn retaliation retarget_first retarget_random rolled rpgmaker several_targets
    shares skills stacking stats strength tactics targets triggers values wakefulness
}

#[test]
fn reserves_take_alternating_turns_as_they_do_by_initiative() {
    let text = include_str!("../rules/reserves_in_turn.toml");
    assert_passes("reserves.toml", &text.replace(r#"= "initiative""#, r#"= "alternating""#));
}

// A scenario cannot tell a draw from a defeat or expect its own pack not to load, and it lets any
// unit of a side act.

const DUEL: &str = r#"
creature.man.skills = ["go"]
encounter.trial = { left = ["man"], right = ["man"] }
"#;

#[test]
fn sides_that_fall_to_one_blast_draw() {
    let blast = "{ do = 'damage', attack = 'direct', to = { side = 'any' }, amount = 10 }";
    let mut game = begin(&format!("{DUEL}skill.go.actions = [{blast}]"));
    perform(&mut game, "go").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_battle_that_passes_the_round_limit_is_a_draw() {
    let mut game = begin(&format!("{DUEL}skill.go = {{}}"));
    for _ in 0..1_000 {
        game.apply(&Command::EndTurn).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn gauge_luck_refuses_whatever_a_battle_would_roll() {
    for rolling in [
        "skill.go.actions = [{ do = 'heal', amount = '1D6' }]",
        "skill.go.target = { side = 'enemy', pick = 'random' }",
        "skill.go.actions = [{ do = 'check', rating = 50 }]",
        "skill.go.actions = [{ do = 'roll', table = 't' }]\ntable.t = { dice = '1D2', rows = [{ roll = '1..2' }] }",
        "skill.go = {}\ncreature.gambler.skills = [{ skill = 'go', weight = 2 }]",
    ] {
        let under = |luck| load(&format!("battle.luck = '{luck}'{DUEL}{rolling}"));
        assert!(under("dice").is_ok() && under("gauge").is_err(), "{rolling}");
    }
}

#[test]
fn only_a_modifier_on_a_unit_prefers_a_target() {
    let on = |bearer| load(&format!("modifier.lure = {{ bearer = '{bearer}', prefer = true }}"));
    assert!(on("object").is_ok());
    assert!(on("party").unwrap_err().to_string().contains("only a modifier on a unit"));
}

#[test]
fn alternating_sides_send_one_unit_each_for_one_skill() {
    let mut game = begin(
        r#"
        battle.turn_order = "alternating"
        battle.luck = "gauge"
        skill.go.per_turn = 2
        creature.man.skills = ["go"]
        encounter.trial = { left = ["man", "man"], right = ["man", "man"] }
        "#,
    );
    let user = |event| match event {
        Event::Used { unit, .. } => Some(unit?.to_string()),
        _ => None,
    };
    let mut events = perform(&mut game, "go").unwrap();
    assert_eq!(perform(&mut game, "go").unwrap_err().code(), "not_its_turn");
    events.extend(game.apply(&Command::Auto).unwrap());
    let users: Vec<_> = events.into_iter().filter_map(user).collect();
    assert_eq!(users, ["left1", "right1", "left2", "right2"]);
}

#[test]
fn a_skill_for_cards_that_is_planned_on_a_unit_reads_a_blank_card() {
    // A card has more figures than a unit, and `z` is the last of them.
    let stats: String = ('a'..='z').map(|it| format!("card_stat.{it}.default = 3\n")).collect();
    let mut game = begin(&format!(
        "{DUEL}{stats}
         pile.hand.playable = true
         skill.go.actions = [{{ do = 'plan', skill = 'cut', to = 'user' }}]
         skill.cut.target.pile = 'hand'
         skill.cut.let.edge = 'target.z'
         skill.cut.actions = [{{ do = 'damage', attack = 'direct', to = 'user', amount = 'edge' }}]"
    ));
    perform(&mut game, "go").unwrap();
    game.apply(&Command::EndTurn).unwrap();
    assert_eq!(game.seen().view().units[0].sheet.pools[0].value.whole(), 7);
}
