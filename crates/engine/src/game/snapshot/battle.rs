//! The battle under way in a snapshot, with its intents, its gauges and the uses of skills.

use serde::{Deserialize, Serialize};

use super::format::Snapshot;
use super::restore::{Restored, ensure, find, find_unit, find_unit_if_any};
use crate::base::{Aim, Fixed, Key, Outcome, UnitId};
use crate::def::TurnOrder;
use crate::play::Resolver;
use crate::query::World;
use crate::state::{Battle, Holder, Intent, MOST_ROUNDS, Meter, Phase, Usage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBattle {
    pub(super) encounter: Key,
    round: u32,
    #[serde(rename = "side")]
    faction: Key,
    actor: Option<UnitId>,
    /// Absent in a turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    phase: Option<Phase>,
    /// Only a question can come between a verdict and the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    verdict: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedIntent {
    unit: UnitId,
    pub(super) skill: Key,
    at: Option<Aim>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedMeter {
    unit: Option<UnitId>,
    pub(super) chance: Key,
    level: Fixed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedUsage {
    unit: Option<UnitId>,
    pub(super) skill: Key,
    this_turn: u32,
    this_battle: u32,
    ready_in_round: u32,
}

impl World<'_> {
    pub(super) fn saved_battle(&self) -> Option<SavedBattle> {
        self.state.battle.map(|battle| SavedBattle {
            encounter: self.rules.encounters.key(battle.encounter),
            round: battle.round,
            faction: self.rules.factions.key(battle.faction),
            actor: self.id_of(battle.actor),
            phase: Some(battle.phase).filter(|&it| it != Phase::Turn),
            verdict: battle.verdict,
        })
    }

    pub(super) fn saved_intent(&self, intent: &Intent) -> SavedIntent {
        SavedIntent {
            unit: self.id(intent.unit),
            skill: self.rules.skills.key(intent.skill),
            at: intent.at.and_then(|it| self.aim_at(it)),
        }
    }

    pub(super) fn saved_meter(&self, &Meter { unit, chance, level }: &Meter) -> SavedMeter {
        SavedMeter { unit: self.id_of(unit), chance: self.rules.chances.key(chance), level }
    }

    pub(super) fn saved_usage(&self, usage: &Usage) -> SavedUsage {
        let Usage { unit, skill, this_turn, this_battle, ready_in_round } = *usage;
        let (unit, skill) = (self.id_of(unit), self.rules.skills.key(skill));
        SavedUsage { unit, skill, this_turn, this_battle, ready_in_round }
    }
}

pub(super) fn restore_battle(
    play: &mut Resolver,
    &SavedBattle { ref encounter, round, ref faction, actor, phase, verdict }: &SavedBattle,
) -> Restored {
    let faction = find(&play.rules.factions, faction)?;
    let actor = find_unit_if_any(play, actor)?;
    let (phase, order) = (phase.unwrap_or_default(), play.rules.battle.turn_order);
    let fits = match phase {
        Phase::Turn => {
            order != TurnOrder::Declared && actor.is_none() == (order == TurnOrder::Sides)
        }
        Phase::Orders | Phase::Resolution => order == TurnOrder::Declared,
        Phase::Opening | Phase::Interval | Phase::Deployment => actor.is_none(),
    };
    ensure(
        fits && actor.is_none_or(|it| play.state[it].faction() == faction),
        "the turn does not fit the turn order",
    )?;
    ensure(
        round <= MOST_ROUNDS && (round == 0) == matches!(phase, Phase::Opening | Phase::Deployment),
        "the round is out of range",
    )?;
    let encounter = find(&play.rules.encounters, encounter)?;
    let opening = Battle::new(encounter, &play.rules.encounters[encounter], &play.state.toll);
    play.state.battle = Some(Battle { round, phase, faction, actor, verdict, ..opening });
    Ok(())
}

pub(super) fn restore_intent(
    play: &mut Resolver,
    &SavedIntent { unit, ref skill, at }: &SavedIntent,
) -> Restored {
    let (unit, at) = (find_unit(play, unit)?, at.map(|it| play.seen().aimed(it)));
    let is_aimed_well = match at {
        None | Some(Holder::Unit(_)) => true,
        Some(Holder::Cell(cell)) => play.seen().tile(cell).is_some(),
        Some(_) => false,
    };
    ensure(
        is_aimed_well && play.state.intents.of(unit).is_none(),
        "an intent has no proper unit or aim",
    )?;
    play.state.intents.set(Intent { unit, skill: find(&play.rules.skills, skill)?, at });
    Ok(())
}

pub(super) fn restore_counters(play: &mut Resolver, saved: &Snapshot) -> Restored {
    for &SavedMeter { unit, ref chance, level } in &saved.meters {
        let (unit, chance) = (find_unit_if_any(play, unit)?, find(&play.rules.chances, chance)?);
        ensure(
            play.state.meters.restore(Meter { unit, chance, level }),
            "a meter is out of range",
        )?;
    }
    for &SavedUsage { unit, ref skill, this_turn, this_battle, ready_in_round } in &saved.usage {
        let (unit, skill) = (find_unit_if_any(play, unit)?, find(&play.rules.skills, skill)?);
        play.state.usage.set(Usage { unit, skill, this_turn, this_battle, ready_in_round });
    }
    Ok(())
}
