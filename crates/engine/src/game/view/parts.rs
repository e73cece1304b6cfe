//! A game as plain data for a screen. It holds nothing that the player may not see.

use serde::Serialize;

use super::adventure::AdventureView;
use super::decision::{AimingView, OrderView, QuestionView, WaitsFor};
use super::guild::CampaignView;
use super::piles::{ChoiceView, HeldCardView, PileView};
use super::skill::{Charge, MovementView, SkillView};
use crate::base::{Aim, Cell, Fixed, Key, Outcome, Side, UnitId};
use crate::def::{Bearer, Lasts, Role, Stance};
use crate::query::{Figure, MapView};

/// The whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    pub outcome: Option<Outcome>,
    /// The columns and rows of each side's field, if the map is the two fields.
    pub field: Option<[u8; 2]>,
    /// Absent where units have no positions.
    pub map: Option<MapView>,
    pub factions: Vec<FactionView>,
    /// The pool whose emptying fells a unit.
    pub vital: Key,
    pub units: Vec<UnitView>,
    pub party: SheetView,
    pub battle: Option<BattleView>,
    /// A skill whose several targets are being chosen, in battle or outside it.
    pub aiming: Option<AimingView>,
    pub adventure: Option<AdventureView>,
    pub campaign: Option<CampaignView>,
    /// What the party could sell here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sales: Vec<SaleView>,
    /// Every pile of each unit that has any card, and of the party.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub piles: Vec<PileView>,
    /// The cards whose actions have stopped for a question.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub in_play: Vec<HeldCardView>,
    /// The cards that are asked about, in battle or outside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<ChoiceView>,
}

/// One of the factions of the pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FactionView {
    pub id: Key,
    /// What it is to the left.
    pub stance: Stance,
    /// As `#rrggbb`.
    pub color: Option<String>,
}

/// A unit or an object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct UnitView {
    pub id: UnitId,
    pub creature: Key,
    /// The id that a host game gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_id: Option<Key>,
    /// The name that a host game gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Key>,
    pub faction: Key,
    pub standing: bool,
    pub object: bool,
    pub summoned: bool,
    /// It waits out of the field, with no cell.
    pub reserve: bool,
    pub cell: Option<Cell>,
    /// How many cells across it is.
    pub size: u8,
    /// All that it covers.
    pub cells: Vec<Cell>,
    /// It loses this turn, or its next.
    pub skips: bool,
    /// What it still owes for the tactical margin.
    pub debt: Fixed,
    #[serde(flatten)]
    pub sheet: SheetView,
    /// Under gauge luck, the meters that have moved from 50 this battle.
    pub meters: Vec<Figure>,
    pub skills: Vec<SkillView>,
    /// Its move, in a battle that has moves.
    pub movement: Option<MovementView>,
    /// What it has committed to.
    pub intent: Option<IntentView>,
    /// What it has declared, if it is of the side that is waited for.
    pub orders: Vec<OrderView>,
}

/// A skill that will be used as the unit's next turn starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct IntentView {
    pub skill: Key,
    pub at: Option<Aim>,
    /// The cells that it will reach, if it is aimed at one.
    pub cells: Vec<Cell>,
}

/// Some of one item. One that is equipped is listed by itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ItemView {
    pub item: Key,
    pub count: u32,
    pub slot: Option<Key>,
    pub equipped: bool,
    /// By pool.
    pub price: Vec<Figure>,
}

/// An item that can be sold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SaleView {
    pub item: Key,
    /// How many there are that nobody wears.
    pub count: u32,
    /// What one brings in.
    pub pays: Vec<Charge>,
}

/// The stats, pools, modifiers and items of a unit or the party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SheetView {
    pub stats: Vec<Figure>,
    pub pools: Vec<PoolView>,
    /// Oldest first.
    pub modifiers: Vec<ModifierView>,
    pub items: Vec<ItemView>,
}

/// A pool and its maximum, if it has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PoolView {
    pub id: Key,
    pub value: Fixed,
    /// It is 0 or less.
    pub min: Fixed,
    pub max: Option<Fixed>,
    /// It starts afresh in each battle, and means nothing outside one.
    pub battle_only: bool,
}

/// One instance of a modifier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ModifierView {
    pub modifier: Key,
    pub role: Role,
    /// Who applied it. Nobody applied a passive.
    pub source: Option<UnitId>,
    pub amount: Option<Fixed>,
    pub lasts: Lasts,
    pub uses: Option<u32>,
    pub passive: bool,
    /// False if it is outranked or dormant.
    pub in_force: bool,
}

/// The battle being fought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BattleView {
    pub encounter: Key,
    pub round: u32,
    pub waits_for: WaitsFor,
    /// The side that is waited for, or whose turn it is.
    pub side: Side,
    /// Whose turn it is.
    pub faction: Key,
    /// The one unit whose turn it is, where units take turns, or whose order is awaited.
    pub actor: Option<UnitId>,
    /// Under `initiative`, who is still to act this round, as things stand.
    pub order: Vec<UnitId>,
    /// The same for the whole of the next round.
    pub next_order: Vec<UnitId>,
    /// Nobody takes orders.
    pub automatic: bool,
    /// Orders are declared in secret, and carried out once all are given.
    pub declared: bool,
    pub question: Option<QuestionView>,
    /// The fallen unit that is to be replaced.
    pub vacancy: Option<UnitId>,
    pub cells: Vec<CellView>,
}

/// A modifier on a cell's floor or in its air.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CellView {
    pub cell: Cell,
    pub layer: Bearer,
    #[serde(flatten)]
    pub modifier: ModifierView,
}
