//! The names that formulas and actions have for holders.

use crate::base::UnitId;

/// A name for one holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    User,
    /// The one that the action is being done to.
    Target,
    /// What the skill was aimed at, whomever an action then goes to.
    Aim,
    Bearer,
    Source,
    /// The other party to a trigger's event, such as the attacker.
    Other,
    /// The variable of a `count` or `sum`, by how deeply it is nested.
    Each(u8),
    /// Whoever stands on the bearer's cell.
    Occupant,
    Party,
    Guild,
    /// The card being played.
    Card,
    /// `left1` and the like, in scenario tests.
    Unit(UnitId),
}

/// How many holders a frame has.
pub(crate) const SEATS: usize = 8;

impl Who {
    pub const NAMED: [(&str, Self); 10] = [
        ("user", Self::User),
        ("target", Self::Target),
        ("aim", Self::Aim),
        ("bearer", Self::Bearer),
        ("source", Self::Source),
        ("other", Self::Other),
        ("occupant", Self::Occupant),
        ("party", Self::Party),
        ("guild", Self::Guild),
        ("card", Self::Card),
    ];

    /// Its place in a frame. The rest are looked up in the state.
    #[inline]
    pub(crate) const fn seat(self) -> Option<usize> {
        Some(match self {
            Self::User => 0,
            Self::Target => 1,
            Self::Aim => 2,
            Self::Bearer => 3,
            Self::Source => 4,
            Self::Other => 5,
            Self::Each(depth) => 6 + depth as usize,
            Self::Occupant | Self::Party | Self::Guild | Self::Card | Self::Unit(_) => return None,
        })
    }
}
