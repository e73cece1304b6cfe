//! Battles, creatures and encounters, as a pack defines them.

use std::sync::Arc;

use super::action::{Action, Verb};
use super::faction::FactionId;
use super::formula::Formula;
use super::item::Kit;
use super::map::Map;
use super::modifier::ModifierId;
use super::pile::Copies;
use super::skill::{Cost, SkillEntry};
use super::stat::{Bases, PoolId, StatId};
use crate::base::{Board, Fixed, Grid, Id, Text};

pub type CreatureId = Id<Creature>;

pub type EncounterId = Id<Encounter>;

/// The blank encounter of a battle whose units a host game gives.
pub const HOSTED: &str = "host.battle";

#[derive(Clone, Debug, Default)]
pub struct BattleSettings {
    pub turn_order: TurnOrder,
    /// How early `user` acts, under the turn orders that ask.
    pub initiative: Formula,
    /// How many orders `user` declares in a round, if not one.
    pub orders: Option<Formula>,
    pub retarget: Retarget,
    /// How many units of a side are in the field at once. The rest are its reserve.
    pub active: Option<u32>,
    /// The stat whose default the lab varies to map the game's difficulty.
    pub level: Option<StatId>,
    /// What every battle leaves out, for a report to say.
    pub caveats: Vec<Text>,
    /// Where units take turns, a unit goes on after using a skill.
    pub several_skills: bool,
    /// That of the fields, and of a map that names none.
    pub grid: Grid,
    /// The two fields. With neither these nor a map there are no positions, and everything is in range.
    pub board: Option<Board>,
    pub luck: Luck,
    /// Nobody takes commands: both sides follow their skill lists.
    pub automatic: bool,
    /// A unit falls when this pool is empty.
    pub vital: PoolId,
    pub movement: Option<Movement>,
    pub margin: Option<Margin>,
    /// Whether `user` passes over objects and floor modifiers.
    pub flying: Option<Formula>,
    /// The cover that a unit gives to whoever is behind it.
    pub unit_cover: Fixed,
    /// Added to the distance from `user` to an enemy `target`.
    pub extra_distance: Option<Formula>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TurnOrder {
    #[default]
    Sides,
    Alternating,
    Initiative,
    /// Everyone chooses in secret, and then the orders are carried out by initiative.
    Declared,
}

/// Where a declared order goes if its target no longer fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Retarget {
    #[default]
    None,
    First,
    Random,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Luck {
    #[default]
    Dice,
    Gauge,
}

#[derive(Clone, Debug, Default)]
pub struct Movement {
    /// A move that costs nothing can be made once a turn.
    pub cost: Cost,
    pub cells: Formula,
    pub passes_allies: bool,
    /// How many cells around `user` its enemy `target` must stop on entering.
    pub control: Option<Formula>,
}

/// What each unit of the side caught off guard owes, for a margin of 1, 2 and so on.
#[derive(Clone, Debug, Default)]
pub struct Margin {
    pub pool: PoolId,
    pub debt: Vec<Fixed>,
}

#[derive(Clone, Debug, Default)]
pub struct Creature {
    pub bases: Bases,
    pub skills: Vec<SkillEntry>,
    /// Its list goes on from the entry last used, instead of from the top.
    pub cycles: bool,
    /// Its weights count from this far below the highest.
    pub weight_window: Option<Fixed>,
    pub passives: Vec<Passive>,
    pub items: Kit,
    /// From the top of each pile.
    pub cards: Vec<Copies>,
    /// Following its list, it commits to each skill a turn ahead.
    pub plans: bool,
    /// It stands on the board but takes no turns and keeps no side in the battle.
    pub object: bool,
    /// The column, from the front, that it takes on joining a party.
    pub column: u8,
    /// How many cells across it is, less one.
    pub girth: u8,
}

impl Creature {
    /// How many cells across it is.
    pub fn size(&self) -> u8 {
        self.girth + 1
    }

    pub(crate) fn base(&self, stat: StatId) -> Option<&Formula> {
        self.bases.iter().find(|it| it.0 == stat).map(|it| &it.1)
    }
}

/// A modifier with no clock, which no dispel removes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Passive {
    pub modifier: ModifierId,
    pub amount: Fixed,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    pub creature: CreatureId,
    /// The column, which on a field counts from its front, and the row.
    pub at: Option<[u8; 2]>,
}

#[derive(Clone, Debug, Default)]
pub struct Encounter {
    /// Used when the encounter is played on its own.
    pub left: Vec<Placement>,
    /// What the party then carries.
    pub items: Kit,
    pub right: Vec<Placement>,
    /// Those of any faction, which are no members of the party.
    pub units: Vec<(FactionId, Placement)>,
    /// In place of the fields.
    pub map: Option<Arc<Map>>,
    /// Every unit in the battle has these.
    pub modifiers: Vec<Passive>,
    pub on_start: Vec<Action>,
    pub win: Option<Formula>,
    pub lose: Option<Formula>,
    /// It goes on though no enemy stands.
    pub outlasts_enemies: bool,
    /// What the player is told to do, in place of the wording of `win`.
    pub objective: Text,
}

impl Encounter {
    /// All who enter as it begins, each with its faction.
    pub fn all_but_party(&self) -> impl Iterator<Item = (FactionId, Placement)> + Clone {
        self.right.iter().map(|&it| (FactionId::RIGHT, it)).chain(self.units.iter().copied())
    }

    /// Whether it has both sides by itself, as one that is only there for others to be `like` has not.
    pub fn is_playable(&self) -> bool {
        fn may_summon(actions: &[Action]) -> bool {
            actions.iter().any(|it| match &it.verb {
                Verb::Summon { .. } | Verb::Roll { .. } | Verb::Run { .. } => true,
                verb => verb.lists().into_iter().any(may_summon),
            })
        }
        let is_opposed = self.all_but_party().next().is_some() || may_summon(&self.on_start);
        !self.left.is_empty() && (is_opposed || self.outlasts_enemies)
    }
}
