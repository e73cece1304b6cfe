//! Dungeons and their cards, as a pack defines them.

use serde::Serialize;

use super::action::Action;
use super::battle::{EncounterId, Passive, Placement};
use super::formula::Formula;
use super::item::Kit;
use super::skill::SkillId;
use super::stat::{Bases, StatId};
use crate::base::{Fixed, Id};

pub type HappeningId = Id<Happening>;

pub type TerrainId = Id<Terrain>;

pub type DungeonId = Id<Dungeon>;

/// A dungeon has this many cards at most, and so have all the units together.
pub const MOST_CARDS: usize = 1_000;

/// How the turn of an adventure reads the stats of cards and of the party.
#[derive(Clone, Debug, Default)]
pub struct AdventureSettings {
    pub draws: Formula,
    /// The card's stat that counts toward the goal.
    pub progress: StatId,
    /// Whether picking a hidden battle is an ambush.
    pub ambush: Formula,
    pub margin: Formula,
    pub can_retreat: Formula,
    /// The party is surrounded when every card on offer is a battle for which this holds.
    pub blocks_retreat: Formula,
    pub retreat_pays: Formula,
    pub on_shuffle: Vec<Action>,
    /// When a bot should retreat.
    pub should_retreat: Option<Formula>,
}

#[derive(Clone, Debug, Default)]
pub struct Happening {
    /// It must be dealt with before the party moves on.
    pub forced: bool,
    /// Once its card is resolved, that card is `spent` in every later attempt.
    pub once: bool,
    /// For a battle, these run after the win.
    pub actions: Vec<Action>,
    pub options: Vec<SkillId>,
    /// The percentage of its price for which the party can sell an item here.
    pub buys_at: Option<Formula>,
    /// The card's stats that matter here, and so are shown on it.
    pub shows: Vec<StatId>,
    /// What picking `card` is worth to a bot.
    pub score: Option<Formula>,
}

impl Happening {
    /// Whether to proceed is only to leave it, as the party leaves a shop.
    pub fn is_passed_by(&self) -> bool {
        self.forced && self.actions.is_empty() && self.waits()
    }

    /// An optional one that has options is had only through them.
    pub(crate) fn can_be_set_off(&self) -> bool {
        self.forced || self.options.is_empty() && !self.actions.is_empty()
    }

    /// Whether it has anything for the party to choose.
    pub fn waits(&self) -> bool {
        !self.options.is_empty() || self.buys_at.is_some()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Terrain {
    /// The stats that never show before the pick.
    pub conceals: Vec<StatId>,
    pub on_enter: Vec<Action>,
    /// Every unit in a battle here has these.
    pub modifiers: Vec<Passive>,
}

/// The printed side of a card.
#[derive(Clone, Debug, Default)]
pub struct Face {
    pub terrain: Option<TerrainId>,
    pub happening: HappeningId,
    pub battle: Option<EncounterId>,
    pub bases: Bases,
    pub copies: u16,
}

#[derive(Clone, Debug, Default)]
pub struct Dungeon {
    /// Used when the dungeon is played on its own.
    pub party: Vec<Placement>,
    /// What that party carries.
    pub items: Kit,
    pub goal: Fixed,
    /// How many cards are dealt hidden.
    pub hidden: u16,
    /// The entrance, the exit, then the deck.
    pub faces: Vec<Face>,
    /// The deck is dealt as written, with its first `hidden` cards hidden. For scenario tests.
    pub stacked: bool,
}

impl Dungeon {
    pub fn deck(&self) -> &[Face] {
        self.faces.get(2..).unwrap_or_default()
    }
}

/// Cards that a target rule or a formula ranges over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Offered,
    /// From the top down.
    Deck,
    Discards,
    /// All three of those.
    Unresolved,
}

/// Where an action can put one of the dungeon's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Destination {
    Top,
    Bottom,
    Discards,
    Resolved,
}
