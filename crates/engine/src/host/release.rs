//! From units in play back to a lineup.

use std::collections::BTreeMap;

use super::{Borne, Carried, Lineup, Party, Profile};
use crate::def::{Figure, Kind};
use crate::holder::Holder;
use crate::modifier::Instance;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Side, UnitId};

impl Resolver<'_> {
    /// It is for a copy, since it ends the battle to see what outlasts it.
    pub(crate) fn take_lineup(&mut self) -> Flow<Lineup> {
        self.clear_battle_effects()?;
        let world = self.seen();
        let [left, right] = Side::BOTH.map(|side| {
            let own = self.state.side(side).filter(|(_, unit)| !unit.summoned);
            own.map(|(unit, _)| world.profile(unit)).collect()
        });
        let party = Party {
            pools: world.saved_pools(Holder::Party),
            items: world.carried(Holder::Party),
            modifiers: world.borne(Holder::Party),
        };
        Ok(Lineup { encounter: None, left, right, party, commands_both: self.state.commands_both })
    }
}

impl World<'_> {
    pub(crate) fn profile(&self, unit: UnitId) -> Profile {
        let (rules, gains, holder) = (self.rules, &self.state.gains, unit.into());
        let (mut stats, mut growth) = (BTreeMap::new(), BTreeMap::new());
        for own in gains.bases.iter().filter(|it| it.unit == unit) {
            let key = rules.sheets[Kind::Unit].stats.key(own.stat);
            // A host wants to read "level 3", where that loses no formula.
            let is_plain = self.base_formula(holder, Kind::Unit, own.stat).as_constant().is_some();
            if own.replaces || is_plain {
                stats.insert(key, self.read(holder, Figure::Base(own.stat)));
            } else {
                growth.insert(key, own.value);
            }
        }
        let taught = gains.taught.iter().filter(|it| it.0 == unit);
        Profile {
            creature: rules.creatures.key(self.state[unit].creature),
            stats,
            growth,
            pools: self.saved_pools(holder),
            skills: taught.map(|it| rules.skills.key(it.1)).collect(),
            items: Some(self.carried(holder)),
            modifiers: self.borne(holder),
            cell: self.state[unit].home,
        }
    }

    pub(crate) fn carried(&self, holder: Holder) -> Vec<Carried> {
        let holdings = self.state.gains.of(holder);
        let carried = holdings.map(|it| Carried {
            item: self.rules.items.key(it.item),
            count: it.count,
            equipped: it.equipped,
        });
        carried.collect()
    }

    fn borne(&self, holder: Holder) -> Vec<Borne> {
        let borne = |instance: &Instance| {
            let Instance { role, power, lasts, uses, .. } = *instance;
            let modifier = self.rules.modifiers.key(instance.modifier);
            Borne { modifier, role, amount: instance.shown_amount(), power, lasts, uses }
        };
        self.state.modifiers.on(holder).iter().filter(|it| !it.passive).map(borne).collect()
    }
}
