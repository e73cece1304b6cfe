//! The right side can tell nothing of the left's orders until they are carried out.

use std::collections::BTreeSet;

use delvekit::bot::BotKind;
use delvekit::dice::Rng;
use delvekit::engine::{Command, Event, Game, Side, Simulation, Start};
use delvekit::pack::Pack;

use super::super::any_command;
use super::{DECLARED, both_commanded, pack, random_command, waits_for};

/// Other orders roll other initiatives, and so move every later die. A question in the middle of
/// a blow would show that blow's.
fn steady_pack() -> Pack {
    pack(DECLARED).with(["attack.wild.let.luck=4".parse().unwrap()]).unwrap()
}

fn is_ordering(game: &Game, side: Side) -> bool {
    game.seen().side() == side
        && matches!(waits_for(&game.seen()).as_deref(), Some("orders" | "target"))
}

fn begins_a_turn(events: &[Event]) -> bool {
    events.iter().any(|it| matches!(it, Event::TurnBegan { .. }))
}

/// The game once the left has given its orders, with those and with what they made known.
fn after_orders(game: &Game, rng: &mut Rng) -> (Game, Vec<Command>, Vec<Event>) {
    let (mut game, mut orders, mut events) = (game.clone(), Vec::new(), Vec::new());
    while is_ordering(&game, Side::Left) && !begins_a_turn(&events) {
        let order = random_command(&game, rng);
        events.extend(game.apply(&order).unwrap());
        orders.push(order);
    }
    (game, orders, events)
}

fn assert_alike(one: &Game, other: &Game, rng: &mut Rng) {
    let (seed, seen, other_seen) = (rng.seed(), one.seen(), other.seen());
    assert_eq!(seen.view(), other_seen.view());
    assert_eq!(one.legal_commands(), other.legal_commands());
    assert_eq!(one.can_undo(), other.can_undo());
    for command in one.legal_commands().into_iter().chain((0..20).map(|_| any_command(one, rng))) {
        assert_eq!(seen.check(&command), other_seen.check(&command), "{command:?}");
        assert_eq!(seen.preview(&command), other_seen.preview(&command), "{command:?}");
        assert_eq!(seen.odds(&command), other_seen.odds(&command), "{command:?}");
    }
    for kind in BotKind::ALL {
        assert_eq!(kind.build(seed).choose(&seen), kind.build(seed).choose(&other_seen), "{kind}");
    }
}

/// Plays on with the same commands for as long as the two tell the same story, to the round's end.
/// Returns the kinds of decision that the right side met.
fn keep_in_step([mut one, mut other]: [Game; 2], rng: &mut Rng) -> BTreeSet<String> {
    let (round, mut met) = (one.seen().round(), BTreeSet::new());
    while one.outcome().is_none() && one.seen().round() == round {
        if one.seen().side() == Side::Right {
            assert_alike(&one, &other, rng);
            met.extend(waits_for(&one.seen()));
        }
        let (command, was_ordering) = (random_command(&one, rng), is_ordering(&one, Side::Right));
        let [events, others] = [&mut one, &mut other].map(|it| it.apply(&command).unwrap());
        if events != others {
            assert!(!was_ordering || begins_a_turn(&events), "{events:#?} or {others:#?}");
            break;
        } else if one.seen().decision() != other.seen().decision() {
            break;
        }
    }
    met
}

fn assert_keeps_secrets(begin: impl Fn(u64) -> Game) {
    let mut met = BTreeSet::new();
    for seed in 0..12 {
        let (mut game, mut rng, mut tried) = (begin(seed), Rng::new(seed), None);
        while game.outcome().is_none() && game.seen().round() < Some(6) {
            if is_ordering(&game, Side::Left) && tried != game.seen().round() {
                tried = game.seen().round();
                let (one, orders, events) = after_orders(&game, &mut rng);
                let (other, other_orders, other_events) = after_orders(&game, &mut rng);
                if orders != other_orders {
                    println!("seed {seed}: {orders:?} or {other_orders:?}");
                    assert_eq!(events, other_events);
                    assert!(!one.can_undo(), "the right could take the left's order back");
                    met.extend(keep_in_step([one, other], &mut rng));
                }
            }
            game.apply(&random_command(&game, &mut rng)).unwrap();
        }
    }
    assert!(["orders", "target", "reaction"].iter().all(|&it| met.contains(it)), "{met:?}");
}

#[test]
fn a_hosts_second_player_learns_nothing_of_the_firsts_orders() {
    let pack = steady_pack();
    assert_keeps_secrets(|seed| {
        Game::new(pack.rules().clone(), &both_commanded(), seed).unwrap().0
    });
}

#[test]
fn nor_does_a_bot_on_the_right() {
    let (pack, start) = (steady_pack(), Start::Encounter("melee".into()));
    let contest = Simulation::new(pack.rules_focused_on(&start), start).unwrap().contested();
    assert_keeps_secrets(|seed| {
        let mut contest = contest.clone();
        contest.restart(seed).unwrap();
        contest.to_game()
    });
}
