//! The commands of each game system, a file a system.
#![cfg(test)]

mod battle_tech;
mod cthulhu;
mod cthulhu_7th;
mod double_cross;
mod dungeons_and_dragons_5;
mod emoklore;
mod glorantha;
mod harness;
mod kemono_no_mori;
mod metal_head;
mod rune_quest;
mod sword_world;
