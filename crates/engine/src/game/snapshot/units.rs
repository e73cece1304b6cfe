//! Putting a snapshot's units back into play.

use super::format::{SavedUnit, SnapshotError};
use super::restore::{Restored, ensure, find, impossible};
use crate::base::{Board, Body, Cell, MOST_UNITS, Side};
use crate::def::{FactionId, Kind};
use crate::play::{Resolver, battle};
use crate::state::{Arrival, Identity, Posture, Tenure};

pub(super) fn restore_side(play: &mut Resolver, side: Side, units: &[SavedUnit]) -> Restored {
    ensure(units.len() <= MOST_UNITS, "a side has too many units")?;
    let is_in_order = units.is_sorted_by_key(|unit| tenure(unit, side) != Tenure::Member);
    ensure(is_in_order, "a summoned unit comes before a member")?;
    units.iter().try_for_each(|saved| restore_unit(play, side, saved))
}

fn tenure(saved: &SavedUnit, side: Side) -> Tenure {
    match (saved.summoned, side, &saved.joined) {
        (true, ..) => Tenure::Summoned,
        (false, Side::Left, None) => Tenure::Member,
        _ => Tenure::Mustered,
    }
}

fn restore_unit(play: &mut Resolver, side: Side, saved: &SavedUnit) -> Restored {
    let SavedUnit { cell, home, acted, moved, skips, next_entry, debt, reserve, .. } = *saved;
    let (rules, world, tenure) = (play.rules, play.seen(), tenure(saved, side));
    let creature = find(&rules.creatures, &saved.creature)?;
    let body =
        |cell: Option<Cell>| cell.map(|cell| Body { cell, size: rules.creatures[creature].size() });
    let fits = |board: Option<Board>, cell| {
        board.map_or(body(cell).is_none(), |board| body(cell).is_some_and(|it| board.holds(it)))
    };
    // One that entered on a drawn map has no place in the fields, unless it goes back to them.
    let is_homeless = home.is_none()
        && play.state.ground.encounter().is_some()
        && (tenure != Tenure::Member || play.state.adventure.is_none());
    let is_placed =
        (reserve || fits(world.board(), cell)) && (is_homeless || fits(rules.battle.board, home));
    ensure(is_placed, "a unit is not on the board")?;
    ensure(!debt.is_negative(), "a debt is negative")?;
    let vital = saved.pools.get(&rules.sheets[Kind::Unit].pools.key(rules.battle.vital));
    let is_standing = vital.is_none_or(|life| life.is_positive());
    let is_blocked = is_standing
        && !reserve
        && body(cell).is_some_and(|it| world.unit_in_the_way(it, None).is_some());
    ensure(!is_blocked, "two units stand on one cell")?;
    let [joined, now] = [&saved.joined, &saved.faction]
        .map(|it| it.as_ref().map(|it| find(&rules.factions, it)).transpose());
    let joined = joined?.unwrap_or(FactionId::of(side));
    let now = now?.unwrap_or(joined);
    let unit = battle::enrol(play, Arrival { creature, faction: joined, cell, tenure }, side)
        .map_err(impossible)?;
    let (id, identity) =
        (play.state[unit].id(), Identity { id: saved.own_id.clone(), name: saved.name.clone() });
    play.state.identities.give(id, identity).map_err(|(key, problem)| {
        SnapshotError::Impossible(format!("the {key} of `{id}`: {problem}"))
    })?;
    let it = &mut play.state[unit];
    (it.home, it.moved, it.skips, it.next_entry, it.debt) = (home, moved, skips, next_entry, debt);
    it.last_skill = saved.last_skill.as_ref().and_then(|it| rules.skills.find(it));
    let units = &mut play.state.units;
    if reserve {
        units.send_to_reserve(unit);
    }
    units.set_faction(unit, now, rules.factions.side(now));
    units.set_acted(unit, acted);
    units.set_posture(unit, if is_standing { Posture::Standing } else { Posture::Down });
    Ok(())
}
