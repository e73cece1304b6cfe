//! Where a game stands, which decides its screen and its menu.

use delvekit::engine::Outcome;
use delvekit::engine::view::{AdventureView, BattleView, CampaignView, View};

#[derive(Clone, Copy)]
pub(super) enum Stage<'a> {
    Guild(&'a CampaignView),
    Adventure(&'a AdventureView),
    Battle(&'a BattleView),
    /// An adventure of a campaign has ended, and the party has yet to go home.
    Homebound(&'a AdventureView, Outcome),
    Over(Outcome),
}

impl<'a> Stage<'a> {
    pub(super) fn of(view: &'a View) -> Self {
        match (view.outcome, &view.battle, &view.adventure, &view.campaign) {
            (None, Some(battle), ..) => Self::Battle(battle),
            (None, _, Some(adventure), _) => match adventure.outcome {
                Some(outcome) => Self::Homebound(adventure, outcome),
                None => Self::Adventure(adventure),
            },
            (None, .., Some(campaign)) => Self::Guild(campaign),
            // A game with nothing in play has always ended.
            (outcome, ..) => Self::Over(outcome.unwrap_or(Outcome::Draw)),
        }
    }
}
