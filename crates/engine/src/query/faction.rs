//! Who is with whom.

use super::world::World;
use crate::base::Side;
use crate::def::FactionId;
use crate::state::{Holder, Instance, Squad};

impl World<'_> {
    /// The party counts with the left, and a cell with the side whose field it lies in.
    #[inline(always)]
    pub(crate) fn faction_of(&self, holder: Holder) -> Option<FactionId> {
        if let Holder::Unit(unit) = holder {
            Some(self.state[unit].faction())
        } else {
            self.faction_of_other(holder)
        }
    }

    #[inline(never)]
    fn faction_of_other(&self, holder: Holder) -> Option<FactionId> {
        match holder {
            // All of a drawn map is foreign ground.
            Holder::Cell(cell) => {
                Some(FactionId::of(self.board()?.owner(cell).unwrap_or(Side::Right)))
            }
            _ => (holder == Holder::Party).then_some(FactionId::LEFT),
        }
    }

    /// Whose friends and enemies a modifier listens for. On a cell that is in no field, its source's.
    pub(crate) fn faction_of_modifier(&self, instance: &Instance) -> Option<FactionId> {
        let is_adrift =
            matches!(instance.bearer, Holder::Cell(_)) && self.state.ground.encounter().is_some();
        self.faction_of(instance.source.filter(|_| is_adrift).map_or(instance.bearer, Holder::Unit))
    }

    #[inline(always)]
    pub(crate) fn enemies_of(&self, own: FactionId) -> Squad {
        let (factions, units) = (&self.rules.factions, &self.state.units);
        if factions.are_only_two() {
            units.everyone() & !units.faction(own)
        } else {
            self.factions_where(&|it| factions.are_enemies(own, it))
        }
    }

    /// Its own units and its allies'.
    #[inline(always)]
    pub(crate) fn friends_of(&self, own: FactionId) -> Squad {
        let factions = &self.rules.factions;
        if factions.are_only_two() {
            self.state.units.faction(own)
        } else {
            self.factions_where(&|it| factions.are_friends(own, it))
        }
    }

    /// The units that are not for the player of `side` to command.
    pub(crate) fn strangers_to(&self, side: Side) -> Squad {
        self.factions_where(&|it| self.rules.factions[it].commander != Some(side))
    }

    #[inline(never)]
    fn factions_where(&self, is_meant: &dyn Fn(FactionId) -> bool) -> Squad {
        let manned = self.rules.factions.iter().map(|(id, _)| (id, self.state.units.faction(id)));
        manned
            .filter(|&(id, squad)| !squad.is_empty() && is_meant(id))
            .fold(Squad::default(), |all, it| all | it.1)
    }
}
