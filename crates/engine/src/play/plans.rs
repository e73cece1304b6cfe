//! Every list of actions in a pack, lowered. These plans are the one way that rules run, whether
//! anyone listens or not.

use std::collections::BTreeMap;

use super::action::{AttackPlan, Lowering, Plan};
use super::modifier::{ModifierPlan, Reactions};
use super::rolled::rolled_stats;
use crate::base::ById;
use crate::def::{
    Attack, Campaign, Countdown, Creature, Encounter, Happening, Kind, Modifier, PoolId, Rolling,
    Routine, Skill, StatId, Table, Terrain,
};
use crate::query::{Code, Rulebook};

pub(crate) struct Plans {
    pub(super) skills: ById<Skill, Plan>,
    pub(super) attacks: ById<Attack, AttackPlan>,
    pub(crate) modifiers: ById<Modifier, ModifierPlan>,
    pub(crate) reactions: Reactions,
    /// Whether anything can stop for a question.
    pub(super) asks: bool,
    /// By creature, the stats whose bases have dice, each after those that it reads.
    pub(super) rolled: ById<Creature, Box<[StatId]>>,
    /// Whether any stat is rolled anew, and whether any clock runs by the round.
    pub(super) rolls_anew: bool,
    pub(super) has_round_clocks: bool,
    pub(super) routines: ById<Routine, Plan>,
    /// By the place of the row.
    pub(super) tables: ById<Table, BTreeMap<usize, Plan>>,
    pub(super) happenings: ById<Happening, Plan>,
    pub(super) on_start: ById<Encounter, Plan>,
    pub(super) on_enter: ById<Terrain, Plan>,
    pub(super) on_shuffle: Plan,
    pub(super) on_founding: ById<Campaign, Plan>,
    pub(super) on_return: ById<Campaign, Plan>,
    /// By kind of holder, what each pool that has a `per_turn` gains.
    pub(super) refills: [Box<[(PoolId, Code)]>; Kind::ALL.len()],
}

impl Plans {
    pub(crate) fn new(rules: &Rulebook) -> Self {
        let lower = Lowering::new(rules);
        let rows = |table: &Table| {
            let rows = table.rows.iter().flat_map(|table| table.rows());
            rows.map(|(_, row)| (row.place, lower.plan(&row.actions))).collect()
        };
        let refills = |kind| {
            let pools = rules.sheets[kind].pools.iter();
            pools
                .filter_map(|(id, it)| Some((id, lower.compiler.optional(&it.per_turn)?)))
                .collect()
        };
        let reactions = lower.reactions();
        Self {
            asks: reactions.are_ever_optional || rules.asks_for_cards,
            skills: rules.skills.map(|(_, it)| lower.plan_with(&it.lets, &it.actions)),
            attacks: rules.attacks.map(|(id, it)| lower.attack(id, it)),
            modifiers: rules.modifiers.map(|(_, it)| lower.modifier(it)),
            reactions,
            rolled: rolled_stats(rules),
            rolls_anew: rules.sheets[Kind::Unit]
                .stats
                .iter()
                .any(|(_, it)| it.roll != Rolling::Entry),
            has_round_clocks: rules
                .modifiers
                .iter()
                .any(|(_, it)| it.counts_down == Countdown::RoundEnd),
            routines: rules.routines.map(|(_, it)| lower.plan_with(&it.lets, &it.actions)),
            tables: rules.tables.map(|(_, it)| rows(it)),
            happenings: rules.happenings.map(|(_, it)| lower.plan(&it.actions)),
            on_start: rules.encounters.map(|(_, it)| lower.plan(&it.on_start)),
            on_enter: rules.terrains.map(|(_, it)| lower.plan(&it.on_enter)),
            on_shuffle: lower.plan(&rules.adventure.on_shuffle),
            on_founding: rules.campaigns.map(|(_, it)| lower.plan(&it.on_start)),
            on_return: rules.campaigns.map(|(_, it)| lower.plan(&it.on_return)),
            refills: Kind::ALL.map(refills),
        }
    }
}
