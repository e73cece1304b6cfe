//! The battle under way, and how much fighting there has been.

use serde::{Deserialize, Serialize};

use super::toll::Toll;
use super::unit::UnitRef;
use crate::base::Outcome;
use crate::def::{Encounter, EncounterId, FactionId};

/// After this many rounds a battle is a draw.
pub(crate) const MOST_ROUNDS: u32 = 1_000;

/// How much fighting a game has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tally {
    pub battles: u32,
    pub rounds: u32,
    /// Turns begun by a standing unit, those lost included.
    pub unit_turns: u32,
    /// Battles that the round limit ended.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub round_limits: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Battle {
    pub(crate) encounter: EncounterId,
    pub(crate) round: u32,
    pub(crate) phase: Phase,
    /// Whose turn it is.
    pub(crate) faction: FactionId,
    /// The one unit whose turn it is, where units take turns, or whose order is awaited.
    pub(crate) actor: Option<UnitRef>,
    /// Once set, it stands.
    pub(crate) verdict: Option<Outcome>,
    /// No formula has to be asked within a round, so it is on for as long as both sides hold out.
    pub(crate) is_plain: bool,
}

/// Where a battle has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    #[default]
    Turn,
    /// Before its first round.
    Opening,
    /// Between two turns or rounds. It stops here only for the fallen to be replaced.
    Interval,
    /// Orders are being declared. A unit counts as having acted once it has given its own.
    Orders,
    /// Between the turns that carry them out.
    Resolution,
    /// The player is placing the party, before anything else happens.
    Deployment,
}

impl Battle {
    /// One that has not come to its first round.
    pub(crate) fn new(encounter: EncounterId, definition: &Encounter, toll: &Toll) -> Self {
        let mut conditions = definition.win.iter().chain(&definition.lose);
        let is_plain = conditions.all(|it| it.reads_only_the_round()) && toll.held.is_none();
        Self {
            encounter,
            round: 0,
            phase: Phase::Opening,
            faction: FactionId::LEFT,
            actor: None,
            verdict: None,
            is_plain,
        }
    }
}
