//! The commands that every system has.
#![cfg(test)]

mod add;
mod counting;
mod differences;
#[path = "../systems/harness.rs"]
mod harness;
mod lines;

const COMMON: harness::Game = harness::Game("DiceBot");
