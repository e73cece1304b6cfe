//! The units in play, their ids, and the sets of them that are asked for several times a turn.

use std::ops::{Index, IndexMut};

use super::sheets::SheetAt;
use super::squad::Squad;
use super::unit::{Arrival, Posture, Tenure, Unit, UnitRef};
use crate::base::{Cell, MOST_UNITS, Side, UnitId, clone_by_field};
use crate::def::{Creature, FactionId, MOST_FACTIONS};

/// On each side, the ids in use run from the first without a gap.
#[derive(Debug, Default)]
pub(crate) struct Units {
    /// By [`UnitRef`]. A unit that has left keeps its place here until another takes it.
    all: Vec<Unit>,
    sets: Sets,
}

clone_by_field!(Units { all, sets });

/// The number of each [`UnitRef`], by id. It means nothing for one that is not in use.
#[derive(Clone, Copy, Debug)]
struct Numbers([u8; 2 * MOST_UNITS]);

impl Default for Numbers {
    fn default() -> Self {
        Self([0; _])
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Sets {
    by_id: Numbers,
    /// A bit for each [`UnitRef`] in use.
    taken: u128,
    everyone: Squad,
    members: Squad,
    factions: [Squad; MOST_FACTIONS],
    /// Those whose factions fight the left.
    foes: Squad,
    /// The standing that are neither objects nor in reserve.
    fighters: Squad,
    standing: Squad,
    objects: Squad,
    summons: Squad,
    reserve: Squad,
    /// Those that have had their turn this round, where units take turns.
    acted: Squad,
    /// Both sides hold out.
    is_contested: bool,
}

impl Units {
    #[inline]
    pub(crate) fn faction(&self, faction: FactionId) -> Squad {
        self.sets.factions[faction.index() % MOST_FACTIONS]
    }

    /// Those whose names are of `side`.
    #[inline]
    pub(crate) fn side(&self, side: Side) -> Squad {
        self.everyone().on(side)
    }

    #[inline]
    pub(crate) fn everyone(&self) -> Squad {
        self.sets.everyone
    }

    #[inline]
    pub(crate) fn members(&self) -> Squad {
        self.sets.members
    }

    #[inline]
    pub(crate) fn fighters(&self) -> Squad {
        self.sets.fighters
    }

    #[inline]
    pub(crate) fn standing(&self) -> Squad {
        self.sets.standing
    }

    #[inline]
    pub(crate) fn objects(&self) -> Squad {
        self.sets.objects
    }

    #[inline]
    pub(crate) fn summons(&self) -> Squad {
        self.sets.summons
    }

    #[inline]
    pub(crate) fn reserve(&self) -> Squad {
        self.sets.reserve
    }

    #[inline]
    pub(crate) fn acted(&self) -> Squad {
        self.sets.acted
    }

    /// The unit of an id that is in use.
    #[inline(always)]
    pub(crate) fn named(&self, id: UnitId) -> UnitRef {
        UnitRef(self.sets.by_id.0[usize::from(id.number()) % (2 * MOST_UNITS)].into())
    }

    #[inline]
    pub(crate) fn find(&self, id: UnitId) -> Option<UnitRef> {
        self.everyone().contains(id).then(|| self.named(id))
    }

    #[inline]
    pub(crate) fn each(&self, squad: Squad) -> impl Iterator<Item = (UnitRef, &Unit)> {
        squad.map(|id| self.named(id)).map(|unit| (unit, &self[unit]))
    }

    /// The same, in a list that stays good while the state changes.
    pub(crate) fn list(&self, squad: Squad) -> impl Iterator<Item = UnitRef> + use<> {
        let by_id = self.sets.by_id.0;
        squad.map(move |id| UnitRef(by_id[usize::from(id.number())].into()))
    }

    /// The id that a newcomer would get. Once a side is full, it is that of a fallen summon,
    /// which must then [leave](Self::remove) first.
    pub(crate) fn free_id(&self, side: Side) -> Option<UnitId> {
        let count = self.side(side).len();
        let is_gone = |it: &&Unit| it.is_summon() && it.posture == Posture::Down;
        let mut units = self.each(self.side(side)).map(|(_, unit)| unit);
        if count < MOST_UNITS {
            Some(UnitId::at(side, count))
        } else {
            units.find(is_gone).map(Unit::id)
        }
    }

    /// Brings a unit in, standing, as `id`.
    pub(crate) fn add(
        &mut self,
        id: UnitId,
        arrival: Arrival,
        sheet: SheetAt,
        definition: &Creature,
    ) -> UnitRef {
        let Arrival { creature, faction, cell, tenure } = arrival;
        let (moved, skips, next_entry, debt, last_skill) = Default::default();
        let (posture, home) = (Posture::Standing, cell);
        let unit = Unit {
            id,
            faction,
            is_foe: id.side() == Side::Right,
            original_faction: faction,
            size: definition.size(),
            posture,
            is_object: definition.object,
            tenure,
            is_in_reserve: false,
            creature,
            sheet,
            cell,
            home,
            moved,
            skips,
            next_entry,
            debt,
            last_skill,
        };
        let added = UnitRef(self.sets.taken.trailing_ones() as u16);
        self.sets.taken |= 1 << added.0;
        match self.all.get_mut(usize::from(added.0)) {
            Some(departed) => *departed = unit,
            None => self.all.push(unit),
        }
        self.enter(added, true);
        added
    }

    /// Leaves a gap in the ids, which must be filled or [closed](Self::close_ranks).
    pub(super) fn remove(&mut self, unit: UnitRef) {
        self.sets.taken &= !(1 << unit.0);
        self.enter(unit, false);
    }

    /// Renames the units of a side so that no id is left out.
    pub(crate) fn close_ranks(&mut self, side: Side) {
        for (place, unit) in self.list(self.side(side)).enumerate() {
            self.enter(unit, false);
            self[unit].id = UnitId::at(side, place);
            self.enter(unit, true);
        }
    }

    /// Puts a unit into the sets that it belongs to, or takes it out of them all.
    fn enter(&mut self, unit: UnitRef, is_present: bool) {
        let (it, sets) = (&self.all[usize::from(unit.0)], &mut self.sets);
        sets.by_id.0[usize::from(it.id.number())] = unit.0 as u8;
        let (only, acted) = (Squad::only(it.id), &mut sets.acted);
        let memberships = [
            (&mut sets.everyone, true),
            (&mut sets.members, it.tenure == Tenure::Member),
            (&mut sets.factions[it.faction.index() % MOST_FACTIONS], true),
            (&mut sets.foes, it.is_foe),
            (&mut sets.fighters, it.is_fighter()),
            (&mut sets.standing, it.is_standing()),
            (&mut sets.objects, it.is_object),
            (&mut sets.summons, it.is_summon()),
            (&mut sets.reserve, it.is_in_reserve),
            (acted, false),
        ];
        for (set, belongs) in memberships {
            *set = if belongs && is_present { *set | only } else { *set & !only };
        }
        self.take_stock();
    }

    fn take_stock(&mut self) {
        self.sets.is_contested = Side::BOTH.into_iter().all(|side| self.holds_out(side));
    }

    /// Whether anyone stands of the left faction or, for the right, of any that fights it.
    #[inline]
    pub(crate) fn holds_out(&self, side: Side) -> bool {
        let own = if side == Side::Left { self.faction(FactionId::LEFT) } else { self.sets.foes };
        !(own & self.standing() & !self.objects()).is_empty()
    }

    /// Whether both sides [hold out](Self::holds_out).
    #[inline]
    pub(crate) fn is_contested(&self) -> bool {
        self.sets.is_contested
    }

    pub(crate) fn set_posture(&mut self, unit: UnitRef, posture: Posture) {
        self[unit].posture = posture;
        let it = self[unit];
        self.sets.standing.set(it.id, it.is_standing());
        self.sets.fighters.set(it.id, it.is_fighter());
        self.take_stock();
    }

    /// `side` is the one that the faction takes.
    pub(crate) fn set_faction(&mut self, unit: UnitRef, faction: FactionId, side: Side) {
        let has_acted = self.has_acted(unit);
        self.enter(unit, false);
        (self[unit].faction, self[unit].is_foe) = (faction, side == Side::Right);
        self.enter(unit, true);
        self.set_acted(unit, has_acted);
    }

    pub(crate) fn send_to_reserve(&mut self, unit: UnitRef) {
        self.station(unit, true, None);
    }

    pub(crate) fn send_into_the_field(&mut self, unit: UnitRef, cell: Option<Cell>) {
        self.station(unit, false, cell);
    }

    fn station(&mut self, unit: UnitRef, is_in_reserve: bool, cell: Option<Cell>) {
        (self[unit].is_in_reserve, self[unit].cell) = (is_in_reserve, cell);
        let it = self[unit];
        self.sets.reserve.set(it.id, is_in_reserve);
        self.sets.fighters.set(it.id, it.is_fighter());
    }

    #[inline]
    pub(crate) fn has_acted(&self, unit: UnitRef) -> bool {
        self.sets.acted.contains(self[unit].id)
    }

    #[inline(always)]
    pub(crate) fn set_acted(&mut self, unit: UnitRef, has_acted: bool) {
        let id = self[unit].id;
        self.sets.acted.set(id, has_acted);
    }

    pub(crate) fn begin_round(&mut self) {
        self.sets.acted = Squad::default();
    }

    /// Puts everyone back on their own cell, with nothing left over from a battle.
    pub(crate) fn regroup(&mut self) {
        self.begin_round();
        for unit in self.list(self.everyone()) {
            let it = &mut self[unit];
            (it.moved, it.skips, it.next_entry, it.debt, it.last_skill) = Default::default();
            self.send_into_the_field(unit, self[unit].home);
        }
    }
}

impl Index<UnitRef> for Units {
    type Output = Unit;

    #[inline(always)]
    fn index(&self, unit: UnitRef) -> &Unit {
        &self.all[usize::from(unit.0)]
    }
}

impl IndexMut<UnitRef> for Units {
    #[inline(always)]
    fn index_mut(&mut self, unit: UnitRef) -> &mut Unit {
        &mut self.all[usize::from(unit.0)]
    }
}
