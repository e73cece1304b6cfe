//! Where units start.

use smallvec::SmallVec;

use crate::base::{Body, Cell, Flow, PackFault, Side};
use crate::def::{CreatureId, FactionId, Placement};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::World;
use crate::state::UnitRef;

/// The cells that those who are still to enter have asked for.
pub(super) type Claims = SmallVec<[Body; 8]>;

impl World<'_> {
    /// Where a placement asks to be.
    fn asked_for(&self, faction: FactionId, Placement { creature, at }: Placement) -> Option<Body> {
        let (side, size) =
            (self.rules.factions.side(faction), self.rules.creatures[creature].size());
        Some(self.board()?.body_at(side, at?, size))
    }

    /// Those of `placements`, and of everyone whom the map's own encounter brings.
    pub(super) fn claims(
        &self,
        placements: impl Iterator<Item = (FactionId, Placement)>,
    ) -> Claims {
        let mut claims: Claims =
            placements.filter_map(|(faction, it)| self.asked_for(faction, it)).collect();
        if let Some(id) = self.state.ground.encounter() {
            let others = self.rules.encounters[id].all_but_party();
            claims.extend(others.filter_map(|(faction, it)| self.asked_for(faction, it)));
        }
        claims
    }

    /// Where a placement asks to be if it can be there, or else the first cell that is free.
    /// Nothing, where there are no positions.
    pub(super) fn start_of(
        &self,
        faction: FactionId,
        placement: Placement,
        claims: &[Body],
    ) -> Flow<Option<Cell>> {
        let Some(map) = self.map() else { return Ok(None) };
        let is_passable = |cell| self.tile(cell).is_some_and(|it| !it.blocks_move);
        let asked = self.asked_for(faction, placement).filter(|&body| {
            map.board.holds(body)
                && self.is_vacant(body)
                && (body.size == 1 || map.board.grid.cells_of(body).all(is_passable))
        });
        let (side, size) =
            (self.rules.factions.side(faction), self.rules.creatures[placement.creature].size());
        let cell = asked.map(|it| it.cell).or_else(|| self.starting_cell(side, size, claims));
        cell.map(Some).ok_or_else(|| self.no_room(placement.creature).into())
    }

    pub(crate) fn no_room(&self, creature: CreatureId) -> PackFault {
        PackFault::NoRoomToStart { creature: self.rules.creatures.key(creature) }
    }
}

/// Moves a party that is already in play onto a map, as if it were the encounter's own `left`.
pub(super) fn march_in(play: &mut Resolver, left: &[Placement]) -> Flow {
    let members = || play.state.roster(Side::Left).enumerate();
    let wishes: Vec<_> = members()
        .map(|(place, unit)| {
            (
                unit,
                Placement {
                    creature: play.state[unit].creature,
                    at: left.get(place).and_then(|it| it.at),
                },
            )
        })
        .collect();
    wishes.iter().for_each(|&(unit, _)| play.state[unit].cell = None);
    let claims = play.seen().claims(wishes.iter().map(|it| (FactionId::LEFT, it.1)));
    for (unit, wish) in wishes {
        if let Some(to) = play.seen().start_of(FactionId::LEFT, wish, &claims)? {
            put(play, unit, to);
        }
    }
    Ok(())
}

/// The `arrange` command: for this battle on a map, and otherwise for every one to come.
pub(crate) fn arrange(play: &mut Resolver, unit: UnitRef, to: Cell) {
    let displaced = play.seen().displaced(unit, to).zip(play.state[unit].cell);
    for (unit, to) in [(unit, to)].into_iter().chain(displaced) {
        if play.state.battle.is_none() {
            play.state[unit].home = Some(to);
        }
        put(play, unit, to);
    }
}

fn put(play: &mut Resolver, unit: UnitRef, to: Cell) {
    play.state[unit].cell = Some(to);
    play.emit(|world| Event::Arranged { unit: world.id(unit), to });
}
