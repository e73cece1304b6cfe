//! Skills and their costs, as a pack defines them.

use super::action::{Action, Let, Verb};
use super::adventure::DungeonId;
use super::battle::CreatureId;
use super::formula::Formula;
use super::item::ItemId;
use super::modifier::Trigger;
use super::pile::Imprint;
use super::stat::PoolRef;
use super::target::{Pick, TargetRule};
use crate::base::Id;

/// Something to choose and pay for: a unit's skill, a happening's option or a guild's offer.
#[derive(Clone, Debug, Default)]
pub struct Skill {
    pub usable: Usable,
    pub cost: Cost,
    pub when: Option<Formula>,
    pub per_turn: Option<u32>,
    pub per_battle: Option<u32>,
    pub per_campaign: Option<u32>,
    /// Rounds that must pass between two uses.
    pub cooldown: Option<u32>,
    /// The user itself if absent.
    pub target: Option<TargetRule>,
    pub lets: Vec<Let>,
    pub actions: Vec<Action>,
    /// For `initiative` to read, under declared orders.
    pub priority: Formula,
    /// Where present, it cannot be ordered.
    pub reaction: Option<Box<Reaction>>,
    /// What using it on `target` is worth, to a bot or an enemy choosing whom to aim at.
    pub score: Option<Formula>,
    pub imprint: Imprint,
}

/// What a skill answers.
#[derive(Clone, Debug, Default)]
pub struct Reaction {
    /// It has no actions of its own, and the skill's owner is its bearer.
    pub trigger: Trigger,
    pub is_optional: bool,
}

pub type Cost = Vec<(Currency, Formula)>;

/// What a cost is paid in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Currency {
    Pool(PoolRef),
    Item(ItemId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Usable {
    #[default]
    InBattle,
    OutsideBattle,
    Anywhere,
}

/// A skill in a creature's list.
#[derive(Clone, Debug, Default)]
pub struct SkillEntry {
    pub skill: SkillId,
    /// A unit that follows its list passes over the entry unless this holds.
    pub when: Option<Formula>,
    pub weight: Option<Formula>,
    /// Unless this holds, the unit does not have the skill at all.
    pub known: Option<Formula>,
}

impl Skill {
    /// The dungeon that it sends the party into, if it is a quest.
    pub fn quest(&self) -> Option<DungeonId> {
        self.actions.iter().find_map(|it| {
            if let Verb::Embark { dungeon } = it.verb { Some(dungeon) } else { None }
        })
    }

    /// The item that it gives, if it does.
    pub fn item(&self) -> Option<ItemId> {
        self.actions
            .iter()
            .find_map(|it| if let Verb::Give { item, .. } = it.verb { Some(item) } else { None })
    }

    /// Whether it ends the happening at hand for nothing, and does no more.
    pub(crate) fn only_resolves(&self) -> bool {
        let is_plain = self.cost.is_empty() && self.when.is_none() && self.target.is_none();
        is_plain
            && matches!(
                self.actions[..],
                [Action { verb: Verb::Resolve, when: None, chance: None, times: None, .. }]
            )
    }

    /// The creature that it hires, if it does.
    pub fn recruit(&self) -> Option<CreatureId> {
        self.actions.iter().find_map(|it| {
            if let Verb::Recruit { creature } = it.verb { Some(creature) } else { None }
        })
    }

    /// Its target rule, if that leaves the choice to the player.
    pub fn chosen_target(&self) -> Option<&TargetRule> {
        self.target.as_ref().filter(|rule| matches!(rule.pick, Pick::Chosen))
    }

    /// A skill that costs nothing, with no limit that binds where it is used, has one use a turn.
    #[inline]
    pub fn uses_per_turn(&self, in_battle: bool, is_free: impl FnOnce() -> bool) -> Option<u32> {
        let has_limit = in_battle && self.per_battle.or(self.cooldown).is_some();
        self.per_turn.or_else(|| (!has_limit && is_free()).then_some(1))
    }

    pub(crate) fn has_one_aim(&self) -> bool {
        self.target.as_ref().is_some_and(|rule| rule.pick.is_of_one())
    }
}

/// A skill's number under one set of rules.
pub type SkillId = Id<Skill>;
