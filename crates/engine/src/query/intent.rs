//! What a skill that is shown ahead would reach.

use super::world::World;
use crate::base::Cell;
use crate::state::{Holder, Intent};

impl World<'_> {
    /// The cells that an intent would reach.
    pub(crate) fn threatened(&self, intent: Intent) -> Vec<Cell> {
        let cells = self.rules.battle.board.into_iter().flat_map(|board| board.cells(board.all()));
        cells.filter(|&cell| self.would_reach(intent, cell)).collect()
    }

    #[inline]
    pub(crate) fn would_reach(&self, Intent { unit, skill, at }: Intent, cell: Cell) -> bool {
        let Some(Holder::Cell(centre)) = at else { return false };
        let area = self.rules.terms[skill].target.as_ref().and_then(|rule| rule.area);
        cell == centre || area.is_some_and(|it| it.covers(self.state[unit].cell, centre, cell))
    }
}
