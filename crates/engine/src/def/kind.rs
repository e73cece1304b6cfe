//! The sorts of thing that have sheets and bear modifiers.

/// What sort of thing a name stands for. It is settled when a pack loads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Unit,
    Party,
    Card,
    Cell,
    Guild,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Unit, Self::Party, Self::Card, Self::Cell, Self::Guild];

    pub fn noun(self) -> &'static str {
        match self {
            Self::Unit => "unit",
            Self::Party => "party",
            Self::Card => "card",
            Self::Cell => "cell",
            Self::Guild => "guild",
        }
    }

    pub fn stat_noun(self) -> &'static str {
        match self {
            Self::Unit => "stat",
            Self::Party => "party stat",
            Self::Card => "card stat",
            Self::Cell => "property of a cell",
            Self::Guild => "guild pool",
        }
    }
}
