//! How commands and events point at things.

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::unit_id::UnitId;

/// What a skill is aimed at. In JSON: `"right1"`, `[4, 0]` or `{"card": 0}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = r#"expected a target such as "right1", [4, 0] or {"card": 0}"#)]
#[non_exhaustive]
pub enum Aim {
    /// A unit or an object.
    Unit(UnitId),
    /// A cell of the board.
    Cell(Cell),
    /// A card on offer, counted from 0.
    Card { card: u16 },
    /// A card of a unit or the party, by its number.
    Held { held: u16 },
}

/// Whom an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Whom {
    /// A unit or an object.
    Unit(UnitId),
    /// A cell's floor or air.
    Cell(Cell),
    /// The party as a whole.
    Party,
    /// The card being played.
    CurrentCard,
    /// A card on offer, counted from 0.
    OfferedCard(u16),
    /// A card of the deck, counted from 0 at the top.
    DeckCard(u16),
    /// A card among the discards.
    DiscardedCard,
    /// A card of a unit or the party, by its number.
    HeldCard(u16),
    /// The guild of a campaign.
    Guild,
}
