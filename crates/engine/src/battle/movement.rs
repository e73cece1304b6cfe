//! Walking, jumping and being pushed.

use smallvec::SmallVec;

use super::board::{Board, Cells};
use crate::def::{Formula, Moment, Movement, Who};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::modifier::Occasion;
use crate::refusal::{Flow, require};
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Cell, Event, Fixed, Refusal, UnitId};

/// Where one unit is and where it may go.
#[derive(Clone, Copy)]
pub(crate) struct Footing {
    pub(crate) board: Board,
    pub(crate) from: Cell,
    /// Cells that it can pass through.
    open: Cells,
    /// Cells that it can stop on.
    free: Cells,
}

impl Footing {
    pub(crate) fn within(&self, steps: u32) -> Cells {
        self.board.flood(self.board.only(self.from), steps, self.open).within(self.free)
    }

    /// The cell within `steps` that brings it closest to any of `goals`, if one is closer than
    /// where it stands. With every way blocked, it closes in as the crow flies.
    pub(super) fn closest(&self, goals: Cells, steps: u32) -> Option<Cell> {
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
    fn path(&self, to: Cell, hazards: Cells) -> SmallVec<[Cell; 8]> {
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
            self.state.all_units().filter_map(|(_, unit)| unit.cell.filter(|_| unit.is_standing()));
        cells.fold(Cells::default(), |all, cell| all.with(board.only(cell)))
    }

    pub(crate) fn free(&self, board: Board) -> Cells {
        board.all().without(self.occupied(board))
    }

    pub(crate) fn flies(&self, unit: UnitId) -> Flow<bool> {
        self.meets(&self.rules.battle.flying, &self.frame(unit))
    }

    pub(crate) fn footing(&self, unit: UnitId) -> Flow<Option<Footing>> {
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

    /// The steps of one move, if the unit can pay for one.
    pub(crate) fn stride(&self, unit: UnitId) -> Flow<Option<u32>> {
        let (frame, Some(movement)) = (self.frame(unit), &self.rules.battle.movement) else {
            return Ok(None);
        };
        if self.has_made_free_move(unit, movement)
            || self.shortfall(&movement.cost, &frame)?.is_some()
        {
            return Ok(None);
        }
        Ok(Some(self.value(&movement.cells, &frame)?.to_count()))
    }

    fn has_made_free_move(&self, unit: UnitId, movement: &Movement) -> bool {
        self.state[unit].moved && self.is_free(&movement.cost, &self.frame(unit))
    }

    /// Where one move can take the unit.
    pub(crate) fn destinations(&self, unit: UnitId) -> Flow<impl Iterator<Item = Cell> + use<>> {
        let options = self.stride(unit)?.zip(self.footing(unit)?);
        Ok(options
            .into_iter()
            .flat_map(|(steps, footing)| footing.board.cells(footing.within(steps))))
    }

    pub(crate) fn check_move(&self, unit: UnitId, to: Cell) -> Flow {
        let Some(movement) = &self.rules.battle.movement else {
            return Err(Refusal::NotNow.into());
        };
        require(!self.has_made_free_move(unit, movement), Refusal::UsedThisTurn)?;
        if let Some(shortfall) = self.shortfall(&movement.cost, &self.frame(unit))? {
            return Err(self.cannot_afford(shortfall).into());
        }
        require(self.destinations(unit)?.any(|cell| cell == to), Refusal::Unreachable)
    }

    fn hazards(&self, board: Board) -> Cells {
        let bearers = self.state.modifiers.all().iter().map(|it| it.bearer);
        let cells =
            bearers.map_while(|it| if let Holder::Cell(cell) = it { Some(cell) } else { None });
        cells.fold(Cells::default(), |all, cell| all.with(board.only(cell)))
    }
}

impl Resolver<'_> {
    /// Pays for and makes a move that has been checked.
    pub(crate) fn take_move(&mut self, unit: UnitId, to: Cell) -> Flow {
        let frame = self.rules_frame().with(Who::User, self.state.subject(unit.into()));
        self.count_action(frame.origin)?;
        self.state[unit].moved = true;
        if let Some(movement) = &self.rules.battle.movement {
            self.pay(&movement.cost, &frame)?;
        }
        self.walk(unit, to)
    }

    /// Goes cell by cell, and stops if something interferes.
    fn walk(&mut self, unit: UnitId, to: Cell) -> Flow {
        // With no listener and no trigger, nothing could tell the steps from one jump.
        if !self.is_heard() && !self.state.modifiers.awaited.contains(Moment::Enter) {
            return self.step(unit, to).map(drop);
        }
        let Some(footing) = self.seen().footing(unit)? else { return Ok(()) };
        for &cell in &footing.path(to, self.seen().hazards(footing.board)) {
            // A flyer does not stop on those it passes over.
            if self.state.unit_at(cell).is_none() && !self.step(unit, cell)? {
                break;
            }
        }
        Ok(())
    }

    fn step(&mut self, unit: UnitId, to: Cell) -> Flow<bool> {
        self.relocate(unit, to, |_, from| Event::Moved { unit, from, to })
    }

    /// Puts a unit on a free cell, and returns whether it is still standing there afterwards.
    fn relocate(
        &mut self,
        unit: UnitId,
        to: Cell,
        event: impl FnOnce(&World, Cell) -> Event,
    ) -> Flow<bool> {
        let can_go = self.state[unit].is_standing() && self.state.unit_at(to).is_none();
        let Some(from) = self.state[unit].cell.filter(|_| can_go) else { return Ok(false) };
        self.state[unit].cell = Some(to);
        self.emit(|world| event(world, from));
        self.fire(Moment::Enter, unit.into(), Occasion::default)?;
        Ok(self.state[unit].is_standing() && self.state[unit].cell == Some(to))
    }

    /// The frame's target, if it is on the board in a battle.
    fn movable(&self, frame: &Frame) -> Option<UnitId> {
        self.state.standing_unit(frame.target().holder).filter(|_| self.state.battle.is_some())
    }

    /// The `move` action. Returns the distance covered.
    pub(crate) fn move_toward(
        &mut self,
        toward: Who,
        steps: &Option<Formula>,
        frame: &Frame,
    ) -> Flow<Fixed> {
        let goal = self.state.cell_of(self.seen().subject(toward, frame).holder);
        let Some((unit, goal)) = self.movable(frame).zip(goal) else { return Ok(Fixed::ZERO) };
        let Some(footing) = self.seen().footing(unit)? else { return Ok(Fixed::ZERO) };
        let Footing { board, from, free, .. } = footing;
        let goals = if free.meets(board.only(goal)) {
            board.only(goal)
        } else {
            board.grow(board.only(goal))
        };
        match self.optional_amount(steps, frame)? {
            _ if goals.meets(board.only(from)) => {}
            Some(steps) => {
                footing.closest(goals, steps.to_count()).map_or(Ok(()), |to| self.walk(unit, to))?
            }
            None => {
                let landing = Footing { open: board.all(), ..footing }.closest(goals, u32::MAX);
                landing.map(|to| self.step(unit, to)).transpose()?;
            }
        }
        Ok(self.state[unit].cell.map_or(0, |cell| cell.distance(from)).into())
    }

    /// Pushes the frame's target away from its user, or pulls it for a negative number of
    /// cells. Returns how far it went.
    pub(crate) fn push(&mut self, cells: Fixed, frame: &Frame) -> Flow<Fixed> {
        let Some((board, aimed_at)) = self.rules.battle.board.zip(self.movable(frame)) else {
            return Ok(Fixed::ZERO);
        };
        let pushed =
            self.before(Moment::BeforePush, aimed_at.into(), Occasion::caused_by(frame, cells))?;
        let Some((Holder::Unit(unit), cells)) = pushed else { return Ok(Fixed::ZERO) };
        let Some(mut at) = self.state[unit].cell else { return Ok(Fixed::ZERO) };
        let backwards = (if unit.side() == crate::Side::Left { -1 } else { 1 }, 0);
        let (across, down) = self
            .state
            .cell_of(frame.user().holder)
            .and_then(|it| it.heading(at))
            .unwrap_or(backwards);
        let heading = if cells.is_negative() { (-across, -down) } else { (across, down) };
        let wanted = cells.max(cells.negated()).to_count();
        for moved in 0..wanted {
            let next = at.step(heading).filter(|&cell| board.contains(cell));
            let by = next.and_then(|cell| self.state.unit_at(cell));
            let Some(to) = next.filter(|_| by.is_none()) else {
                self.emit(|_| Event::PushBlocked { unit, by });
                let occasion = || Occasion {
                    other: by.into(),
                    ..Occasion::caused_by(frame, (wanted - moved).into())
                };
                self.fire(Moment::PushBlocked, unit.into(), occasion)?;
                return Ok(moved.into());
            };
            if !self.relocate(unit, to, |world, from| Event::Pushed {
                unit,
                from,
                to,
                cause: world.cause(frame),
            })? {
                return Ok((moved + 1).into());
            }
            at = to;
        }
        Ok(wanted.into())
    }
}
