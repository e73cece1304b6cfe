//! Units in a snapshot.

use serde::{Deserialize, Serialize};

use super::format::{Figures, SnapshotError};
use super::restore::{Restored, ensure, find, impossible};
use crate::base::{Board, Body, Cell, Fixed, Key, MOST_UNITS, Side};
use crate::def::{FactionId, Kind};
use crate::play::{Resolver, battle};
use crate::query::World;
use crate::state::{Arrival, Identity, Posture, Tenure, Unit, UnitRef};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedUnit {
    pub(super) creature: Key,
    pub(super) pools: Figures,
    cell: Option<Cell>,
    home: Option<Cell>,
    summoned: bool,
    acted: bool,
    moved: bool,
    skips: bool,
    next_entry: u32,
    debt: Fixed,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reserve: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_skill: Option<Key>,
    /// The faction that it entered with, unless it is a member or that is the side of its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) joined: Option<Key>,
    /// Its faction now, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) faction: Option<Key>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_id: Option<Key>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<Key>,
}

impl World<'_> {
    pub(super) fn saved_unit(&self, unit: UnitRef) -> SavedUnit {
        let (it, factions) = (&self.state[unit], &self.rules.factions);
        let Unit { cell, home, moved, skips, next_entry, debt, original_faction, .. } = *it;
        let is_guest = it.id().side() == Side::Left && !it.is_member() && !it.is_summon();
        let identity = self.state.identities.of(it.id());
        SavedUnit {
            creature: self.rules.creatures.key(it.creature),
            pools: self.saved_pools(unit.into()),
            cell,
            home,
            summoned: it.is_summon(),
            acted: self.state.units.has_acted(unit),
            moved,
            skips,
            next_entry,
            debt,
            reserve: it.is_in_reserve(),
            last_skill: it.last_skill.map(|it| self.rules.skills.key(it)),
            joined: factions
                .key_unless_of(original_faction, it.id().side())
                .or(is_guest.then(|| factions.key(original_faction))),
            faction: (it.faction() != original_faction).then(|| factions.key(it.faction())),
            own_id: identity.id,
            name: identity.name,
        }
    }
}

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
    let (rules, tenure) = (play.rules, tenure(saved, side));
    let creature = find(&rules.creatures, &saved.creature)?;
    ensure(!debt.is_negative(), "a debt is negative")?;
    let vital = saved.pools.get(&rules.sheets[Kind::Unit].pools.key(rules.battle.vital));
    let is_standing = vital.is_none_or(|life| life.is_positive());
    check_place(&play.seen(), saved, rules.creatures[creature].size(), tenure, is_standing)?;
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

fn check_place(
    world: &World,
    &SavedUnit { cell, home, reserve, .. }: &SavedUnit,
    size: u8,
    tenure: Tenure,
    is_standing: bool,
) -> Restored {
    let body = |cell: Option<Cell>| cell.map(|cell| Body { cell, size });
    let fits = |board: Option<Board>, cell| {
        board.map_or(body(cell).is_none(), |board| body(cell).is_some_and(|it| board.holds(it)))
    };
    // One that entered on a drawn map has no place in the fields, unless it goes back to them.
    let is_homeless = home.is_none()
        && world.state.ground.encounter().is_some()
        && (tenure != Tenure::Member || world.state.adventure.is_none());
    let is_placed = (reserve || fits(world.board(), cell))
        && (is_homeless || fits(world.rules.battle.board, home));
    ensure(is_placed, "a unit is not on the board")?;
    let is_blocked = body(cell).is_some_and(|it| world.unit_in_the_way(it, None).is_some());
    ensure(!is_blocked || !is_standing || reserve, "two units stand on one cell")
}
