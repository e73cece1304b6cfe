//! A position as data to store. It names things by id, and holds no stat, since stats are derived.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::belongings::SavedBelongings;
use super::decision::{SavedOrders, SavedWay};
use super::ground::SavedGround;
use super::guild::{SavedCampaign, SavedRecord};
use super::piles::SavedPiles;
use crate::base::{Aim, Cell, Fixed, Key, Outcome, UnitId};
use crate::def::{Lasts, Role};
use crate::state::{Adventure, Phase, Tally};

/// A whole position, hidden cards and random streams included. Store it with serde.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub(super) dice_stream: String,
    pub(super) deck_stream: String,
    pub(super) outcome: Option<Outcome>,
    pub(super) tally: Tally,
    pub(super) party_pools: Figures,
    pub(super) left: Vec<SavedUnit>,
    pub(super) right: Vec<SavedUnit>,
    /// Oldest first.
    pub(super) modifiers: Vec<SavedModifier>,
    #[serde(rename = "gains")]
    pub(super) belongings: SavedBelongings,
    pub(super) intents: Vec<SavedIntent>,
    pub(super) commands_both: bool,
    pub(super) meters: Vec<SavedMeter>,
    pub(super) usage: Vec<SavedUsage>,
    pub(super) battle: Option<SavedBattle>,
    pub(super) adventure: Option<SavedAdventure>,
    pub(super) records: Vec<SavedRecord>,
    pub(super) campaign: Option<SavedCampaign>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) orders: Option<SavedOrders>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ground: Option<SavedGround>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) piles: Option<SavedPiles>,
    /// Where present, the rest is the position from which the game came to a question.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) question: Option<SavedWay>,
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

pub(super) type Figures = BTreeMap<Key, Fixed>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedUnit {
    pub(super) creature: Key,
    pub(super) pools: Figures,
    pub(super) cell: Option<Cell>,
    pub(super) home: Option<Cell>,
    pub(super) summoned: bool,
    pub(super) acted: bool,
    pub(super) moved: bool,
    pub(super) skips: bool,
    pub(super) next_entry: u32,
    pub(super) debt: Fixed,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) reserve: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) last_skill: Option<Key>,
    /// The faction that it entered with, unless it is a member or that is the side of its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) joined: Option<Key>,
    /// Its faction now, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) faction: Option<Key>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) own_id: Option<Key>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<Key>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedBearer {
    Unit(UnitId),
    Cell(Cell),
    Party,
    Card(u16),
    HeldCard(u16),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedModifier {
    pub(super) modifier: Key,
    pub(super) id: u64,
    pub(super) renewed: u64,
    pub(super) bearer: SavedBearer,
    pub(super) source: Option<UnitId>,
    pub(super) source_sheet: Option<SavedSheet>,
    pub(super) role: Role,
    pub(super) power: Fixed,
    pub(super) amount: Fixed,
    pub(super) lasts: Lasts,
    pub(super) uses: Option<u32>,
    pub(super) passive: bool,
    pub(super) item: Option<Key>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) of_tile: bool,
    /// Given only where it is not what the turn under way implies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) has_bitten: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedIntent {
    pub(super) unit: UnitId,
    pub(super) skill: Key,
    pub(super) at: Option<Aim>,
}

/// The figures of a source, where they differ from the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedSheet {
    pub(super) stats: Figures,
    pub(super) bases: Figures,
    pub(super) pools: Figures,
    pub(super) capacities: Figures,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedMeter {
    pub(super) unit: Option<UnitId>,
    pub(super) chance: Key,
    pub(super) level: Fixed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedUsage {
    pub(super) unit: Option<UnitId>,
    pub(super) skill: Key,
    pub(super) this_turn: u32,
    pub(super) this_battle: u32,
    pub(super) ready_in_round: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBattle {
    pub(super) encounter: Key,
    pub(super) round: u32,
    #[serde(rename = "side")]
    pub(super) faction: Key,
    pub(super) actor: Option<UnitId>,
    /// Absent in a turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) phase: Option<Phase>,
    /// Only a question can come between a verdict and the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) verdict: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedAdventure {
    #[serde(flatten)]
    pub(super) road: Adventure<Key>,
    pub(super) cards: Vec<SavedCard>,
    /// The top card is the last.
    pub(super) deck: Vec<u16>,
    pub(super) offered: Vec<u16>,
    pub(super) discards: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedCard {
    /// The entrance is 0, the exit is 1, and the dungeon's `cards` follow.
    pub(super) face: u16,
    /// It is there to notice a pack whose cards have moved since.
    pub(super) happening: Key,
    pub(super) spent: bool,
    pub(super) hidden: bool,
    pub(super) marked: bool,
}
