//! The words for what a real game reports.

use delvekit_engine::{Aim, Command, Event, Game, Key, Start, Whom};
use delvekit_text::{Language, Narrator};

use crate::fixture::{english, rules, told, unit};

fn strike() -> Command<Key> {
    let at = Some(Aim::Unit(unit("right1")));
    Command::Use { unit: unit("left1"), skill: "strike".into(), at }
}

/// Enters the cellar, takes its one card, and strikes the first rat.
fn play() -> (Game, Vec<Event>) {
    let (mut game, mut events) = Game::new(rules(), &Start::Dungeon("cellar".into()), 1).unwrap();
    for command in [Command::Pick { card: 0 }, strike()] {
        events.extend(game.apply(&command.resolve(game.rules()).unwrap()).unwrap());
    }
    (game, events)
}

#[test]
fn a_game_reads_in_english() {
    assert_eq!(
        told(&mut english(), &play().1),
        [
            "The party enters the Cellar.",
            "The party advances by 4 (progress 4).",
            "A card is drawn — Battle: Rat nest.",
            "Turn 1 — Battle: Rat nest (Passage, progress 4)",
            "Battle begins: Rat nest!",
            "Rat A appears!",
            "Rat B appears!",
            "Round 1",
            "The party's turn",
            "Knight uses Strike on Rat A.",
            "Rat A takes 12 damage.",
            "Rat A suffers Poison 2 (until the battle ends).",
        ]
    );
}

#[test]
fn a_game_reads_in_japanese() {
    assert_eq!(
        told(&mut Narrator::new(rules(), Language::Ja), &play().1)[5..],
        [
            "ネズミAが現れた！",
            "ネズミBが現れた！",
            "ラウンド1",
            "味方のターン",
            "騎士はネズミAに斬撃を使った！",
            "ネズミAに12のダメージ！",
            "ネズミAは毒2を受けた（戦闘終了まで）。",
        ]
    );
}

#[test]
fn meeting_a_view_names_units_as_the_events_do() {
    let ((game, events), mut narrator) = (play(), english());
    let view = game.seen().view();
    narrator.meet(&view);
    assert_eq!(narrator.command(&strike()), "Knight: Strike → Rat A");
    let poison = &view.units[1].sheet.modifiers[0];
    assert_eq!(narrator.modifier(poison), "Poison 2, until the battle ends");
    assert_eq!(narrator.tell(&events), english().tell(&events));
}

#[test]
fn a_stat_shows_its_modifiers_and_the_limit_that_it_met() {
    let ((game, events), mut narrator) = (play(), english());
    narrator.tell(&events);
    let might = game.seen().explain(Whom::Unit(unit("right1")), "might").unwrap();
    assert_eq!(
        narrator.explain_stat(&might),
        [
            "Might: 10",
            "Base: 12",
            "Poison from Knight: -50%",
            "Subtotal: 12 × 50% = 6",
            "6 is raised to the minimum, 10"
        ]
    );
}

#[test]
fn a_blow_and_its_debuff_show_their_working() {
    let narrator = english();
    assert_eq!(
        play().1.iter().flat_map(|it| narrator.explain_event(it)).collect::<Vec<_>>(),
        [
            "Damage: 12 = user.might, where user.might = 12",
            "Power: 8",
            "Against resistance 9: 88.89%",
            "Amount: 2 (0 at least, 1 above 50%, 2 above 75%, 3 above 100%, 4 above 150%, \
             5 above 200%)",
            "The next band needs power 10",
        ]
    );
}
