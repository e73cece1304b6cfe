//! The bot that takes whatever comes first.

use delvekit_engine::{Command, Seen, SkillId};

use crate::{Bot, steward};

/// A skill that costs nothing it cannot regain could be used for ever.
const MOST_IN_A_TURN: u32 = 200;

#[derive(Debug, Default)]
pub(crate) struct SimpleBot {
    /// The one skill that it may use in battle, if it is held to one.
    only: Option<SkillId>,
    commands: Vec<Command>,
    /// The count of unit turns at its last command, and how many it has given since that rose.
    turn: (u32, u32),
}

impl Bot for SimpleBot {
    fn choose(&mut self, seen: &Seen) -> Command {
        if seen.is_automatic() || seen.is_aside() {
            return Command::Auto;
        } else if let Some(command) = steward::between_adventures(seen) {
            return command;
        }
        seen.list_commands(&mut self.commands);
        match seen.round() {
            Some(_) => self.fight(seen).unwrap_or(Command::EndTurn),
            None => self.travel(seen),
        }
    }

    fn restart(&mut self, _seed: u64) {
        self.turn = (0, 0);
    }
}

impl SimpleBot {
    pub(crate) fn with(only: Option<SkillId>) -> Self {
        Self { only, ..Self::default() }
    }

    /// The first usable skill in a unit's list, at the first target, or else a walk toward one
    /// or toward the objective.
    fn fight(&mut self, seen: &Seen) -> Option<Command> {
        let turn = seen.tally().unit_turns;
        self.turn = (turn, if self.turn.0 == turn { self.turn.1 + 1 } else { 0 });
        let may_use = |skill: &SkillId| self.only.is_none_or(|only| only == *skill);
        let is_use = |it: &&Command| match **it {
            Command::Use { skill, .. } => may_use(&skill),
            Command::Play { card, .. } => seen.card_skill(card).iter().all(may_use),
            _ => false,
        };
        let walk = |unit| {
            let to = seen
                .skills(unit)
                .filter(may_use)
                .find_map(|skill| seen.approach(unit, skill))
                .or_else(|| seen.idle_move(unit))?;
            Some(Command::Move { unit, to })
        };
        let mut units =
            std::iter::successors(seen.next_actor(None), |&it| seen.next_actor(Some(it)));
        let command = self.commands.iter().find(is_use).copied().or_else(|| units.find_map(walk));
        command.filter(|_| self.turn.1 < MOST_IN_A_TURN)
    }

    /// It has the happening, and then takes the exit or else the first card.
    fn travel(&self, seen: &Seen) -> Command {
        let exit = seen.offers().position(|offer| offer.is_exit);
        let pick = Command::Pick { card: exit.unwrap_or(0) as u16 };
        let is_answer = |it: &&Command| matches!(it, Command::Proceed | Command::Choose { .. });
        self.commands.iter().find(is_answer).copied().unwrap_or(pick)
    }
}
