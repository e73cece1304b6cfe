//! What a client can ask.

use delvekit_bot::BotKind;
use delvekit_engine::{Command, Key, Start, UnitId, Whom};
use delvekit_text::{Language, Topic};

use crate::Save;
use crate::declare::requests;
use crate::form::{Digits, Document, Named, Optional, Tagged, Toml};

requests! {
    /// What a client can ask. In JSON it is an object whose `request` is its name in lower case.
    pub enum Request {
        /// All that a screen shows.
        "view" => View,
        /// What is the same all through the game.
        "glossary" => Glossary,
        /// The game as it was after this many steps. It changes nothing.
        "replay" => Replay(step: usize),
        /// What the latest steps did, as far back as 500 lines reach. It changes nothing.
        "log" => Log {
            /// Ends it after this many steps.
            step: Option<usize> as Optional,
        },
        /// The legal commands.
        "commands" => Commands,
        /// Carries out a command.
        "apply" => Apply(command: Command<Key> as Tagged),
        /// Runs a command on a copy, up to the first thing that the player cannot know.
        "preview" => Preview(command: Command<Key> as Tagged),
        /// Where a unit can go, what it sees and what it threatens.
        "survey" => Survey {
            /// Without one, the answer has only the danger to the left.
            unit: Option<UnitId> as Optional,
            /// Asks of the game as it was after this many steps, as `replay` shows it.
            step: Option<usize> as Optional,
        },
        /// The cells that the use of a skill would cover.
        "area" => Area(command: Command<Key> as Tagged),
        /// Takes a stat apart.
        "explain" => Explain {
            /// Whose stat it is.
            whom: Whom,
            /// The stat's id.
            stat: Key,
            /// Asks of the game as it was after this many steps, as `replay` shows it.
            step: Option<usize> as Optional,
        },
        /// Words the rules of a skill, modifier, happening, creature, item, campaign or tile, or
        /// the objective of an encounter.
        "describe" => Describe {
            /// What sort of definition it is.
            kind: Topic,
            /// Its id in the pack.
            key: Key,
        },
        /// Takes the last command back.
        "undo" => Undo,
        /// What a bot would do: `search`, unless another is named.
        "hint" => Hint(bot: BotKind as Optional<Named>),
        /// The game as a document to store.
        "save" => Save,
        /// Replaces the game with a saved one.
        "load" => Load {
            /// Open it under the session's pack rather than its own.
            keep_pack: bool as Optional,
            /// The game to open.
            save: Box<Save> as Document,
        },
        /// Replaces the game with a new one under the same pack.
        "start" => Start {
            /// What to play.
            start: Start,
            /// The same seed gives the same game.
            seed: u64 as Digits,
        },
        /// The units, in the shape that starts a host game's next battle.
        "lineup" => Lineup,
        /// Runs an action of the host game's, written as in a pack.
        "act" => Act(action: String as Toml),
        /// Sets the language of later text.
        "lang" => Lang(lang: Language as Named),
    }
}
