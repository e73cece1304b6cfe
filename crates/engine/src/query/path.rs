//! Where a unit can go, and by what way.

use smallvec::SmallVec;

use super::world::World;
use crate::base::{Board, Cell, Cells, Flow, Refusal, require};
use crate::state::UnitRef;

/// Where one unit is and where it may go.
#[derive(Clone, Copy)]
pub(crate) struct Footing {
    pub(crate) board: Board,
    pub(crate) from: Cell,
    /// Cells that it can pass through.
    pub(crate) open: Cells,
    /// Cells that it can stop on.
    pub(crate) free: Cells,
}

impl Footing {
    pub(crate) fn within(&self, steps: u32) -> Cells {
        self.board.flood(self.board.only(self.from), steps, self.open).within(self.free)
    }

    /// The cell within `steps` that brings it closest to any of `goals`, if one is closer than
    /// where it stands. With every way blocked, it closes in as the crow flies.
    pub(crate) fn closest(&self, goals: Cells, steps: u32) -> Option<Cell> {
        let (board, here, reachable) = (self.board, self.board.only(self.from), self.within(steps));
        for (mut ring, open) in
            [(goals.within(self.free), self.open.with(here)), (goals, board.all())]
        {
            loop {
                if ring.meets(here) {
                    return None;
                }
                if ring.meets(reachable) {
                    return board.nearest(ring.within(reachable), self.from);
                }
                let wider = board.flood(ring, 1, open);
                if std::mem::replace(&mut ring, wider) == wider {
                    break;
                }
            }
        }
        None
    }

    /// A shortest way to `to`, which keeps off `hazards` where that costs nothing.
    pub(crate) fn path(&self, to: Cell, hazards: Cells) -> SmallVec<[Cell; 8]> {
        let board = self.board;
        let mut rings = SmallVec::<[Cells; 8]>::new();
        let mut ring = board.only(to);
        while !ring.meets(board.only(self.from)) && rings.last() != Some(&ring) {
            rings.push(ring);
            ring = board.flood(ring, 1, self.open.with(board.only(self.from)));
        }
        let mut at = self.from;
        let steps = rings.iter().rev().map_while(|&ring| {
            let next = board.grow(board.only(at)).within(ring);
            at = board.cells(next.without(hazards)).chain(board.cells(next)).next()?;
            Some(at)
        });
        steps.collect()
    }
}

impl World<'_> {
    pub(crate) fn occupied(&self, board: Board) -> Cells {
        let cells =
            self.state.units.each(self.state.units.standing()).filter_map(|(_, it)| it.cell);
        cells.fold(Cells::default(), |all, cell| all.with(board.only(cell)))
    }

    pub(crate) fn free(&self, board: Board) -> Cells {
        board.all().without(self.occupied(board))
    }

    pub(crate) fn flies(&self, unit: UnitRef) -> Flow<bool> {
        self.meets(&self.rules.battle.flying, &self.frame(unit))
    }

    pub(crate) fn footing(&self, unit: UnitRef) -> Flow<Option<Footing>> {
        let Some((board, from)) = self.rules.battle.board.zip(self.state[unit].cell) else {
            return Ok(None);
        };
        let free = self.free(board);
        Ok(Some(Footing {
            board,
            from,
            free,
            open: if self.flies(unit)? { board.all() } else { free },
        }))
    }

    /// Whether the unit has a move left, and can pay for it.
    pub(crate) fn can_move(&self, unit: UnitRef) -> Flow<bool> {
        Ok(self.rules.battle.movement.is_some()
            && !self.has_made_free_move(unit)
            && self.shortfall(&self.rules.move_cost, &self.frame(unit))?.is_none())
    }

    /// The steps of one move, if the unit can make one.
    pub(crate) fn stride(&self, unit: UnitRef) -> Flow<Option<u32>> {
        match &self.rules.battle.movement {
            Some(movement) if self.can_move(unit)? => {
                Ok(Some(self.value(&movement.cells, &self.frame(unit))?.to_count()))
            }
            _ => Ok(None),
        }
    }

    fn has_made_free_move(&self, unit: UnitRef) -> bool {
        self.state[unit].moved && self.is_free(&self.rules.move_cost, &self.frame(unit))
    }

    /// Where one move can take the unit.
    pub(crate) fn destinations(&self, unit: UnitRef) -> Flow<impl Iterator<Item = Cell> + use<>> {
        let options = self.stride(unit)?.zip(self.footing(unit)?);
        Ok(options
            .into_iter()
            .flat_map(|(steps, footing)| footing.board.cells(footing.within(steps))))
    }

    pub(crate) fn check_move(&self, unit: UnitRef, to: Cell) -> Flow {
        require(self.rules.battle.movement.is_some(), Refusal::NotNow)?;
        require(!self.has_made_free_move(unit), Refusal::UsedThisTurn)?;
        if let Some(shortfall) = self.shortfall(&self.rules.move_cost, &self.frame(unit))? {
            return Err(self.cannot_afford(shortfall, &self.frame(unit)).into());
        }
        let options =
            self.stride(unit)?.zip(self.footing(unit)?).filter(|(_, it)| it.board.contains(to));
        require(
            options.is_some_and(|(steps, it)| it.within(steps).meets(it.board.only(to))),
            Refusal::Unreachable,
        )
    }

    pub(crate) fn hazards(&self, board: Board) -> Cells {
        let cells = self.state.modifiers.on_cells().map(|(cell, _)| cell);
        cells.fold(Cells::default(), |all, cell| all.with(board.only(cell)))
    }
}
