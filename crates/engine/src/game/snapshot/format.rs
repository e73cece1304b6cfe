//! A position as data to store. It names things by id, and holds no stat, since stats are derived.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::adventure::SavedAdventure;
use super::battle::{SavedBattle, SavedIntent, SavedMeter, SavedUsage};
use super::belongings::SavedBelongings;
use super::decision::{SavedOrders, SavedWay};
use super::ground::SavedGround;
use super::guild::{SavedCampaign, SavedRecord};
use super::modifiers::SavedModifier;
use super::piles::SavedPiles;
use super::units::SavedUnit;
use crate::base::{Fixed, Key, Outcome};
use crate::state::Tally;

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
