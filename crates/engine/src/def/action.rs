//! Actions, attacks, routines and tables, as a pack defines them.

use delvekit_dice::table::TableDice;
use delvekit_dice::{Grade, Grader, RangeTable};

use super::adventure::{Destination, DungeonId};
use super::battle::CreatureId;
use super::faction::FactionId;
use super::formula::{Formula, NamedLocal, Who};
use super::item::ItemId;
use super::kind::Kind;
use super::map::TileId;
use super::modifier::{Bearer, Condition, ModifierId, Role};
use super::pile::CardVerb;
use super::skill::SkillId;
use super::stat::{PoolId, PoolRef, Rounding, StatId};
use super::strength::Strength;
use super::target::To;
use crate::base::{Fixed, Id, Key, Outcome, Tag, Text};

pub type AttackId = Id<Attack>;

pub type TableId = Id<Table>;

/// One change to the game.
#[derive(Clone, Debug)]
pub struct Action {
    pub verb: Verb,
    pub to: To,
    /// What the verb works on. A cell then stands for its occupant, a unit for its cell and
    /// the party for its living members.
    pub reaches: Kind,
    pub by: Option<Who>,
    pub when: Option<Formula>,
    pub chance: Option<Percentage>,
    pub times: Option<Formula>,
}

#[derive(Clone, Debug)]
pub enum Verb {
    Damage {
        attack: AttackId,
        arguments: Arguments,
        /// These run on whoever takes it.
        on_hit: Vec<Action>,
    },
    Heal {
        amount: Formula,
    },
    Change {
        pool: PoolRef,
        amount: Formula,
    },
    Set {
        pool: PoolRef,
        amount: Formula,
    },
    Resurrect {
        amount: Formula,
    },
    Apply {
        modifier: ModifierId,
        strength: Box<Strength>,
        uses: Option<Formula>,
    },
    Dispel(Dispel),
    Adjust(Adjust),
    SkipTurn,
    /// Walks at most `cells` steps, or without them jumps to the nearest free cell.
    Move {
        toward: Who,
        cells: Option<Formula>,
    },
    Push {
        cells: Formula,
    },
    /// The target comes out of reserve, in the user's place.
    Switch,
    Summon {
        creature: CreatureId,
        faction: Option<FactionId>,
    },
    ChangeFaction(Allegiance),
    SetTile {
        tile: TileId,
    },
    EndBattle {
        outcome: Outcome,
    },
    Cancel,
    Amend {
        amount: Formula,
    },
    Redirect,
    Branch {
        condition: Formula,
        then: Vec<Action>,
        otherwise: Vec<Action>,
    },
    Run {
        routine: Id<Routine>,
        arguments: Arguments,
    },
    Check(Box<Check>),
    Roll {
        table: TableId,
        plus: Option<Formula>,
        arguments: Arguments,
    },
    Give {
        item: ItemId,
        count: Formula,
        /// A unit puts one on, whatever the item's `when` says.
        equips: bool,
    },
    Take {
        item: ItemId,
        count: Formula,
    },
    Grow {
        stat: StatId,
        amount: Formula,
    },
    Teach {
        skill: SkillId,
    },
    /// The user commits to using a skill on the target as its next turn starts.
    Plan {
        skill: SkillId,
    },
    Reward {
        amount: Formula,
    },
    Reveal,
    Hide,
    Draw {
        count: Formula,
    },
    MoveCard {
        pile: Destination,
    },
    Shuffle,
    /// Whatever is done with the piles of units.
    Cards(Box<CardVerb>),
    /// Runs the actions of the happening at hand, which ends it.
    SetOff,
    /// Ends the happening at hand without them.
    Resolve,
    Recruit {
        creature: CreatureId,
    },
    /// Sends the party from the guild into a dungeon.
    Embark {
        dungeon: DungeonId,
    },
}

/// The faction that a unit is brought over to.
#[derive(Clone, Copy, Debug)]
pub enum Allegiance {
    Users,
    /// The one that it entered with.
    Original,
    Named(FactionId),
}

