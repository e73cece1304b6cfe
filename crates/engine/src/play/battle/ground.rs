//! Laying a map, standing on its tiles, and changing them.

use smallvec::SmallVec;

use crate::base::{Cell, Flow};
use crate::def::{EncounterId, Ending, Passive, TileId};
use crate::play::event::Event;
use crate::play::modifier::{self, Batch};
use crate::play::resolver::Resolver;
use crate::query::{Frame, World};
use crate::state::{Ground, Holder, Instance, UnitRef};

/// Puts an encounter's own map in place of the fields, if it has one. Returns whether it has.
pub(super) fn lay_map(play: &mut Resolver, id: EncounterId) -> bool {
    let Some(map) = &play.rules.encounters[id].map else { return false };
    play.state.ground = Ground::new(Some(id), map.board.grid);
    play.emit(|world| Event::MapLaid { map: world.map_view(map).into() });
    true
}

/// Brings a unit's passives into line with the tiles that it is on now.
#[inline]
pub(super) fn feel_ground(play: &mut Resolver, unit: UnitRef) -> Flow {
    if play.rules.has_tile_passives && play.state.battle.is_some() {
        exchange_passives(play, unit)
    } else {
        Ok(())
    }
}

#[inline(never)]
fn exchange_passives(play: &mut Resolver, unit: UnitRef) -> Flow {
    let (modifiers, wanted) = (&play.rules.modifiers, play.seen().passives_under(unit));
    let is_of = |it: &Instance, passive: &Passive| {
        let amount = modifiers[passive.modifier].clamp_amount(passive.amount.trunc());
        it.is_of_tile && (it.modifier, it.amount) == (passive.modifier, amount)
    };
    let is_stale =
        |it: &&Instance| it.is_of_tile && !wanted.iter().any(|passive| is_of(it, passive));
    let mut stale: Batch =
        play.state.modifiers.on(unit.into()).iter().filter(is_stale).copied().collect();
    modifier::end_together(play, &mut stale, Ending::Cleared)?;
    let cell = play.state[unit].cell;
    for passive in &wanted {
        // A hook may have moved it on, and that move has seen to its passives.
        let is_borne = play.state.modifiers.on(unit.into()).iter().any(|it| is_of(it, passive));
        if !is_borne && play.state[unit].cell == cell && play.state[unit].is_standing() {
            modifier::grant_from_tile(play, unit, *passive)?;
        }
    }
    Ok(())
}

impl World<'_> {
    fn passives_under(&self, unit: UnitRef) -> SmallVec<[Passive; 4]> {
        let cells = self.state[unit]
            .body()
            .into_iter()
            .flat_map(|it| self.state.ground.grid().cells_of(it));
        cells.filter_map(|cell| self.tile(cell)).flat_map(|tile| &tile.passives).copied().collect()
    }
}

/// The `set_tile` action. Returns whether the frame's target changed.
pub(crate) fn set_tile(play: &mut Resolver, tile: TileId, frame: &Frame) -> Flow<bool> {
    let Holder::Cell(cell) = frame.target().holder else { return Ok(false) };
    let occupant = play.state.unit_at(cell);
    let Some(old) = changeable(play, cell).filter(|&old| old != tile) else { return Ok(false) };
    let drawn = play.rules.map_of(play.state.ground.encounter());
    let Some(drawn) = drawn.filter(|_| occupant.is_none() || !play.rules.tiles[tile].blocks_move)
    else {
        return Ok(false);
    };
    play.state.ground.set_tile(drawn, cell, tile);
    play.emit(|world| Event::TileChanged {
        cell,
        from: world.rules.tiles.key(old),
        to: world.tile_view(tile).into(),
        cause: world.cause(frame),
    });
    occupant.map_or(Ok(()), |unit| feel_ground(play, unit)).map(|()| true)
}

fn changeable(play: &Resolver, cell: Cell) -> Option<TileId> {
    play.state.battle.and(play.seen().tile_id(cell))
}
