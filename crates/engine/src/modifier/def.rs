//! Modifiers and their triggers, as a pack defines them.

use serde::Serialize;

use crate::def::{Action, AttackId, Formula, Kind, PoolRef, StatId, Tag, Tags};
use crate::{Fixed, Id, Lasts, Operation, Role, SkillId};

pub type ModifierId = Id<Modifier>;

#[derive(Debug, Default)]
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
    pub changes: Vec<StatChange>,
    /// The bearer cannot use skills with these tags.
    pub forbids: Tags,
    /// Where the bearer's skills pick one unit, they pick one that meets this if they can.
    pub prefer: Option<Formula>,
    pub on_apply: Vec<Action>,
    pub on_turn: Vec<Action>,
    /// The pack gives it an `on_turn`, even if a focus has since found that idle.
    pub has_on_turn: bool,
    pub on_remove: Vec<Action>,
    pub triggers: Vec<Trigger>,
}

/// Modifiers that stack with each other as if they were one.
#[derive(Debug, Default)]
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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Countdown {
    #[default]
    TurnEnd,
    TurnStart,
}

#[derive(Debug)]
pub struct StatChange {
    /// A party's modifier changes every member where this is `Unit`.
    pub of: Kind,
    pub stat: StatId,
    pub operation: Operation,
    pub value: Formula,
}

#[derive(Debug, Default)]
pub struct Trigger {
    pub moment: Moment,
    pub of: Earshot,
    pub filter: Filter,
    /// Whether `filter` asks for anything, which most do not.
    pub is_filtered: bool,
    pub when: Option<Formula>,
    pub spends_use: bool,
    pub actions: Vec<Action>,
}

/// What the event must involve.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub tag: Option<Id<Tag>>,
    pub skill: Option<SkillId>,
    pub attack: Option<AttackId>,
    pub modifier: Option<ModifierId>,
    pub pool: Option<PoolRef>,
    pub stat: Option<StatId>,
    pub role: Option<Role>,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moment {
    #[default]
    BattleStart,
    BattleEnd,
    RoundStart,
    RoundEnd,
    TurnStart,
    TurnEnd,
    Act,
    ActedOn,
    Hit,
    WasHit,
    Avoided,
    Healed,
    Applied,
    Kill,
    Death,
    Revived,
    PoolChange,
    Grow,
    Enter,
    PushBlocked,
    Draw,
    Pick,
    Shuffle,
    BeforeDamage,
    BeforeHeal,
    BeforeApply,
    BeforePush,
    BeforeDeath,
}

impl Moment {
    /// Whether it happens to everyone at once.
    pub fn is_general(self) -> bool {
        use Moment::*;
        matches!(self, BattleStart | BattleEnd | RoundStart | RoundEnd | Draw | Pick | Shuffle)
    }

    pub fn is_before(self) -> bool {
        self as u8 >= Self::BeforeDamage as u8
    }
}

/// How strong an application is. With both formulas, a friend gets the buff and a foe the debuff.
#[derive(Debug)]
pub enum Strength {
    Fixed { values: Values, role: Option<Role> },
    Buff(Values),
    Debuff(Debuff),
    Either(Values, Debuff),
}

/// Figures that nothing resists. `amount` and `duration` can read `power`.
#[derive(Debug, Default)]
pub struct Values {
    pub power: Option<Formula>,
    pub amount: Option<Formula>,
    pub duration: Duration<Formula>,
}

#[derive(Debug, Default)]
pub struct Debuff {
    pub power: Formula,
    pub against: Formula,
    pub amount: Option<Bands>,
    pub duration: Duration<Bands>,
}

#[derive(Debug)]
pub enum Duration<T> {
    Turns(T),
    AdventureTurns(T),
    Until(Lasts),
}

impl<T> Default for Duration<T> {
    fn default() -> Self {
        Self::Until(Lasts::AdventureEnd)
    }
}

/// The values that a debuff's amount or duration can take: `min`, `min + step` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bands {
    pub min: i32,
    /// Negative for a debuff whose amount falls as it grows stronger.
    pub step: i32,
    /// Steps above `min`.
    pub standard: u32,
    /// Steps above `min`.
    pub top: u32,
}

impl Bands {
    pub fn value(&self, steps: u32) -> Fixed {
        Fixed::new((i64::from(self.min) + i64::from(self.step) * i64::from(steps)) as i32)
    }
}
