//! The commands of each game system, a file a system. The rest have cases in their own files.

mod battle_tech;
mod bundled;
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
