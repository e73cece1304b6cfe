//! A first idea of what having a card is worth, before anything is learned: how much better the
//! party does with it in the dungeon's battles, when it plays that first and then whatever it can.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use delvekit_engine::def::{CreatureId, DungeonId};
use delvekit_engine::host::{Lineup, Profile};
use delvekit_engine::{Command, Rules, Seen, Side, Simulation, SkillId, Start};

use super::exact::life_left;
use super::moves::card_of;

const BATTLES: usize = 256;
/// More than one copy is tried, so that the card stands out from the luck of the draw.
const COPIES: i32 = 2;
const MOST_ROUNDS: u32 = 15;
/// A free card may come back to the hand for ever.
const MOST_COMMANDS: usize = 300;

type Expedition = (Vec<CreatureId>, DungeonId);
/// How the party does with each card, or with none.
type Marks = HashMap<(Expedition, Option<SkillId>), f32>;

/// Bots come and go far more often than rules do. A mark depends on nothing but its key.
static KNOWN: Mutex<Vec<(Weak<Rules>, Marks)>> = Mutex::new(Vec::new());

/// What one more copy of a card saves in a battle, as a share of a side's life.
pub(super) fn rating(seen: &Seen, card: SkillId) -> f32 {
    let Some(expedition) = seen.expedition() else { return 0.0 };
    let [with, without] =
        [Some(card), None].map(|it| recall(seen.shared_rules(), (expedition.clone(), it)));
    (with - without) / COPIES as f32
}

fn recall(rules: &Arc<Rules>, key: (Expedition, Option<SkillId>)) -> f32 {
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    known.retain(|(rules, _)| rules.strong_count() > 0);
    let place =
        known.iter().position(|it| it.0.as_ptr() == Arc::as_ptr(rules)).unwrap_or_else(|| {
            known.push((Arc::downgrade(rules), Marks::new()));
            known.len() - 1
        });
    *known[place]
        .1
        .entry(key)
        .or_insert_with_key(|(expedition, card)| mark(rules, expedition, *card))
}

/// A new card joins the end of a hand, where play from the left would seldom come to it.
fn play_of(seen: &Seen, skill: SkillId) -> Option<Command> {
    let mut found = None;
    seen.weigh_cards(seen.next_actor(None)?, |command, _| {
        let is_it = card_of(&command).and_then(|it| seen.card_skill(it)) == Some(skill);
        if found.is_none() && is_it && seen.check(&command).is_ok() {
            found = Some(command);
        }
    });
    found
}

fn mark(rules: &Arc<Rules>, (party, dungeon): &Expedition, card: Option<SkillId>) -> f32 {
    let faces = rules.dungeons[*dungeon].faces.iter();
    let battles: Vec<_> =
        faces.filter_map(|it| Some((it.battle?, usize::from(it.copies)))).collect();
    let all: usize = battles.iter().map(|it| it.1).sum();
    let (mut total, mut count) = (0.0, 0.0_f64);
    for (encounter, copies) in battles {
        let mut lineup = Lineup::default();
        lineup.encounter = Some(rules.encounters.key(encounter));
        lineup.left = party.iter().map(|&it| Profile::of(rules.creatures.key(it))).collect();
        let Ok(game) = Simulation::new(Arc::clone(rules), Start::Battle(lineup.into())) else {
            continue;
        };
        let mut game = card.into_iter().fold(game, |game, card| game.dealt(card, COPIES));
        for _ in 0..(BATTLES * copies).div_ceil(all.max(1)) {
            let mut is_whole = game.restart(count as u64).is_ok();
            for _ in 0..MOST_COMMANDS {
                if !is_whole || game.seen().round().is_none_or(|it| it > MOST_ROUNDS) {
                    break;
                }
                let play = card.and_then(|card| play_of(&game.seen(), card));
                is_whole = game.step(&play.unwrap_or(Command::Auto)).is_ok();
            }
            total += life_left(&game.seen(), Side::Left) - life_left(&game.seen(), Side::Right);
            count += 1.0;
        }
    }
    (total / count.max(1.0)) as f32
}
