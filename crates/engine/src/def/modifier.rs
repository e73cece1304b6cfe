//! Modifiers and their triggers, as a pack defines them.

use serde::{Deserialize, Serialize};

use super::action::{Action, AttackId, Let};
use super::definitions::Definitions;
use super::formula::{Formula, Who};
use super::kind::Kind;
use super::lasts::Lasts;
use super::moment::Moment;
use super::pile::PileId;
use super::skill::SkillId;
use super::stat::{PoolRef, StatId};
use crate::base::{Fixed, Id, Tag, Tags};

pub type ModifierId = Id<Modifier>;

#[derive(Clone, Debug, Default)]
pub struct Modifier {
    pub bearer: Bearer,
    pub condition: Condition,
    pub stacking: Stacking,
    pub group: Id<OverlapGroup>,
    pub dispel_level: u8,
    /// The bearer's stat that takes a percentage off a debuff's power.
    pub defence_trait: Option<StatId>,
    /// It would do nothing without an amount.
    pub needs_amount: bool,
    pub min_amount: Option<Fixed>,
    pub max_amount: Option<Fixed>,
    pub max_turns: Option<u32>,
    pub uses: Option<u32>,
    pub max_uses: Option<u32>,
    pub counts_down: Countdown,
    /// It outlasts its bearer's fall, and goes on acting.
    pub is_awake: bool,
    pub ends_in_reserve: bool,
    pub changes: Vec<StatChange>,
    /// The bearer cannot use skills with these tags.
    pub forbids: Tags,
    /// Where the bearer's skills pick one unit, they pick one that meets this if they can.
    pub prefer: Option<Formula>,
    /// Whether `user` keeps off a cell for it, in place of what its actions suggest.
    pub hazard: Option<Formula>,
    pub on_apply: Vec<Action>,
    pub on_turn: Vec<Action>,
    pub on_remove: Vec<Action>,
    pub triggers: Vec<Trigger>,
}

/// Modifiers that stack with each other as if they were one.
#[derive(Clone, Debug, Default)]
pub struct OverlapGroup;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Bearer {
    #[default]
    Object,
    Party,
    Floor,
    Air,
    Card,
}

impl Bearer {
    pub fn kind(self) -> Kind {
        match self {
            Self::Object => Kind::Unit,
            Self::Party => Kind::Party,
            Self::Floor | Self::Air => Kind::Cell,
            Self::Card => Kind::Card,
        }
    }
}

/// Whether the bearer was given the modifier or holds it by its own effort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    #[default]
    Granted,
    Stance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stacking {
    #[default]
    Independent,
    Strongest,
    Net,
    Promote(ModifierId),
    Update {
        amount: Merge,
        duration: Merge,
        uses: Merge,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Merge {
    #[default]
    Larger,
    Add,
    Newer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Countdown {
    #[default]
    TurnEnd,
    TurnStart,
    RoundEnd,
}

#[derive(Clone, Debug)]
pub struct StatChange {
    /// A party's modifier changes every member where this is `Unit`.
    pub of: Kind,
    pub stat: StatId,
    pub operation: Operation,
    pub value: Formula,
}

#[derive(Clone, Debug, Default)]
pub struct Trigger {
    pub moment: Moment,
    pub of: Earshot,
    pub filter: Filter,
    pub lets: Vec<Let>,
    pub when: Option<Formula>,
    pub spends_use: bool,
    pub actions: Vec<Action>,
}

/// What the event must involve.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub tag: Option<Id<Tag>>,
    pub skill: Option<SkillId>,
    pub attack: Option<AttackId>,
    pub modifier: Option<ModifierId>,
    pub pool: Option<PoolRef>,
    pub stat: Option<StatId>,
    pub role: Option<Role>,
    pub pile: Option<PileId>,
}

/// Whose events a trigger hears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Earshot {
    /// The bearer's: for a cell its occupant's, and for a party any member's.
    #[default]
    Bearer,
    Source,
    Ally,
    Enemy,
    Anyone,
}

/// How a modifier changes a stat: (base + Σ add) × (1 + Σ percent / 100) × Π scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Operation {
    /// Added to the base.
    Add,
    /// Added to the other percentages.
    Percent,
    /// Multiplies the result.
    Scale,
}

/// Whether a modifier helps or harms its bearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Buff,
    Debuff,
}

impl Role {
    #[doc(hidden)]
    pub const NAMED: [(&str, Self); 2] = [("buff", Self::Buff), ("debuff", Self::Debuff)];
}

impl Modifier {
    pub(crate) fn clamp_amount(&self, amount: Fixed) -> Fixed {
        if amount == Fixed::ZERO {
            return amount;
        }
        amount
            .min(self.max_amount.unwrap_or(amount))
            .max(self.min_amount.unwrap_or(Fixed::from_millionths(i64::MIN)))
    }

    pub(crate) fn clamp_duration(&self, lasts: Lasts) -> Lasts {
        lasts.map_turns(|turns| turns.min(self.max_turns.unwrap_or(turns)))
    }

    pub(crate) fn clamp_uses(&self, uses: Option<u32>) -> Option<u32> {
        uses.map(|uses| uses.min(self.max_uses.unwrap_or(uses)))
    }

    /// Any action may reach the source's stats through an attack, so having one is enough.
    pub(crate) fn can_read_source(&self) -> bool {
        let hooks = [&self.on_apply, &self.on_turn, &self.on_remove];
        hooks.iter().any(|hook| !hook.is_empty())
            || !self.triggers.is_empty()
            || matches!(self.stacking, Stacking::Promote(_))
            || self.is_worked_out_from_source()
    }

    /// This alone counts for a passive, whose actions read its source as that is now.
    pub(crate) fn is_worked_out_from_source(&self) -> bool {
        let formulas = self.changes.iter().map(|change| &change.value).chain(&self.prefer);
        formulas.flat_map(|formula| formula.reads()).any(|read| read.who == Who::Source)
    }
}

impl Trigger {
    /// What `target` is, unless the moment is a general one.
    pub fn target_kind(&self, definitions: &Definitions) -> Kind {
        match (self.moment, self.filter.pool, self.filter.modifier) {
            (Moment::PoolChange, Some(pool), _) => pool.of,
            (Moment::Applied | Moment::BeforeApply, _, Some(it)) => {
                definitions.modifiers[it].bearer.kind()
            }
            _ => Kind::Unit,
        }
    }
}
