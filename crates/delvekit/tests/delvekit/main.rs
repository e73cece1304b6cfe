//! The program and the library, as their users meet them.
#![cfg(test)]

mod authoring;
mod bundle;
mod campaign;
mod command_line;
mod descriptions;
mod dice;
mod events;
mod files;
mod format_1;
mod golden;
mod import;
mod laws;
mod manual;
mod piles;
mod play;
mod play_cards;
mod play_decisions;
mod play_maps;
mod rooms;
mod serve;

use std::process::Command;

/// The program speaks the locale's language, and the tests must pass in any.
const ENGLISH: [(&str, &str); 2] = [("LANGUAGE", "en"), ("LC_ALL", "en_US.UTF-8")];

fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_delvekit"));
    command.envs(ENGLISH);
    command
}
