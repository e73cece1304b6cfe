//! What a skill that is shown ahead would reach.

use super::world::World;
use crate::base::{Body, Cell};
use crate::def::Area;
use crate::state::{Holder, Intent};

impl World<'_> {
    /// The cells that an intent would reach.
    pub(crate) fn threatened(&self, intent: Intent) -> Vec<Cell> {
        let Some(Holder::Cell(centre)) = intent.at else { return Vec::new() };
        self.cells_of_area(self.area_of(intent), self.state[intent.unit].body(), centre.into())
            .collect()
    }

    #[inline]
    pub(crate) fn would_reach(&self, intent: Intent, body: Body) -> bool {
        let Some(Holder::Cell(centre)) = intent.at else { return false };
        self.is_struck(self.area_of(intent), self.state[intent.unit].body(), centre.into(), body)
    }

    fn area_of(&self, intent: Intent) -> Option<Area> {
        self.rules.terms[intent.skill].target.as_ref()?.area
    }
}
