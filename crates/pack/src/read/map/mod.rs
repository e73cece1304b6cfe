//! Maps, their tiles, and who stands where on them.

mod chart;
mod drawing;
mod placement;
mod tile;
mod tiled;

pub(super) use chart::chart;
pub(super) use tile::{color, tile, tile_stat};
