//! A game that has stopped in the middle of an action, to ask a question.

use std::fmt;
use std::sync::Arc;

use super::command::Command;
use super::deck::CardId;
use super::holder::Holder;
use super::origin::Origin;
use super::unit::UnitRef;
use super::whole::State;
use crate::base::{Chance, Fixed, Side, clone_by_field};
use crate::def::{Motive, SkillId};

/// All that undo restores.
#[derive(Debug, Default)]
pub(crate) struct Position {
    pub(crate) state: State,
    pub(crate) chance: Chance,
}

clone_by_field!(Position { state, chance });

impl Position {
    /// A copy with no random streams at all, so that nothing of the future can get into it.
    pub(crate) fn blind(state: &State) -> Self {
        Self { state: state.clone(), chance: Chance { blind: true, ..Chance::default() } }
    }
}

/// Whether a unit uses an optional reaction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    pub(crate) unit: UnitRef,
    pub(crate) skill: SkillId,
    pub(crate) at: Option<Holder>,
    /// That of the event.
    pub(crate) amount: Fixed,
}

/// Which card a unit takes next.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) unit: UnitRef,
    pub(crate) motive: Motive,
    /// Whose actions ask, and on whose behalf.
    pub(crate) origin: Origin,
    pub(crate) user: Holder,
    /// Those that can still be taken.
    pub(crate) cards: Vec<CardId>,
    pub(crate) chosen: Vec<CardId>,
    /// How many more.
    pub(crate) left: u32,
    pub(crate) is_optional: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Matter {
    Reaction(Question),
    Cards(Choice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Yes,
    No,
    Card(CardId),
}

impl State {
    pub(crate) fn question(&self) -> Option<&Question> {
        if let Matter::Reaction(it) = &self.pause.as_ref()?.matter { Some(it) } else { None }
    }

    #[inline]
    pub(crate) fn choice(&self) -> Option<&Choice> {
        if let Matter::Cards(it) = &self.pause.as_ref()?.matter { Some(it) } else { None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pause {
    pub(crate) matter: Matter,
    pub(crate) way: WayBack,
}

/// All that it takes to come to the same question again.
#[derive(Clone)]
pub(crate) struct WayBack {
    pub(crate) from: Arc<Position>,
    /// Absent if the game was going on by itself.
    pub(crate) command: Option<Command>,
    /// Those of the earlier questions, each with the position that the game went on from.
    pub(crate) answers: Vec<(Answer, Arc<Position>)>,
    /// In a guess, the side that is guessing. The positions are then still those of the true game.
    pub(crate) guesser: Option<Side>,
}

/// It leaves out the positions, which a guess must not give away.
impl fmt::Debug for WayBack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WayBack").field("command", &self.command).finish_non_exhaustive()
    }
}
