//! Players that are programs. A bot sees only what a person would, and knows no pack.

mod learn;
mod playbook;
mod random;
mod rules;
mod search;
mod simple;
mod steward;

use std::fmt;
use std::str::FromStr;

use delvekit_dice::{Rng, derive_seed};
use delvekit_engine::{Command, Seen};
pub use learn::{Course, Crew};
pub use playbook::Playbook;
use serde::{Deserialize, Serialize};

/// A player.
pub trait Bot: fmt::Debug + Send {
    /// A legal command for a game that is not over.
    fn choose(&mut self, seen: &Seen) -> Command;

    /// Forgets the last game, before one that starts from `seed`.
    fn restart(&mut self, seed: u64);
}

/// The bots that come with delvekit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BotKind {
    /// Takes any legal command, but never retreats, concedes or rearranges the party.
    Random,
    /// Uses the first usable skill in its list, at the first target.
    Simple,
    /// Does what looks best one command ahead. It reads no hints, and learns nothing.
    Casual,
    /// Does what the pack's `score` formulas rate highest, and otherwise follows the skill lists.
    Rules,
    /// Plays as `rules` does, but avoids every battle that it can.
    Evasive,
    /// Solves the game where that is cheap, and otherwise learns it. It needs no hints.
    #[default]
    Search,
}

impl BotKind {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::Random, Self::Simple, Self::Casual, Self::Rules, Self::Evasive, Self::Search];

    /// A bot of this kind for the game that starts from `seed`. Built this way, `search` has had
    /// no time to learn: see [`Course::learn`].
    pub fn build(self, seed: u64) -> Box<dyn Bot> {
        Playbook::of(self).method.bot(None, seed)
    }

    fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Simple => "simple",
            Self::Casual => "casual",
            Self::Rules => "rules",
            Self::Evasive => "evasive",
            Self::Search => "search",
        }
    }
}

/// A bot's own random stream, apart from the game's deck and dice.
fn stream(seed: u64) -> Rng {
    Rng::new(derive_seed(seed, 2))
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// The text is not the id of a bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bots are {}", BotKind::ALL.iter().map(|it| format!("`{it}`")).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownBot;

impl FromStr for BotKind {
    type Err = UnknownBot;

    fn from_str(id: &str) -> Result<Self, UnknownBot> {
        Self::ALL.iter().copied().find(|kind| kind.id() == id).ok_or(UnknownBot)
    }
}
