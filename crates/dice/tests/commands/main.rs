//! The commands that every system has.
#![cfg(test)]

mod add;
mod counting;
mod differences;
#[path = "../systems/harness.rs"]
mod harness;
mod hints;
mod lines;
mod spacing;

const COMMON: harness::Game = harness::Game("DiceBot");
