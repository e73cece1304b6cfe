//! The map that is in use, and what actions have made of it.

use std::sync::Arc;

use crate::base::{Cell, Grid};
use crate::def::{EncounterId, Map, TileId};

/// It outlasts a battle that ends the game, for a last look.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ground {
    /// Whose map it is, unless it is the fields.
    encounter: Option<EncounterId>,
    /// Copies of a position share it until one of them changes a tile.
    altered: Option<Arc<Map>>,
    grid: Grid,
}

impl Ground {
    pub(crate) fn new(encounter: Option<EncounterId>, grid: Grid) -> Self {
        Self { encounter, altered: None, grid }
    }

    #[inline]
    pub(crate) fn encounter(&self) -> Option<EncounterId> {
        self.encounter
    }

    #[inline]
    pub(crate) fn altered(&self) -> Option<&Map> {
        self.altered.as_deref()
    }

    #[inline]
    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// `drawn` is the map as the pack has it.
    pub(crate) fn set_tile(&mut self, drawn: &Map, cell: Cell, tile: TileId) {
        Arc::make_mut(self.altered.get_or_insert_with(|| drawn.clone().into()))
            .set_tile(cell, tile);
    }
}
