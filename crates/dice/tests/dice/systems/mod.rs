//! The commands of each game system, a file a system.

mod battle_tech;
mod cthulhu;
mod cthulhu_7th;
mod double_cross;
mod dungeons_and_dragons_5;
mod emoklore;
mod glorantha;
mod kemono_no_mori;
mod metal_head;
mod rune_quest;
mod sword_world;
