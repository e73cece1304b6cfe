//! What a pack says, as plain data. These are for delvekit's own crates to build and describe.
//! They change as the pack format grows, and are no part of the stable interface.

mod action;
mod adventure;
mod battle;
mod campaign;
mod definitions;
mod faction;
mod formula;
mod harm;
mod item;
mod kind;
mod lasts;
mod lineup;
mod lookup;
mod map;
mod measure;
mod modifier;
mod moment;
mod pile;
mod reachable;
mod skill;
mod start;
mod stat;
mod strength;
mod target;
mod verb;

pub use action::{
    Absorb, Action, Adjust, Allegiance, Arguments, Attack, AttackId, Check, Dispel, Let, List,
    NamedChance, Parameter, Percentage, Routine, Step, Table, TableId, TableRow, Verb,
};
pub use adventure::{
    AdventureSettings, Destination, Dungeon, DungeonId, Face, Happening, HappeningId, MOST_CARDS,
    Terrain, TerrainId, Zone,
};
pub use battle::{
    BattleSettings, Creature, CreatureId, Encounter, EncounterId, HOSTED, Luck, Margin, Movement,
    Passive, Placement, Retarget, TurnOrder,
};
pub use campaign::{Campaign, CampaignId};
pub use definitions::Definitions;
pub use faction::{Faction, FactionId, Factions, MOST_FACTIONS, Stance};
pub use formula::{
    Aggregate, Combine, Expr, FUNCTIONS, Facet, Formula, FormulaError, Function, Global, Group,
    Level, Local, Locals, Mark, NamedLocal, Operator, Over, Problem, Property, Read, Referent,
    Scope, SkillMark, Speller, Tense, Term, Who, usage_of,
};
pub(crate) use formula::{Objective, SEATS, Spelling};
pub use item::{Item, ItemId, Kit, MOST_HELD, Slot};
pub use kind::Kind;
pub use lasts::{Ending, Lasts};
pub use lineup::{Borne, Carried, HeldCard, Lineup, Party, Profile};
pub use lookup::{Axis, Entry, Lookup};
pub(crate) use map::FAR;
pub use map::{Map, Place, PlaceId, Tile, TileId, TileStat};
pub use measure::{MOST_MEASURES, Measure};
pub use modifier::{
    Bearer, Condition, Countdown, Earshot, Filter, Merge, Modifier, ModifierId, Operation,
    OverlapGroup, Role, Stacking, StatChange, Trigger,
};
pub use moment::Moment;
pub(crate) use moment::Moments;
pub use pile::{CardSet, CardVerb, Copies, Delivery, Imprint, Motive, Pile, PileId, Spot};
pub use reachable::{Part, Reachable};
pub use skill::{Cost, Currency, Reaction, Skill, SkillEntry, SkillId, Usable};
pub use start::Start;
pub(crate) use stat::BOTTOMLESS;
pub use stat::{
    Bases, Pool, PoolId, PoolRef, Quantity, Rolling, Rounding, SheetDef, SheetDefs, Stat, StatId,
};
pub use strength::{Bands, Debuff, Duration, Strength, Values};
pub use target::{Among, Area, Pick, TargetRule, Team, To};

pub use crate::base::{
    Board, Body, Catalog, Handful, MOST_UNITS, Meta, Ratio, Sieve, Tag, Tags, Text, near_miss,
};
