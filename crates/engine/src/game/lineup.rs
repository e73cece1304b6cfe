//! From units in play back to a lineup.

use std::collections::BTreeMap;

use crate::base::{Flow, Side};
use crate::def::{Borne, Carried, FactionId, HeldCard, Kind, Lineup, Party, Profile, Quantity};
use crate::play::{Resolver, battle};
use crate::query::World;
use crate::state::{CardId, CardPlace, Holder, Instance, Posture, Unit, UnitRef};

/// It is for a copy, since it ends the battle to see what outlasts it.
pub(crate) fn take_lineup(play: &mut Resolver) -> Flow<Lineup> {
    // Where life starts afresh in each battle, the fallen start the host's next one with it too.
    if play.rules.sheets[Kind::Unit].pools[play.rules.battle.vital].battle_only {
        play.state.full_roster().for_each(|it| play.state.units.set_posture(it, Posture::Standing));
    }
    battle::clear_battle_effects(play)?;
    let world = play.seen();
    let [left, right] = Side::BOTH.map(|side| {
        let is_own = |unit: &Unit| {
            unit.is_member()
                || side == Side::Right
                    && !unit.is_summon()
                    && unit.original_faction == FactionId::RIGHT
        };
        let own = play.state.side(side).filter(|(_, unit)| is_own(unit));
        own.map(|(unit, _)| world.profile(unit)).collect()
    });
    let party = Party {
        pools: world.saved_pools(Holder::Party),
        items: world.carried(Holder::Party),
        modifiers: world.borne(Holder::Party),
    };
    Ok(Lineup {
        encounter: None,
        left,
        right,
        party,
        commands_both: play.state.control.commands_both,
    })
}

impl World<'_> {
    fn profile(&self, unit: UnitRef) -> Profile {
        let (rules, belongings, holder) = (self.rules, &self.state.belongings, unit.into());
        let (mut stats, mut growth) = (BTreeMap::new(), BTreeMap::new());
        for own in belongings.bases().iter().filter(|it| it.unit == unit) {
            let key = rules.sheets[Kind::Unit].stats.key(own.stat);
            // A host wants to read "level 3", where that loses no formula.
            let is_plain = self.base_formula(holder, Kind::Unit, own.stat).as_constant().is_some();
            if own.replaces || is_plain {
                stats.insert(key, self.read(holder, Quantity::Base(own.stat)));
            } else {
                growth.insert(key, own.value);
            }
        }
        let taught = belongings.lessons().iter().filter(|it| it.0 == unit);
        let identity = self.state.identities.of(self.state[unit].id());
        Profile {
            id: identity.id,
            name: identity.name,
            creature: rules.creatures.key(self.state[unit].creature),
            stats,
            growth,
            pools: self.saved_pools(holder),
            skills: taught.map(|it| rules.skills.key(it.1)).collect(),
            items: Some(self.carried(holder)),
            modifiers: self.borne(holder),
            cards: (!rules.piles.is_empty()).then(|| self.kept_cards(unit)),
            // The next battle may be on a map, where a cell of the fields means something else.
            cell: self.state[unit].home.filter(|_| !self.offers_a_map()),
        }
    }

    /// Whether a lineup can name an encounter that has one.
    fn offers_a_map(&self) -> bool {
        let encounters = &self.rules.encounters;
        encounters.iter().any(|(id, it)| it.map.is_some() && !encounters.meta(id).is_nested())
    }

    fn kept_cards(&self, unit: UnitRef) -> Vec<HeldCard> {
        let (rules, deck) = (self.rules, &self.state.deck);
        let kept = |card: CardId| {
            let CardPlace::Held(_, pile) = deck[card].home? else { return None };
            let (skill, pile) =
                (rules.skills.key(self.skill_of(card)), Some(rules.piles.key(pile)));
            Some(HeldCard { skill, pile, modifiers: self.borne(Holder::Card(card)) })
        };
        deck.held().filter(|&it| deck[it].keeper == unit).filter_map(kept).collect()
    }

    fn carried(&self, holder: Holder) -> Vec<Carried> {
        let holdings = self.state.belongings.of(holder);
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
