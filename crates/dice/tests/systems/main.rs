//! The commands of each game system, a file a system.
#![cfg(test)]

mod cthulhu;
mod cthulhu_7th;
mod dungeons_and_dragons_5;
mod emoklore;
mod glorantha;
mod harness;
mod rune_quest;
