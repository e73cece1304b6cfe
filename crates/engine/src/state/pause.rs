//! A game that has stopped in the middle of an action, to ask a question.

use std::sync::Arc;

use super::command::Command;
use super::holder::Holder;
use super::unit::UnitRef;
use super::whole::State;
use crate::base::{Chance, Fixed, clone_by_field};
use crate::def::SkillId;

/// All that undo restores.
#[derive(Debug, Default)]
pub(crate) struct Position {
    pub(crate) state: State,
    pub(crate) chance: Chance,
}

clone_by_field!(Position { state, chance });

/// Whether a unit uses an optional reaction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    pub(crate) unit: UnitRef,
    pub(crate) skill: SkillId,
    pub(crate) at: Option<Holder>,
    /// That of the event.
    pub(crate) amount: Fixed,
}

#[derive(Debug)]
pub(crate) struct Pause {
    pub(crate) question: Question,
    pub(crate) way: WayBack,
}

/// All that it takes to come to the same question again.
#[derive(Clone, Debug)]
pub(crate) struct WayBack {
    pub(crate) from: Arc<Position>,
    /// Absent if the battle was going on by itself.
    pub(crate) command: Option<Command>,
    /// Those of the earlier questions, each with the position that the game went on from.
    pub(crate) answers: Vec<(bool, Arc<Position>)>,
}
