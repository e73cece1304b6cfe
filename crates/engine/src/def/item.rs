//! Items, as a pack defines them.

use super::battle::Passive;
use super::formula::Formula;
use super::skill::SkillId;
use super::stat::PoolRef;
use crate::base::{Fixed, Id};

/// An item's number under one set of rules.
pub type ItemId = Id<Item>;

/// One holder has this many of an item at most.
pub const MOST_HELD: u32 = 1_000_000;

#[derive(Clone, Debug, Default)]
pub struct Item {
    /// Without one it is only carried.
    pub slot: Option<Id<Slot>>,
    pub price: Vec<(PoolRef, Fixed)>,
    /// Whether `user` may equip it.
    pub when: Option<Formula>,
    /// Its wearer has these.
    pub modifiers: Vec<Passive>,
    /// Its wearer has these or, if it has no slot, whoever can reach it.
    pub skills: Vec<SkillId>,
    /// What wearing it is worth to `user`, for a bot.
    pub score: Option<Formula>,
}

/// A place for one item on each unit.
#[derive(Clone, Debug, Default)]
pub struct Slot;

/// Items that someone starts with, and how many of each.
pub type Kit = Vec<(ItemId, u32)>;
