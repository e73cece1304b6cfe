//! Players that are programs. A bot sees only what a person would, and knows no pack.

mod random;
mod rules;
mod search;

use std::fmt;
use std::str::FromStr;

use delvekit_dice::{Rng, derive_seed};
use delvekit_engine::{Command, Seen};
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
    /// Does what the pack's `score` formulas rate highest, and otherwise follows the skill lists.
    #[default]
    Rules,
    /// Plays as `rules` does, but avoids every battle that it can.
    Evasive,
    /// Plays ahead from guesses at what is hidden, and departs from `rules` for a clear gain.
    Search,
}

impl BotKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Random, Self::Rules, Self::Evasive, Self::Search];

    /// A bot of this kind for the game that starts from `seed`.
    pub fn build(self, seed: u64) -> Box<dyn Bot> {
        let mut bot: Box<dyn Bot> = match self {
            Self::Random => Box::new(random::RandomBot::default()),
            Self::Rules | Self::Evasive => Box::new(rules::RulesBot::new(self == Self::Evasive)),
            Self::Search => Box::new(search::SearchBot::default()),
        };
        bot.restart(seed);
        bot
    }

    fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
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
