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
                Command::Retreat
                    | Command::Concede
                    | Command::Arrange { .. }
                    | Command::Unequip { .. }
                    | Command::Sell { .. }
                    | Command::Auto
            )
        });
        let last_resort = if seen.round().is_some() { Command::Auto } else { Command::Concede };
        self.rng.choose(&self.commands).copied().unwrap_or(last_resort)
    }

    fn restart(&mut self, seed: u64) {
        self.rng = crate::stream(seed);
    }
}
