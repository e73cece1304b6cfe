//! Events as a log that a player enjoys reading.

mod battle;
mod message;
mod pool;
mod runs;
mod sentence;
mod shuffle;

use delvekit_engine::{Cause, Event, Whom};
use serde::Serialize;

use self::runs::Log;
use crate::{Narrator, Noun};

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Line {
    /// The index of the event that it tells, or of the first if it tells several.
    pub event: usize,
    /// What it says.
    pub text: String,
    /// The working of its damage or its resistance check, a line for each step.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub working: Vec<String>,
}

impl Line {
    fn new(event: usize, text: String) -> Self {
        Self { event, text, working: Vec::new() }
    }
}

impl Narrator {
    /// Tells the events of one or more whole commands, in order, and learns of the units in them.
    ///
    /// Bookkeeping is left out: costs, per-turn gains, pool changes that restate a blow or a heal,
    /// the party's own entrance, and modifiers cleared by a death or the end of a battle. The steps
    /// of a walk make one line, and so do like events on several cards of a pile, and what
    /// a shuffle applies to the cards.
    pub fn tell(&mut self, events: &[Event]) -> Vec<Line> {
        let mut log = Log::default();
        for (index, event) in events.iter().enumerate() {
            self.roster.follow(events, index);
            self.note_cards(event);
            log.tell(self, index, event);
        }
        let mut lines = log.into_lines();
        for line in &mut lines {
            line.working =
                events.get(line.event).map(|it| self.explain_event(it)).unwrap_or_default();
        }
        lines
    }

    pub(crate) fn whom(&self, whom: Whom, cards: usize) -> String {
        match whom {
            Whom::Unit(unit) => self.unit(unit),
            Whom::Cell(cell) => self.say("whom-cell", &[("cell", &self.cell(cell))]),
            Whom::Party => self.word("whom-party"),
            Whom::Guild => self.word("whom-guild"),
            Whom::CurrentCard => self.word("whom-current-card"),
            Whom::OfferedCard(card) => self.offered(card),
            Whom::HeldCard(card) => self.held_card(card),
            Whom::DeckCard(_) => self.say("whom-deck-cards", &[("cards", &cards)]),
            Whom::DiscardedCard => self.say("whom-discarded-cards", &[("cards", &cards)]),
            _ => self.word("whom-other"),
        }
    }

    pub(crate) fn cause(&self, cause: &Cause) -> String {
        match cause {
            Cause::Skill { skill, .. } => self.name(Noun::Skill, skill),
            Cause::Modifier { modifier, .. } => self.name(Noun::Modifier, modifier),
            Cause::Happening { happening } => self.name(Noun::Happening, happening),
            _ => self.word("cause-other"),
        }
    }
}

/// A skill or a happening has just had a line of its own, but a modifier acts unannounced.
fn needs_naming(cause: &Cause) -> bool {
    matches!(cause, Cause::Modifier { .. })
}
