//! How things end.

use serde::{Deserialize, Serialize};

/// How a battle or a game ended, for the left side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    Victory,
    Defeat,
    /// Both sides fell together, or the rounds ran out. In an adventure it counts as a defeat.
    Draw,
    /// The party left the dungeon early.
    Retreat,
}
