//! Walking, jumping and being pushed.

use crate::base::{Cell, Fixed, Flow, Side};
use crate::def::{Formula, Moment, Who};
use crate::play::action;
use crate::play::event::Event;
use crate::play::modifier::{self, Occasion};
use crate::play::resolver::Resolver;
use crate::query::{Footing, Frame, World};
use crate::state::{Holder, UnitRef};

/// Pays for and makes a move that has been checked.
pub(crate) fn take_move(play: &mut Resolver, unit: UnitRef, to: Cell) -> Flow {
    let frame = play.rules_frame().with(Who::User, play.state.subject(unit.into()));
    action::count_action(play, &frame.origin)?;
    play.state[unit].moved = true;
    action::pay(play, &play.rules.move_cost, &frame)?;
    walk(play, unit, to)
}

/// Goes cell by cell, and stops if something interferes.
fn walk(play: &mut Resolver, unit: UnitRef, to: Cell) -> Flow {
    // With no listener and no trigger, nothing could tell the steps from one jump.
    if !play.is_heard()
        && !modifier::is_awaited(play, Moment::Enter)
        && !modifier::is_awaited(play, Moment::BeforeLeave)
    {
        return step(play, unit, to).map(drop);
    }
    let Some(footing) = play.seen().footing(unit)? else { return Ok(()) };
    for &cell in &footing.path(to, play.seen().hazards(footing.board)) {
        // A flyer does not stop on those it passes over.
        if play.state.unit_at(cell).is_none() && !step(play, unit, cell)? {
            break;
        }
    }
    Ok(())
}

fn step(play: &mut Resolver, unit: UnitRef, to: Cell) -> Flow<bool> {
    let from = play.state[unit].cell;
    let occasion = || Occasion { other: Holder::Cell(to), ..Occasion::default() };
    let allowed = modifier::before(play, Moment::BeforeLeave, unit.into(), Fixed::ZERO, occasion)?;
    if allowed.is_none() || play.state[unit].cell != from {
        return Ok(false);
    }
    relocate(play, unit, to, |world, from| Event::Moved { unit: world.id(unit), from, to })
}

/// Puts a unit on a free cell, and returns whether it is still standing there afterwards.
fn relocate(
    play: &mut Resolver,
    unit: UnitRef,
    to: Cell,
    event: impl FnOnce(&World, Cell) -> Event,
) -> Flow<bool> {
    let can_go = play.state[unit].is_standing() && play.state.unit_at(to).is_none();
    let Some(from) = play.state[unit].cell.filter(|_| can_go) else { return Ok(false) };
    play.state[unit].cell = Some(to);
    play.emit(|world| event(world, from));
    modifier::fire(play, Moment::Enter, unit.into(), Occasion::default)?;
    Ok(play.state[unit].is_standing() && play.state[unit].cell == Some(to))
}

/// The frame's target, if it is on the board in a battle.
fn movable(play: &Resolver, frame: &Frame) -> Option<UnitRef> {
    play.state.standing_unit(frame.target().holder).filter(|_| play.state.battle.is_some())
}

/// The `move` action. Returns the distance covered.
pub(crate) fn move_toward(
    play: &mut Resolver,
    toward: Who,
    steps: &Option<Formula>,
    frame: &Frame,
) -> Flow<Fixed> {
    let goal = play.state.cell_of(play.seen().subject(toward, frame).holder);
    let Some((unit, goal)) = movable(play, frame).zip(goal) else { return Ok(Fixed::ZERO) };
    let Some(footing) = play.seen().footing(unit)? else { return Ok(Fixed::ZERO) };
    let Footing { board, from, free, .. } = footing;
    let goals =
        if free.meets(board.only(goal)) { board.only(goal) } else { board.grow(board.only(goal)) };
    match play.optional_amount(steps, frame)? {
        _ if goals.meets(board.only(from)) => {}
        Some(steps) => {
            footing.closest(goals, steps.to_count()).map_or(Ok(()), |to| walk(play, unit, to))?
        }
        None => {
            let landing = Footing { open: board.all(), ..footing }.closest(goals, u32::MAX);
            landing.map(|to| step(play, unit, to)).transpose()?;
        }
    }
    Ok(play.state[unit].cell.map_or(0, |cell| cell.distance(from)).into())
}

/// Pushes the frame's target away from its user, or pulls it for a negative number of
/// cells. Returns how far it went.
pub(crate) fn push(play: &mut Resolver, cells: Fixed, frame: &Frame) -> Flow<Fixed> {
    let Some((board, aimed_at)) = play.rules.battle.board.zip(movable(play, frame)) else {
        return Ok(Fixed::ZERO);
    };
    let pushed = modifier::before(play, Moment::BeforePush, aimed_at.into(), cells, || {
        Occasion::caused_by(frame, cells)
    })?;
    let Some((Holder::Unit(unit), cells)) = pushed else { return Ok(Fixed::ZERO) };
    let Some(mut at) = play.state[unit].cell else { return Ok(Fixed::ZERO) };
    let backwards = (if play.state[unit].faction() == Side::Left { -1 } else { 1 }, 0);
    let (across, down) =
        play.state.cell_of(frame.user().holder).and_then(|it| it.heading(at)).unwrap_or(backwards);
    let heading = if cells.is_negative() { (-across, -down) } else { (across, down) };
    let wanted = cells.max(cells.negated()).to_count();
    for moved in 0..wanted {
        let next = at.step(heading).filter(|&cell| board.contains(cell));
        let by = next.and_then(|cell| play.state.unit_at(cell));
        let Some(to) = next.filter(|_| by.is_none()) else {
            play.emit(|world| Event::PushBlocked { unit: world.id(unit), by: world.id_of(by) });
            let occasion = || Occasion {
                other: by.into(),
                ..Occasion::caused_by(frame, (wanted - moved).into())
            };
            modifier::fire(play, Moment::PushBlocked, unit.into(), occasion)?;
            return Ok(moved.into());
        };
        if !relocate(play, unit, to, |world, from| Event::Pushed {
            unit: world.id(unit),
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
