//! Loading packs, and the engine's rules, which are tested here since they are written as packs.
#![cfg(test)]

mod arena;
mod cards;
#[cfg(feature = "systems")]
mod checks;
mod cookbook;
#[cfg(feature = "edit")]
mod edit;
mod explanations;
mod focus;
mod icons;
mod japanese;
#[cfg(feature = "export")]
mod key_sheets;
mod loading;
#[cfg(feature = "export")]
mod lookup_sheets;
mod map_faults;
mod map_laws;
mod map_play;
mod modifier_laws;
#[cfg(all(feature = "export", feature = "edit"))]
mod moving;
mod odds;
mod pitfalls;
mod portable;
mod restoring;
mod rules;
mod runaway;
#[cfg(feature = "export")]
mod sheets;
mod support;
mod syntax;
#[cfg(feature = "export")]
mod table_sheets;
#[cfg(feature = "sheets")]
mod tiled;
mod trials;
mod turns;
mod value_faults;
mod warnings;
