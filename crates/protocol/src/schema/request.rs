//! Requests as JSON has them. [`crate::Request`] is read by hand, and its tests hold it to this.

#![expect(dead_code, reason = "only the schema of these types is used")]

use delvekit_bot::BotKind;
use delvekit_engine::{Command, Key, Start, Whom};
use delvekit_text::{Language, Topic};
use schemars::JsonSchema;

use super::{Opaque, Seed};

/// What a client can ask.
#[derive(JsonSchema)]
#[schemars(tag = "request", rename_all = "snake_case")]
pub(super) enum Request {
    /// All that a screen shows.
    View,
    /// What is the same all through the game.
    Glossary,
    /// The game as it was after this many steps.
    Replay { step: usize },
    /// The legal commands.
    Commands,
    /// Carries out a command.
    Apply { command: Command<Key> },
    /// Runs a command on a copy, up to the first roll, draw or reveal.
    Preview { command: Command<Key> },
    /// Takes a stat apart.
    Explain { whom: Whom, stat: Key },
    /// Words the rules of a definition.
    Describe { kind: Topic, key: Key },
    /// Takes the last command back.
    Undo,
    /// What a bot would do: `search`, unless another is named.
    Hint { bot: Option<BotKind> },
    /// The game as a document to store.
    Save,
    /// Replaces the game with a saved one, under the session's pack if `keep_pack` is true.
    Load { save: ObjectOrText<Box<crate::Save>>, keep_pack: Option<bool> },
    /// Replaces the game with a new one under the same pack.
    Start { start: Start, seed: Seed },
    /// The units, in the shape that starts a host game's next battle.
    Lineup,
    /// Runs an action of the host game's, written as in a pack.
    Act { action: ObjectOrText<Opaque> },
    /// Sets the language of later text.
    Lang { lang: Language },
}

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
pub(super) enum ObjectOrText<T> {
    Object(T),
    Text(String),
}
