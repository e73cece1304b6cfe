//! Walking, jumping and being pushed.

use super::ground::feel_ground;
use crate::base::{Body, Cell, Fixed, Flow, Point, Side};
use crate::def::{Formula, Moment, TileId, Who};
use crate::play::action;
use crate::play::event::Event;
use crate::play::modifier::{self, Occasion};
use crate::play::resolver::Resolver;
use crate::query::{Frame, World};
use crate::state::{Holder, UnitRef};

/// Pays for and makes a move that has been checked.
pub(crate) fn take_move(play: &mut Resolver, unit: UnitRef, to: Cell) -> Flow {
    let frame = play.rules_frame().with(Who::User, play.state.subject(unit.into()));
    action::count_action(play, &frame.origin)?;
    let pace = if shows_steps(play) { Some(play.seen().pace(unit)?) } else { None };
    play.state[unit].moved = true;
    action::pay(play, &play.rules.move_cost, &frame)?;
    match pace {
        Some(pace) => walk(play, unit, &play.seen().way_to(unit, to, pace)?),
        None => step(play, unit, to).map(drop),
    }
}

/// With no listener, no trigger and no passive, nothing could tell the steps from one jump.
fn shows_steps(play: &Resolver) -> bool {
    play.is_heard()
        || play.rules.has_tile_passives
        || modifier::is_awaited(play, Moment::Enter)
        || modifier::is_awaited(play, Moment::BeforeLeave)
}

/// Goes cell by cell, and stops if something interferes.
fn walk(play: &mut Resolver, unit: UnitRef, path: &[Cell]) -> Flow {
    for &cell in path {
        // It does not stop on those that it passes.
        let body = Body { cell, size: play.state[unit].size() };
        if play.seen().unit_in_the_way(body, Some(unit)).is_none() && !step(play, unit, cell)? {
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
    let body = Body { cell: to, size: play.state[unit].size() };
    let can_go = play.state[unit].is_standing() && play.seen().has_room(body, Some(unit));
    let Some(from) = play.state[unit].cell.filter(|_| can_go) else { return Ok(false) };
    play.state[unit].cell = Some(to);
    play.emit(|world| event(world, from));
    feel_ground(play, unit)?;
    if play.state[unit].cell == Some(to) {
        modifier::fire(play, Moment::Enter, unit.into(), Occasion::default)?;
    }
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
    let goal = play.state.body_of(play.seen().subject(toward, frame).holder);
    let Some((unit, goal)) = movable(play, frame).zip(goal) else { return Ok(Fixed::ZERO) };
    let Some(from) = play.state[unit].cell else { return Ok(Fixed::ZERO) };
    let steps = play.optional_amount(steps, frame)?.map(Fixed::to_count);
    walk(play, unit, &play.seen().way_toward(unit, goal, steps)?)?;
    Ok(play.state[unit].cell.map_or(0, |cell| play.state.ground.grid().distance(cell, from)).into())
}

/// Pushes the frame's target away from its user, or pulls it for a negative number of
/// cells. Returns how far it went.
pub(crate) fn push(play: &mut Resolver, cells: Fixed, frame: &Frame) -> Flow<Fixed> {
    let Some((board, aimed_at)) = play.seen().board().zip(movable(play, frame)) else {
        return Ok(Fixed::ZERO);
    };
    let pushed = modifier::before(play, Moment::BeforePush, aimed_at.into(), cells, || {
        Occasion::caused_by(frame, cells)
    })?;
    let Some((Holder::Unit(unit), cells)) = pushed else { return Ok(Fixed::ZERO) };
    let Some(mut body) = play.state[unit].body() else { return Ok(Fixed::ZERO) };
    let away = away_from_user(play, unit, body, frame);
    let heading = if cells.is_negative() { away.reversed() } else { away };
    let wanted = cells.max(cells.negated()).to_count();
    for moved in 0..wanted {
        let world = play.seen();
        let next = board.grid.step(body.cell, heading).map(|cell| Body { cell, ..body });
        let next = next.filter(|&it| board.holds(it));
        let by = next.and_then(|it| world.unit_in_the_way(it, Some(unit)));
        let wall =
            next.filter(|_| by.is_none()).and_then(|it| world.wall_in_the_way(body, it, unit));
        let Some(Body { cell: to, .. }) = next.filter(|_| by.is_none() && wall.is_none()) else {
            return block_push(play, unit, (by, wall), wanted - moved, frame)
                .map(|()| moved.into());
        };
        let pushed = |world: &World, from| Event::Pushed {
            unit: world.id(unit),
            from,
            to,
            cause: world.cause(frame),
        };
        if !relocate(play, unit, to, pushed)? {
            return Ok((moved + 1).into());
        }
        body.cell = to;
    }
    Ok(wanted.into())
}

/// With no user elsewhere on the map, it is toward the unit's own edge.
fn away_from_user(play: &Resolver, unit: UnitRef, body: Body, frame: &Frame) -> Point {
    let grid = play.state.ground.grid();
    let ends = play.state.body_of(frame.user().holder).map(|user| grid.nearest_cells(user, body));
    let backwards = grid.headings()[usize::from(play.state[unit].id().side() == Side::Left)];
    ends.and_then(|(from, to)| grid.heading(from, to)).unwrap_or(backwards)
}

/// A push meets a unit, a wall or else the edge, with `cells_left` still to go.
fn block_push(
    play: &mut Resolver,
    unit: UnitRef,
    (by, wall): (Option<UnitRef>, Option<TileId>),
    cells_left: u32,
    frame: &Frame,
) -> Flow {
    play.emit(|world| Event::PushBlocked {
        unit: world.id(unit),
        by: world.id_of(by),
        tile: wall.map(|it| world.rules.tiles.key(it)),
    });
    let occasion =
        || Occasion { other: by.into(), ..Occasion::caused_by(frame, cells_left.into()) };
    modifier::fire(play, Moment::PushBlocked, unit.into(), occasion)
}
