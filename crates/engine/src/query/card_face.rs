//! What shows on a card.

use serde::Serialize;

use super::world::World;
use crate::base::{Fixed, Key};
use crate::def::{Quantity, StatId};
use crate::state::{CardId, Holder};

/// A named number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Figure {
    pub id: Key,
    pub value: Fixed,
}

/// What shows on a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CardFace {
    pub terrain: Option<Key>,
    /// Absent if the card is hidden.
    pub happening: Option<Key>,
    pub encounter: Option<Key>,
    /// Absent if the terrain conceals it.
    pub progress: Option<Fixed>,
    /// The stats that matter to its happening.
    pub stats: Vec<Figure>,
    /// It was resolved in an earlier attempt.
    pub spent: bool,
    pub exit: bool,
}

impl World<'_> {
    pub(crate) fn card_face(&self, card: CardId) -> CardFace {
        let (rules, holder, face) = (self.rules, Holder::Card(card), self.face(card));
        let face_up = Some(face).filter(|_| !self.is_face_down(holder));
        let is_shown = |&stat: &StatId| !self.is_secret(holder, Quantity::Stat(stat));
        // The figures of a spent card would promise what is no longer there.
        let unspent = face_up.filter(|_| !self.is_spent(holder));
        let stats =
            unspent.into_iter().flat_map(|face| &rules.happenings[face.happening].shows).copied();
        CardFace {
            terrain: face.terrain.map(|terrain| rules.terrains.key(terrain)),
            happening: face_up.map(|face| rules.happenings.key(face.happening)),
            encounter: face_up
                .and_then(|face| face.battle)
                .map(|battle| rules.encounters.key(battle)),
            progress: Some(rules.adventure.progress)
                .filter(is_shown)
                .map(|stat| self.stat(holder, stat)),
            stats: stats.filter(is_shown).map(|stat| self.stat_view(holder, stat)).collect(),
            spent: self.is_spent(holder),
            exit: card == CardId::EXIT,
        }
    }

    pub(crate) fn stat_view(&self, holder: Holder, stat: StatId) -> Figure {
        Figure {
            id: self.rules.sheets[holder.kind()].stats.key(stat),
            value: self.stat(holder, stat),
        }
    }
}
