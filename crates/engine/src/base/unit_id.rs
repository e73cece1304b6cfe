//! Sides, and the names of units.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One of the two players, and the units that are named for it. The party and its friends are on
/// the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// Left, then right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The other side.
    pub fn opponent(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// What commands, events and saves call a unit: its place on a side, such as `left1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(into = "String", try_from = "String")]
pub struct UnitId(u8);

impl UnitId {
    #[inline]
    pub(crate) const fn at(side: Side, index: usize) -> Self {
        Self((side as usize * MOST_UNITS + index) as u8)
    }

    /// The side that it entered on, whatever its faction is now.
    #[inline]
    pub fn side(self) -> Side {
        if usize::from(self.0) < MOST_UNITS { Side::Left } else { Side::Right }
    }

    /// Its place on that side, from 0.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % MOST_UNITS
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.side().name(), self.index() + 1)
    }
}

impl fmt::Debug for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for UnitId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let on = |side: Side| {
            let place: usize = text.strip_prefix(side.name())?.parse().ok()?;
            (1..=MOST_UNITS).contains(&place).then(|| Self::at(side, place - 1))
        };
        let unit = Side::BOTH.into_iter().find_map(on);
        unit.ok_or_else(|| format!("`{text}` is not a unit; units are `left1`, `right2` and so on"))
    }
}

impl TryFrom<String> for UnitId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<UnitId> for String {
    fn from(unit: UnitId) -> Self {
        unit.to_string()
    }
}

/// A side holds this many units, objects included.
pub const MOST_UNITS: usize = 64;
