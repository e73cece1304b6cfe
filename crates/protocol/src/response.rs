//! What a session answers.

use std::collections::BTreeMap;

use delvekit_engine::host::Lineup;
use delvekit_engine::view::{Figure, Survey};
use delvekit_engine::{Cell, Command, Event, Key, Odds, Outcome, StatExplanation, Unknown};
use delvekit_text::Line;
use serde::Serialize;

use crate::{Contents, Names, Playable, Save, Screen};

/// The answer to the [`Request`](crate::Request) of the same name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "response", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Response {
    /// What led to the first decision. A transport also sends it first, unasked.
    Start(Report),
    /// All that a screen shows.
    View(Box<Screen>),
    /// What is the same all through the game.
    #[non_exhaustive]
    Glossary {
        /// The pack.
        pack: Contents,
        /// What is being played.
        playing: Playable,
        /// The name of everything in the pack.
        names: Names,
        /// The stats of a unit whose creature sets none.
        default_stats: Vec<Figure>,
    },
    /// The game as it was at an earlier step.
    #[non_exhaustive]
    Replay {
        /// How many steps the game has had.
        steps: usize,
        /// The last step that can be shown, if the rules have changed so that the steps no
        /// longer lead to this game. Earlier ones may then differ from what happened, too.
        stops_at: Option<usize>,
        /// What the step did or, for step 0, what led to the first decision.
        report: Report,
        /// The game just after it.
        screen: Box<Screen>,
    },
    /// What has happened lately.
    #[non_exhaustive]
    Log {
        /// One for each step, the latest last. Before the first step comes the opening.
        reports: Vec<Report>,
    },
    /// What can be done.
    #[non_exhaustive]
    Commands {
        /// Every legal command; once the game is over, `retry` at most.
        commands: Vec<Choice>,
    },
    /// What a command did.
    Apply(Report),
    /// What a command would do.
    Preview(Report),
    /// The map as it is for one unit.
    #[non_exhaustive]
    Survey {
        /// Its moves, its sight and the threats.
        survey: Survey,
    },
    /// What a skill would cover.
    #[non_exhaustive]
    Area {
        /// Row by row.
        cells: Vec<Cell>,
    },
    /// Why a stat is what it is.
    #[non_exhaustive]
    Explain {
        /// The working, as data.
        explanation: StatExplanation,
        /// The working, as lines of text.
        text: Vec<String>,
    },
    /// A definition's rules, in words.
    #[non_exhaustive]
    Describe {
        /// In the session's language, where the pack has it.
        name: String,
        /// What the pack says about it.
        #[serde(skip_serializing_if = "Option::is_none")]
        about: Option<String>,
        /// A skill's first actions on one line.
        #[serde(skip_serializing_if = "Option::is_none")]
        summary: Option<String>,
        /// Its rules, as lines of text.
        text: Vec<String>,
    },
    /// The command that was taken back.
    Undo(Choice),
    /// The command that the bot would give.
    Hint(Choice),
    /// The game as a document to store.
    #[non_exhaustive]
    Save {
        /// It holds hidden facts, so it is not for the player's eyes.
        save: Box<Save>,
    },
    /// The save is now the game.
    #[non_exhaustive]
    Load {},
    /// The units as they would leave the battle.
    #[non_exhaustive]
    Lineup {
        /// It can be sent back as the `battle` of a `start`.
        lineup: Box<Lineup>,
    },
    /// What a host game's action did.
    Act(Report),
    /// The language is set.
    #[non_exhaustive]
    Lang {},
}

/// What happened, or would happen, as events and as text.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Report {
    /// In the order that they happen.
    pub events: Vec<Event>,
    /// Each names the event that it tells of. Not every event has one.
    pub lines: Vec<Line>,
    /// By the name that events have for a unit, such as `left1`, the id that a host game gave it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub own_ids: BTreeMap<String, Key>,
    /// How the game ended, once it has. A preview never has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// Why a preview ends early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_at: Option<Unknown>,
    /// For a preview that ends at a roll or a draw, what may come of the command itself. For a declared
    /// order, what would come of carrying it out at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<Box<Odds>>,
    /// Those odds, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub odds_text: Vec<String>,
    /// For a preview, by its number, what each card that would get a modifier would then do.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub cards: BTreeMap<String, Vec<String>>,
    /// For a preview that ends an adventure of a campaign, what going home would then gain and
    /// cost, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub homecoming: Vec<String>,
}

/// A command, with words for a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// It can be sent back as it is.
    pub command: Command<Key>,
    /// In the session's language.
    pub label: String,
}
