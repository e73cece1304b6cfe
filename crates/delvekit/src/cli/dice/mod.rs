//! `delvekit roll`, `table` and `odds`, and what they share.

mod bands;
mod batch;
mod chance;
mod chart;
mod command;
pub(super) mod console;
mod near_miss;
pub(super) mod odds;
mod prompt;
pub(super) mod roll;
mod source;
pub(super) mod systems;
pub(super) mod table;
