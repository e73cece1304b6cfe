//! What can be played.

use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use crate::base::Key;

/// What to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Start {
    /// One dungeon, with the party that it names.
    Dungeon(Key),
    /// One battle, with the left side that it names.
    Encounter(Key),
    /// A guild, and one adventure after another.
    Campaign(Key),
    /// One battle, with units that the host game gives.
    Battle(Box<Lineup>),
}
