//! A game as its players hold it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::intervention::{Intervention, intervene};
use super::preview::Preview;
use super::rules::Rules;
use super::seen::Seen;
use super::snapshot::{Snapshot, SnapshotError};
use crate::base::{Chance, Flow, Outcome, Refusal};
use crate::def::{Start, TurnOrder};
use crate::play::{Event, Resolver, begin_game, perform};
use crate::state::{Command, Holder, Position, State};

/// Undo reaches back this many commands at most.
const MOST_UNDOS: usize = 500;

/// One playthrough. The same rules, seed and commands always give the same game.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Arc<Rules>,
    position: Position,
    /// The positions that undo can go back to, oldest first.
    history: VecDeque<Position>,
    /// A buffer for the copy that each command starts by making.
    spare: Position,
}

impl Game {
    /// Starts a game, and returns it with the events that lead to the first decision.
    pub fn new(rules: Arc<Rules>, start: &Start, seed: u64) -> Result<(Self, Vec<Event>), Refusal> {
        let (mut position, mut events) =
            (Position { chance: Chance::new(seed), ..Position::default() }, Vec::new());
        begin_game(&mut position.resolver(&rules, Some(&mut events)), start)?;
        Ok((Self::at(rules, position), events))
    }

    /// Opens a snapshot, under the rules that it was taken with or a later version of them.
    pub fn restore(rules: Arc<Rules>, snapshot: &Snapshot) -> Result<Self, SnapshotError> {
        let position = snapshot.restore(&rules)?;
        Ok(Self::at(rules, position))
    }

    pub(crate) fn at(rules: Arc<Rules>, position: Position) -> Self {
        Self { rules, position, history: VecDeque::new(), spare: Position::default() }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Everything that the player may know.
    pub fn seen(&self) -> Seen<'_> {
        Seen::new(&self.rules, &self.position.state)
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.state.outcome
    }

    /// Every command that [`apply`](Self::apply) takes now.
    pub fn legal_commands(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        self.seen().list_commands(&mut commands);
        commands
    }

    /// Carries out a command and returns what happened. A refused one changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let events = self.resolve(|play| perform(play, command))?;
        // One side's undo must not bring the other's secret orders into view.
        let changed_hands = self.rules.battle.turn_order == TurnOrder::Declared
            && self.spare.state.decision.side() != self.position.state.decision.side();
        if self.position.chance.learned || changed_hands {
            self.history.clear();
        } else {
            let oldest =
                if self.history.len() == MOST_UNDOS { self.history.pop_front() } else { None };
            self.history.push_back(std::mem::replace(&mut self.spare, oldest.unwrap_or_default()));
        }
        Ok(events)
    }

    /// Runs an action of the host game's, free and out of turn. Undo cannot go back past it.
    /// A battle that is played on its own takes one after its end too, and keeps its outcome.
    pub fn intervene(&mut self, intervention: &Intervention) -> Result<Vec<Event>, Refusal> {
        let State { adventure, guild, .. } = &self.position.state;
        if self.outcome().is_some() && (adventure.is_some() || guild.venture.is_some()) {
            return Err(Refusal::GameOver);
        } else if !Arc::ptr_eq(&self.rules, &intervention.rules) {
            return Err(Refusal::UnknownId { kind: "pack", id: intervention.rules.id().clone() });
        }
        let events = self.resolve(|play| intervene(play, &intervention.action, Holder::Nobody))?;
        self.history.clear();
        Ok(events)
    }

    /// Makes a change whole or not at all, and leaves the position before it in `spare`.
    fn resolve(
        &mut self,
        change: impl FnOnce(&mut Resolver) -> Flow,
    ) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.spare.clone_from(&self.position);
        self.position.chance.learned = false;
        if let Err(stop) = change(&mut self.position.resolver(&self.rules, Some(&mut events))) {
            std::mem::swap(&mut self.position, &mut self.spare);
            return Err(stop.into());
        }
        Ok(events)
    }

    /// Runs a command on a copy, up to the first roll, draw or reveal.
    pub fn preview(&self, command: &Command) -> Result<Preview, Refusal> {
        self.seen().preview(command)
    }

    /// Whether the last command told the player nothing new, and so can be taken back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Takes the last command back.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let earlier = self.history.pop_back().ok_or(Refusal::NothingToUndo)?;
        self.spare = std::mem::replace(&mut self.position, earlier);
        Ok(())
    }

    /// The whole position, hidden facts included, in a form to store.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(&self.rules, &self.position)
    }
}
