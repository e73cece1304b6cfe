//! The result of dealing the party one more copy of each card.

use delvekit_engine::Key;
use serde::Serialize;

use super::{Change, Estimate, Measure, Setup, Verdict};

/// What each card adds, and what the bot does with it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cards {
    #[serde(flatten)]
    pub setup: Setup,
    /// If so, some cards are missing.
    pub partial: bool,
    /// With the pack's own deck.
    pub runs: u64,
    /// The first of those, in which cards were counted.
    pub followed: u64,
    /// What the cards are ranked by.
    pub measure: Measure,
    /// With the pack's own deck.
    pub win_rate: Estimate,
    pub measured: Estimate,
    /// The runs with that deck in which the round limit ended a battle.
    pub round_limits: u64,
    /// A change in the win rate that is too small to matter to any [`Advice`].
    pub negligible: f64,
    /// The card that adds most first.
    pub ranking: Vec<CardWorth>,
}

impl Cards {
    /// The cards that have this advice.
    pub fn advised(&self, advice: Advice) -> impl Iterator<Item = &Key> {
        self.ranking.iter().filter(move |it| it.advice == Some(advice)).map(|it| &it.card)
    }
}

/// How the party does when it starts with one more copy of a card, on the same seeds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CardWorth {
    pub card: Key,
    #[serde(flatten)]
    pub usage: CardUsage,
    /// With the extra copy, the share of the card's draws that led to its being played.
    pub play_rate: Option<Estimate>,
    /// With the extra copy.
    pub runs: u64,
    /// The first of those, which `play_rate` comes from.
    pub followed: u64,
    /// Those in which the round limit ended a battle.
    pub round_limits: u64,
    pub win_rate_with: Estimate,
    pub measured_with: Estimate,
    /// The measure with the extra copy, less the measure without.
    pub worth: Estimate,
    /// `Higher` if the measure is really higher with it.
    pub verdict: Verdict,
    /// The same for every measure, the win rate first.
    pub changes: Vec<Change>,
    /// It goes by the win rate, whatever the measure.
    pub advice: Option<Advice>,
}

/// How many times in a run the party meets a card, starting with the pack's own deck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CardUsage {
    pub offered: Estimate,
    /// From an offer.
    pub taken: Estimate,
    pub drawn: Estimate,
    pub played: Estimate,
    /// The share of its offers in which it was taken.
    pub take_rate: Option<Estimate>,
}

impl CardUsage {
    /// The four counts, each with its key in JSON.
    pub(crate) fn counts(&self) -> [(&'static str, Estimate); 4] {
        let Self { offered, taken, drawn, played, .. } = *self;
        [("offered", offered), ("taken", taken), ("drawn", drawn), ("played", played)]
    }
}

/// What to do with a card that leaves the player no real choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Advice {
    /// It is clearly better than no card and, in nine offers of ten, than every card beside it.
    AlwaysTake,
    /// It clearly adds next to nothing, or does harm.
    NeverTake,
}
