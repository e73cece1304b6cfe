//! Bringing units into the game and taking them out of it.

use super::Unit;
use super::board::Cells;
use crate::def::{CreatureId, Kind, MOST_UNITS, Placement, TurnOrder};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Aim, Cell, Event, Lasts, PackFault, Side, UnitId};

impl World<'_> {
    /// Whether `holder` is one of the party, as a summoned helper is not.
    #[inline]
    pub(crate) fn is_member(&self, holder: Holder) -> bool {
        holder.unit().is_some_and(|unit| unit.side() == Side::Left && !self.state[unit].summoned)
    }
}

impl Resolver<'_> {
    /// Units without a place of their own fill the front column from the top.
    pub(crate) fn muster(&mut self, side: Side, placements: &[Placement]) -> Flow {
        let board = self.rules.battle.board;
        let given = |it: &Placement| board.zip(it.at).map(|(board, at)| board.place(side, at));
        let mut open = board.into_iter().flat_map(|board| {
            let taken = placements
                .iter()
                .filter_map(given)
                .fold(Cells::default(), |all, it| all.with(board.only(it)));
            board.ranks(side).filter(move |&cell| !taken.meets(board.only(cell)))
        });
        for placement in placements {
            let cell = given(placement).or_else(|| open.next());
            self.enter(
                side,
                Unit { creature: placement.creature, cell, ..Unit::default() },
                &self.rules_frame(),
            )?;
        }
        Ok(())
    }

    /// Summons onto the free cell nearest the frame's target. Returns whether there was room.
    pub(crate) fn summon(
        &mut self,
        creature: CreatureId,
        side: Option<Side>,
        frame: &Frame,
    ) -> Flow<bool> {
        if self.state.battle.is_none() {
            return Ok(false);
        }
        let side = side.or(self.seen().side_of(frame.user().holder)).unwrap_or(Side::Right);
        let mut cell = None;
        if let Some(board) = self.rules.battle.board {
            let near: Cell =
                self.state.cell_of(frame.target().holder).unwrap_or(board.place(side, [0, 0]));
            cell = board.nearest(self.seen().free(board), near);
            if cell.is_none() {
                self.emit(|world| Event::NoRoom { creature: world.rules.creatures.key(creature) });
                return Ok(false);
            }
        }
        // Where units take turns it first acts in the next round, or a splitter would never stop.
        let acted = self.rules.battle.turn_order != TurnOrder::Sides
            && !self.rules.creatures[creature].object;
        let summon = Unit { creature, cell, summoned: true, acted, ..Unit::default() };
        let unit = self.enter(side, summon, frame)?;
        self.grant_battle_modifiers(unit)?;
        Ok(true)
    }

    /// A unit comes into the game with its creature's items.
    fn enter(&mut self, side: Side, unit: Unit, frame: &Frame) -> Flow<UnitId> {
        let id = self.enter_empty_handed(side, unit, frame)?;
        self.outfit(id, &self.rules.creatures[unit.creature].items)?;
        Ok(id)
    }

    pub(crate) fn enter_empty_handed(
        &mut self,
        side: Side,
        unit: Unit,
        frame: &Frame,
    ) -> Flow<UnitId> {
        let (rules, creature) = (self.rules, &self.rules.creatures[unit.creature]);
        let sheet = self.state.sheets.add_for_unit(rules.sheets[Kind::Unit].width());
        let unit = Unit { sheet, home: unit.cell, object: creature.object, ..unit };
        let id = self.enrol(side, unit)?;
        self.state.recount(side);
        self.fill_new_sheet(id)?;
        self.emit(|world| {
            let creature = rules.creatures.key(unit.creature);
            let (Unit { cell, object, .. }, member) = (unit, world.is_member(id.into()));
            Event::Entered { unit: id, creature, cell, member, object, cause: world.cause(frame) }
        });
        for &passive in &creature.passives {
            self.grant(id, passive, Lasts::Never)?;
        }
        Ok(id)
    }

    /// Once a side is full, a newcomer takes the place of a fallen summon.
    fn enrol(&mut self, side: Side, unit: Unit) -> Flow<UnitId> {
        let units = &mut self.state.units[side as usize];
        if units.len() < MOST_UNITS {
            units.push(unit);
            return Ok(UnitId::at(side, units.len() - 1));
        }
        let Some(index) =
            units.iter().position(|it| it.summoned && it.posture == super::Posture::Down)
        else {
            let creature = self.rules.creatures.key(unit.creature);
            return Err(PackFault::TooManyUnits { creature, limit: MOST_UNITS }.into());
        };
        let id = UnitId::at(side, index);
        self.forget_units(|other| other == id);
        self.state[id] = unit;
        Ok(id)
    }

    /// Gives a unit what the encounter and the terrain give everyone.
    pub(super) fn grant_battle_modifiers(&mut self, unit: UnitId) -> Flow {
        let rules = self.rules;
        let of_encounter =
            self.state.battle.map(|battle| &rules.encounters[battle.encounter].modifiers);
        let terrain =
            self.state.adventure.and_then(|it| World::new(rules, self.state).face(it.card).terrain);
        let of_terrain = terrain.map(|terrain| &rules.terrains[terrain].modifiers);
        of_encounter
            .into_iter()
            .chain(of_terrain)
            .flatten()
            .try_for_each(|&it| self.grant(unit, it, Lasts::BattleEnd))
    }

    /// Leaves only the party, each member back on its own cell.
    pub(crate) fn dismiss_all_but_party(&mut self) {
        let members = self.state.side(Side::Left).take_while(|(_, unit)| !unit.summoned).count();
        self.dismiss_all_but(members);
    }

    /// Leaves only the first `members` of the left side.
    pub(crate) fn dismiss_all_but(&mut self, members: usize) {
        self.forget_units(|unit| unit.side() == Side::Right || unit.index() >= members);
        let [left, right] = &mut self.state.units;
        right.clear();
        left.truncate(members);
        for unit in left {
            let Unit { creature, sheet, posture, home, object, .. } = *unit;
            *unit = Unit { creature, sheet, posture, home, object, cell: home, ..Unit::default() };
        }
        Side::BOTH.into_iter().for_each(|side| self.state.recount(side));
    }

    fn forget_units(&mut self, leaves: impl Fn(UnitId) -> bool) {
        for unit in self.state.full_roster().filter(|&unit| leaves(unit)) {
            self.emit(|_| Event::Departed { unit });
            self.state.sheets.release_unit(self.state[unit].sheet);
        }
        let state = &mut *self.state;
        state.modifiers.forget(&leaves, |sheet| state.sheets.release_unit(sheet));
        state.usage.retain(|it| !it.unit.is_some_and(&leaves));
        state.gains.forget(&leaves);
        state
            .intents
            .retain(|it| !leaves(it.unit) && !matches!(it.at, Some(Aim::Unit(at)) if leaves(at)));
        state.meters.retain(|it| !it.unit.is_some_and(&leaves));
    }
}
