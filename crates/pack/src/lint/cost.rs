//! Skills that cost more than their users can ever have.

use std::collections::{BTreeMap, HashSet};

use super::{Changeable, Doubt, creatures};
use delvekit_engine::def::*;
use delvekit_engine::tools::Sandbox;
use delvekit_engine::{Fixed, Rules};

pub(super) fn unaffordable(rules: &Rules, reach: &Reachable) -> impl Iterator<Item = Doubt> {
    let means = Means::of(rules, reach);
    let mut doubts = BTreeMap::new();
    for creature in creatures(reach) {
        let Creature { skills, cards, .. } = &rules.creatures[creature];
        for skill in skills.iter().map(|it| it.skill).chain(cards.iter().map(|it| it.skill)) {
            let key = skill.index();
            // One creature that can afford it clears it.
            if doubts.get(&key).is_none_or(Option::is_some) {
                doubts.insert(key, means.shortfall(creature, skill));
            }
        }
    }
    doubts.into_values().flatten()
}

struct Means<'r> {
    rules: &'r Rules,
    parts: &'r HashSet<Part>,
    changeable: Changeable,
    /// The pools that some action may add to.
    filled: Vec<PoolRef>,
}

impl<'r> Means<'r> {
    fn of(rules: &'r Rules, reach: &'r Reachable) -> Self {
        let changes = rules.modifiers.iter().flat_map(|(_, modifier)| &modifier.changes);
        let changed = changes.filter(|it| it.of == Kind::Unit).map(|it| it.stat);
        let mut filled = vec![PoolRef { of: Kind::Unit, pool: rules.battle.vital }];
        for action in &reach.actions {
            if let Verb::Change { pool, amount } | Verb::Set { pool, amount } = &action.verb
                && amount.as_constant().is_none_or(Fixed::is_positive)
                && !filled.contains(pool)
            {
                filled.push(*pool);
            }
        }
        Self {
            rules,
            parts: &reach.parts,
            changeable: Changeable::of(rules, reach, changed),
            filled,
        }
    }

    fn shortfall(&self, creature: CreatureId, id: SkillId) -> Option<Doubt> {
        let skill = &self.rules.skills[id];
        skill.cost.iter().find_map(|(currency, price)| {
            let cost = price.as_constant()?.trunc();
            let (currency, most) = match *currency {
                Currency::Item(item) if self.parts.contains(&Part::Item(item)) => return None,
                Currency::Item(item) => (self.rules.items.key(item), Fixed::ZERO),
                Currency::Pool(pool) => {
                    let key = self.rules.sheets[pool.of].pools.key(pool.pool);
                    (key, self.ceiling(creature, pool, skill.usable)?)
                }
            };
            (cost > most).then_some(Doubt::Unaffordable { skill: id, currency, cost, most })
        })
    }

    /// The most that the creature can have to pay with, if that can be told.
    fn ceiling(&self, creature: CreatureId, id: PoolRef, usable: Usable) -> Option<Fixed> {
        let pool = &self.rules.sheets[id.of].pools[id.pool];
        let is_waived = pool.battle_only && usable != Usable::InBattle;
        if is_waived || pool.max.iter().chain(&pool.start).any(|it| self.changeable.sway(it)) {
            return None;
        }
        let fills = pool.per_turn.is_some() || self.filled.contains(&id);
        let limit = if fills {
            &pool.max
        } else if pool.start.is_some() {
            &pool.start
        } else {
            &pool.max
        };
        match limit {
            None => (!fills).then_some(Fixed::ZERO),
            Some(limit) if id.of != Kind::Unit || limit.as_constant().is_some() => {
                limit.as_constant()
            }
            Some(_) => {
                let quantity =
                    if fills { Quantity::PoolMax(id.pool) } else { Quantity::Pool(id.pool) };
                Some(Sandbox::duel(self.rules, creature, creature)?.read(quantity))
            }
        }
    }
}
