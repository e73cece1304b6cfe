//! What the log leaves out and joins, on events written for the purpose.

use delvekit_engine::view::Destination;
use delvekit_engine::{Cause, Cell, Ending, Event, Fixed, Lasts, Outcome, PoolReason, Role, Whom};
use delvekit_text::{Language, Narrator};

use crate::fixture::{english, entered, rules, told, unit};

fn battle_began() -> Event {
    Event::BattleBegan { encounter: "nest".into(), margin: Fixed::ZERO }
}

fn knight_and_rat() -> Narrator {
    let mut narrator = english();
    narrator.tell(&[entered("left1", "knight"), battle_began(), entered("right1", "rat")]);
    narrator
}

fn strike() -> Cause {
    Cause::Skill { unit: Some(unit("left1")), skill: "strike".into() }
}

fn poison() -> Cause {
    Cause::Modifier { unit: Some(unit("left1")), modifier: "poison".into() }
}

fn damaged(place: &str, amount: i32, cause: Cause) -> Event {
    let (unit, attack, amount) = (unit(place), "weapon".into(), Fixed::new(amount));
    let (parameters, chances, steps) = Default::default();
    Event::Damaged { unit, attack, amount, critical: false, parameters, chances, steps, cause }
}

fn pool(place: &str, pool: &str, [from, to]: [i32; 2], reason: PoolReason, cause: Cause) -> Event {
    let (whom, from, to) = (Whom::Unit(unit(place)), Fixed::new(from), Fixed::new(to));
    Event::PoolChanged { whom, pool: pool.into(), from, to, reason, cause }
}

fn step(place: &str, from: u8, to: u8) -> Event {
    Event::Moved { unit: unit(place), from: Cell::new(from, 0), to: Cell::new(to, 0) }
}

fn poisoned(whom: Whom) -> Event {
    let (modifier, role, lasts) = ("poison".into(), Role::Debuff, Lasts::Shuffle);
    Event::Applied {
        whom,
        modifier,
        role,
        layer: None,
        amount: None,
        lasts,
        check: None,
        cause: strike(),
    }
}

fn removed(ending: Ending) -> Event {
    Event::Removed { whom: Whom::Unit(unit("right1")), modifier: "poison".into(), ending }
}

#[test]
fn letters_last_for_one_battle_even_within_one_batch() {
    let won = Event::BattleEnded { outcome: Outcome::Victory };
    let events = [
        Event::AdventureBegan { dungeon: "cellar".into() },
        entered("left1", "knight"),
        battle_began(),
        entered("right1", "knight"),
        damaged("left1", 1, strike()),
        won.clone(),
        Event::Departed { unit: unit("right1") },
        damaged("left1", 2, strike()),
        battle_began(),
        entered("right1", "rat"),
        won,
    ];
    let lines = told(&mut english(), &events);
    assert_eq!(lines[2..4], ["Knight B appears!", "Knight A takes 1 damage."]);
    assert_eq!(lines[5], "Knight takes 2 damage.");
    assert_eq!(lines[7], "Rat appears!");
}

#[test]
fn a_summon_on_the_other_side_takes_the_next_letter() {
    let (creature, cause) = ("rat".into(), strike());
    let summoned = Event::Entered {
        unit: unit("left2"),
        creature,
        own_id: None,
        name: None,
        faction: None,
        cell: None,
        cells: Vec::new(),
        member: false,
        object: false,
        cause,
    };
    assert_eq!(
        told(&mut knight_and_rat(), &[damaged("right1", 1, strike()), summoned]),
        ["Rat A takes 1 damage.", "Rat B is summoned!"]
    );
}

#[test]
fn a_walk_is_one_line_until_something_interrupts_it() {
    let events = [
        step("left1", 0, 1),
        step("left1", 1, 2),
        damaged("left1", 3, poison()),
        pool("left1", "life", [20, 17], PoolReason::Damage, poison()),
        step("left1", 2, 3),
        step("right1", 5, 4),
    ];
    let lines = knight_and_rat().tell(&events);
    assert_eq!(
        lines.iter().map(|line| (line.event, &*line.text)).collect::<Vec<_>>(),
        [
            (0, "Knight moves from a1 to c1."),
            (2, "Poison deals 3 damage to Knight."),
            (4, "Knight moves from c1 to d1."),
            (5, "Rat moves from f1 to e1."),
        ]
    );
}

