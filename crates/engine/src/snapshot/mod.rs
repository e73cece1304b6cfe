//! A position as data to store. It names things by id, and holds no stat, since stats are derived.

mod gains;
mod guild;
mod restore;
mod take;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::adventure::Stage;
use crate::{Aim, Cell, Fixed, Key, Lasts, Outcome, Role, Side, Tally, UnitId};

/// A whole position, hidden cards and random streams included. Store it with serde.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    dice_stream: String,
    deck_stream: String,
    outcome: Option<Outcome>,
    tally: Tally,
    party_pools: Figures,
    left: Vec<SavedUnit>,
    right: Vec<SavedUnit>,
    /// Oldest first.
    modifiers: Vec<SavedModifier>,
    gains: gains::SavedGains,
    intents: Vec<SavedIntent>,
    commands_both: bool,
    meters: Vec<SavedMeter>,
    usage: Vec<SavedUsage>,
    battle: Option<SavedBattle>,
    adventure: Option<SavedAdventure>,
    records: Vec<guild::SavedRecord>,
    campaign: Option<guild::SavedCampaign>,
}

/// Why a snapshot does not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SnapshotError {
    /// It uses definitions that the pack does not have, given here as `modifier.burning` is.
    #[error("the pack has no {}", .0.iter().map(|id| format!("`{id}`")).collect::<Vec<_>>().join(", "))]
    UnknownIds(Vec<String>),
    /// No game could have come to it.
    #[error("the saved position is impossible: {0}")]
    Impossible(String),
}

type Figures = BTreeMap<Key, Fixed>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedUnit {
    creature: Key,
    pools: Figures,
    cell: Option<Cell>,
    home: Option<Cell>,
    summoned: bool,
    acted: bool,
    moved: bool,
    skips: bool,
    next_entry: u32,
    debt: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedBearer {
    Unit(UnitId),
    Cell(Cell),
    Party,
    Card(u16),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedModifier {
    modifier: Key,
    id: u64,
    renewed: u64,
    bearer: SavedBearer,
    source: Option<UnitId>,
    source_sheet: Option<SavedSheet>,
    role: Role,
    power: Fixed,
    amount: Fixed,
    lasts: Lasts,
    uses: Option<u32>,
    passive: bool,
    item: Option<Key>,
    /// Given only where it is not what the turn under way implies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    has_bitten: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedIntent {
    unit: UnitId,
    skill: Key,
    at: Option<Aim>,
}

/// The figures of a source, where they differ from the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSheet {
    stats: Figures,
    bases: Figures,
    pools: Figures,
    capacities: Figures,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMeter {
    unit: Option<UnitId>,
    chance: Key,
    level: Fixed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedUsage {
    unit: Option<UnitId>,
    skill: Key,
    this_turn: u32,
    this_battle: u32,
    ready_in_round: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBattle {
    encounter: Key,
    round: u32,
    side: Side,
    actor: Option<UnitId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedAdventure {
    dungeon: Key,
    stage: Stage,
    turn: u32,
    progress: Fixed,
    reward: Fixed,
    shuffles: u32,
    uncovered: u16,
    exit_offered: bool,
    card: u16,
    card_progress: Fixed,
    margin: Fixed,
    pending: bool,
    cards: Vec<SavedCard>,
    /// The top card is the last.
    deck: Vec<u16>,
    offered: Vec<u16>,
    discards: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCard {
    /// The entrance is 0, the exit is 1, and the dungeon's `cards` follow.
    face: u16,
    /// It is there to notice a pack whose cards have moved since.
    happening: Key,
    spent: bool,
    hidden: bool,
    marked: bool,
}
