//! What a game waits for, and from whom.

use crate::base::Side;

/// What a game waits for between commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// Nothing, since it is over.
    #[default]
    None,
    /// The orders of a side, or of its one unit whose turn it is.
    Orders(Side),
    /// One more target for a skill that takes several.
    Target(Side),
    /// Who comes out of reserve in place of a fallen unit.
    Replacement(Side),
    /// Whether a unit uses an optional reaction.
    Reaction(Side),
    /// A choice among cards, in battle or outside it.
    Cards(Side),
    /// Where on the map the party starts.
    Deployment,
    /// Leave to play a turn of a battle that runs by itself.
    AutomaticTurn,
    /// An answer to a forced happening.
    Happening,
    /// The pick of a card. The party may do as it likes first.
    Card,
    /// Leave to go home, after an adventure of a campaign.
    Homecoming,
    /// What the guild does next.
    Guild,
}

impl Decision {
    #[inline]
    pub(crate) fn is_in_battle(self) -> bool {
        matches!(
            self,
            Self::Orders(_)
                | Self::AutomaticTurn
                | Self::Deployment
                | Self::Replacement(_)
                | Self::Reaction(_)
        )
    }

    /// Whose it is.
    #[inline]
    pub fn side(self) -> Side {
        match self {
            Self::Orders(side)
            | Self::Target(side)
            | Self::Replacement(side)
            | Self::Cards(side)
            | Self::Reaction(side) => side,
            _ => Side::Left,
        }
    }

    pub(crate) fn is_between_adventures(self) -> bool {
        matches!(self, Self::Homecoming | Self::Guild)
    }
}

/// Who gives the orders in battle, where that is not just the left side's player.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Control {
    /// A host game gives the orders of both sides.
    pub(crate) commands_both: bool,
    /// A bot plays the right side, but for its units that plan.
    pub(crate) is_contest: bool,
    /// In a bot's guess at a game with two players, the one that is thinking.
    pub(crate) sole_commander: Option<Side>,
    /// A scenario test is running: both sides take commands, and turns go in a fixed order.
    pub(crate) is_staged: bool,
}
