//! The commands that every system has.

mod add;
mod counting;
mod differences;
mod hints;
mod lines;
mod spacing;

use crate::harness::Game;

const COMMON: Game = Game("DiceBot");
