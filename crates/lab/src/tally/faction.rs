//! A faction, as the totals know it.

use delvekit_engine::def::FactionId;
use delvekit_engine::{Key, Rules, Side};
use serde::{Deserialize, Serialize};

/// Shards are merged without their rules, so it says all that a report needs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Faction {
    Main(Side),
    /// On the right if it fights the party.
    Third(Side, Key),
}

impl Faction {
    pub(super) fn of(faction: FactionId, rules: &Rules) -> Self {
        match rules.factions.side(faction) {
            side if FactionId::of(side) == faction => Self::Main(side),
            side => Self::Third(side, rules.factions.key(faction)),
        }
    }

    pub(super) fn side(&self) -> Side {
        let (Self::Main(side) | Self::Third(side, _)) = self;
        *side
    }

    pub(super) fn id(&self) -> Key {
        match self {
            Self::Main(Side::Left) => "left".into(),
            Self::Main(Side::Right) => "right".into(),
            Self::Third(_, id) => id.clone(),
        }
    }
}