#[test]
fn only_pool_changes_that_are_news_are_told() {
    let events = [
        pool("left1", "ap", [0, 3], PoolReason::PerTurn, Cause::Rules),
        Event::Used { unit: Some(unit("left1")), skill: "strike".into(), at: None },
        pool("left1", "ap", [3, 1], PoolReason::Cost, strike()),
        pool("left1", "ap", [1, 0], PoolReason::Change, strike()),
        damaged("right1", 5, strike()),
        pool("right1", "shield", [5, 0], PoolReason::Absorption, strike()),
        pool("right1", "life", [20, 19], PoolReason::Change, strike()),
        Event::Healed { unit: unit("left1"), amount: Fixed::new(4), cause: strike() },
        pool("left1", "life", [10, 14], PoolReason::Heal, strike()),
    ];
    assert_eq!(
        told(&mut knight_and_rat(), &events),
        [
            "Knight uses Strike.",
            "Knight loses 1 AP.",
            "Rat takes 5 damage.",
            "Rat's Shield absorbs 5 of it.",
            "Rat loses 1 Life.",
            "Knight recovers 4 Life.",
        ]
    );
}

#[test]
fn like_events_on_deck_cards_make_one_line() {
    let on_card = |card| {
        let whom = Whom::DeckCard(card);
        [Event::Revealed { whom, card: None }, poisoned(whom)]
    };
    let discarded = Event::CardMoved { whom: Whom::DeckCard(0), to: Destination::Discards };
    let mut events: Vec<_> = (0..3).flat_map(on_card).collect();
    events.extend([discarded.clone(), discarded.clone(), Event::Shuffled, discarded]);
    assert_eq!(
        told(&mut english(), &events),
        [
            "3 cards in the deck are revealed.",
            "Poison settles on 3 cards in the deck (until the next shuffle).",
            "2 cards in the deck are discarded.",
            "The deck is shuffled.",
            "A card in the deck is discarded.",
        ]
    );
}

#[test]
fn a_modifiers_end_is_told_once_and_only_when_it_is_news() {
    let endings =
        [Ending::Replaced, Ending::Dispel, Ending::Dispel, Ending::Death, Ending::Cleared];
    let mut events = vec![poisoned(Whom::Unit(unit("right1")))];
    events.extend(endings.map(removed));
    assert_eq!(
        told(&mut knight_and_rat(), &events),
        ["Rat suffers Poison (until the next shuffle).", "Poison is dispelled from Rat."]
    );
}

#[test]
fn the_rarer_events_each_get_a_whole_sentence() {
    let (unit, other, whom) = (unit("left1"), unit("right1"), Whom::Party);
    let (key, one, cell) = (|| "poison".into(), Fixed::ONE, Cell::new(0, 0));
    let events = [
        Event::NoRoom { creature: key() },
        Event::TurnLost { unit, cause: poison() },
        Event::Used { unit: None, skill: key(), at: Some(delvekit_engine::Aim::Card { card: 0 }) },
        Event::Pushed { unit, from: cell, to: cell, cause: poison() },
        Event::PushBlocked { unit, by: Some(other), tile: None },
        Event::Avoided {
            unit,
            attack: key(),
            how: key(),
            chance: one,
            parameters: Vec::new(),
            chances: Vec::new(),
            cause: poison(),
        },
        Event::Healed { unit, amount: one, cause: poison() },
        Event::PoolChanged {
            whom,
            pool: key(),
            from: one,
            to: Fixed::ZERO,
            reason: PoolReason::Change,
            cause: poison(),
        },
        Event::Revived { unit, cell: None, cause: poison() },
        Event::Absorbed { whom, modifier: key() },
        Event::Promoted { whom: Whom::Cell(cell), from: key(), to: key() },
        Event::Adjusted { whom, modifier: key(), amount: None, lasts: Lasts::Never, uses: Some(1) },
        Event::DispelFailed { whom, modifier: key(), level: 1, needs: Some(2) },
        Event::Cancelled { whom, cause: poison() },
        Event::Amended { whom, from: one, to: one, cause: poison() },
        Event::Redirected { from: whom, to: other, cause: poison() },
        Event::Sold { item: key() },
        Event::SetOff { happening: key() },
        Event::Averted { happening: key() },
        Event::Rewarded { by: Fixed::new(-1), to: one, cause: poison() },
        Event::Concealed { whom: Whom::DiscardedCard },
        Event::Arranged { unit, to: cell },
        Event::AdventureEnded { outcome: Outcome::Retreat, reward: one },
    ];
    for &language in Language::ALL {
        let lines = told(&mut Narrator::new(rules(), language), &events);
        assert_eq!(lines.len(), events.len());
        assert!(lines.iter().all(|line| !line.contains(['{', '-'])), "{lines:#?}");
    }
}
