//! The bot that shows what a game is like when no choice is thought about.

use delvekit_dice::Rng;
use delvekit_engine::{Command, Seen};

use crate::Bot;

#[derive(Debug, Default)]
pub(crate) struct RandomBot {
    rng: Rng,
    commands: Vec<Command>,
}

impl Bot for RandomBot {
    fn choose(&mut self, seen: &Seen) -> Command {
        seen.list_commands(&mut self.commands);
        // `Auto` would be borrowed judgement, so it is kept for when there is nothing else.
        self.commands.retain(|command| {
            !matches!(
                command,
                Command::Retreat | Command::Concede | Command::Arrange { .. } | Command::Auto
            )
        });
        self.rng.choose(&self.commands).copied().unwrap_or(Command::Auto)
    }

    fn restart(&mut self, seed: u64) {
        self.rng = crate::stream(seed);
    }
}