/// One value for each parameter, in order.
pub type Arguments = Vec<Formula>;

#[derive(Clone, Debug, Default)]
pub struct Dispel {
    pub bearer: Option<Bearer>,
    pub role: Option<Role>,
    pub condition: Option<Condition>,
    pub tag: Option<Id<Tag>>,
    pub modifier: Option<ModifierId>,
    /// Every kind if absent.
    pub kinds: Option<Formula>,
    pub level: u8,
}

/// Adds to the figures of a modifier: the one whose hook this is, unless another is named.
#[derive(Clone, Debug, Default)]
pub struct Adjust {
    pub modifier: Option<ModifierId>,
    pub amount: Option<Formula>,
    pub turns: Option<Formula>,
    pub uses: Option<Formula>,
}

/// A percentage, and the name of the meter that stands in for dice under gauge luck.
#[derive(Clone, Debug, Default)]
pub struct Percentage {
    pub name: Id<NamedChance>,
    pub percent: Formula,
}

#[derive(Clone, Debug, Default)]
pub struct NamedChance;

/// A value that an attack or a routine is given.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub key: Key,
    /// Where present, the value is a member of this list.
    pub list: Option<Id<List>>,
    /// The value is a packed [`Handful`](super::Handful) of dice.
    pub is_dice: bool,
    /// It must be given if this is absent.
    pub default: Option<Fixed>,
}

/// A value that is worked out once, for later formulas to read by name.
#[derive(Clone, Debug)]
pub struct Let {
    pub name: NamedLocal,
    pub value: Formula,
}

/// Words that a formula can sum over or take as a parameter.
#[derive(Clone, Debug, Default)]
pub struct List {
    pub members: Vec<Key>,
}

/// How damage gets from a user to a target.
#[derive(Clone, Debug, Default)]
pub struct Attack {
    /// The first is always `amount`.
    pub parameters: Vec<Parameter>,
    /// Its damage sets off `hit` and `was_hit` triggers.
    pub is_hit: bool,
    pub lets: Vec<Let>,
    /// While this holds, neither `hits` nor `avoid` is tried.
    pub unavoidable: Option<Formula>,
    /// A condition without which it misses, and what a miss is called.
    pub hits: Option<(Formula, Id<NamedChance>)>,
    pub avoid: Vec<Percentage>,
    pub critical: Option<Percentage>,
    /// Without any, it only lands or misses.
    pub steps: Option<Vec<Step>>,
    /// Where present, the steps keep their fractions and only the total is rounded.
    pub rounding: Option<Rounding>,
    pub absorb: Vec<Absorb>,
    pub after: Vec<Action>,
}

#[derive(Clone, Debug, Default)]
pub struct Step {
    pub key: Key,
    pub name: Text,
    pub value: Formula,
}

/// A pool that pays part of the damage before the vital one does.
#[derive(Clone, Debug, Default)]
pub struct Absorb {
    pub pool: PoolId,
    pub amount: Formula,
}

/// A named list of actions.
#[derive(Clone, Debug, Default)]
pub struct Routine {
    pub parameters: Vec<Parameter>,
    pub lets: Vec<Let>,
    pub actions: Vec<Action>,
}

/// A roll against a rating, and what follows from each grade.
#[derive(Clone, Debug)]
pub struct Check {
    pub rating: Formula,
    /// Absent for a d100 that [`Grade::of`] grades.
    pub grader: Option<std::sync::Arc<dyn Grader>>,
    /// Who is said to make it.
    pub of: Who,
    pub name: Option<Id<NamedChance>>,
    /// The grades that the pack wrote actions for, best first.
    pub branches: Vec<(Grade, Vec<Action>)>,
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub parameters: Vec<Parameter>,
    pub rows: Option<RangeTable<TableRow, TableDice>>,
    /// The lowest and highest sums that have a row. A bonus takes a roll no further.
    pub reach: (i64, i64),
}

#[derive(Clone, Debug, Default)]
pub struct TableRow {
    /// From 0, as the pack lists the rows.
    pub place: usize,
    pub text: Text,
    pub actions: Vec<Action>,
}
