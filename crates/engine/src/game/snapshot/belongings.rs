//! Items, growth and learned skills in a snapshot.

use serde::{Deserialize, Serialize};

use super::restore::{Restored, ensure, find, find_unit, find_unit_if_any};
use crate::base::{Fixed, Key, UnitId};
use crate::def::{Kind, MOST_HELD};
use crate::play::Resolver;
use crate::query::World;
use crate::state::{Holder, Holding, OwnBase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBelongings {
    pub(super) items: Vec<SavedHolding>,
    pub(super) bases: Vec<SavedBase>,
    pub(super) taught: Vec<(UnitId, Key)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedHolding {
    /// Absent for the party's.
    unit: Option<UnitId>,
    pub(super) item: Key,
    count: u32,
    equipped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedBase {
    unit: UnitId,
    pub(super) stat: Key,
    value: Fixed,
    replaces: bool,
}

impl World<'_> {
    pub(super) fn saved_belongings(&self) -> SavedBelongings {
        let (rules, belongings) = (self.rules, &self.state.belongings);
        let items =
            belongings.holdings().iter().map(|&Holding { holder, item, count, equipped }| {
                SavedHolding {
                    unit: self.id_of(holder),
                    item: rules.items.key(item),
                    count,
                    equipped,
                }
            });
        let bases =
            belongings.bases().iter().map(|&OwnBase { unit, stat, value, replaces }| SavedBase {
                unit: self.id(unit),
                stat: rules.sheets[Kind::Unit].stats.key(stat),
                value,
                replaces,
            });
        let taught = belongings
            .lessons()
            .iter()
            .map(|&(unit, skill)| (self.id(unit), rules.skills.key(skill)));
        SavedBelongings { items: items.collect(), bases: bases.collect(), taught: taught.collect() }
    }
}

pub(super) fn restore_belongings(play: &mut Resolver, saved: &SavedBelongings) -> Restored {
    let rules = play.rules;
    for &SavedHolding { unit, ref item, count, equipped } in &saved.items {
        let unit = find_unit_if_any(play, unit)?;
        let (holder, item) = (unit.map_or(Holder::Party, Holder::Unit), find(&rules.items, item)?);
        let has_place = match (equipped, unit.zip(rules.items[item].slot)) {
            (false, _) => play.state.belongings.loose(holder, item) == 0,
            (true, Some((unit, slot))) => count == 1 && play.seen().worn_in(unit, slot).is_none(),
            (true, None) => false,
        };
        let is_counted = (1..=MOST_HELD).contains(&count);
        ensure(has_place && is_counted, "an item is held or worn as it cannot be")?;
        match unit.filter(|_| equipped) {
            Some(wearer) => play.state.belongings.put_on(wearer, item),
            None => drop(play.state.belongings.shift(holder, item, count.into())),
        }
    }
    for &SavedBase { unit, ref stat, value, replaces } in &saved.bases {
        let (unit, stat) = (find_unit(play, unit)?, find(&rules.sheets[Kind::Unit].stats, stat)?);
        let is_new = play.state.belongings.add_base(OwnBase { unit, stat, value, replaces });
        ensure(is_new, "a unit has two bases for one stat")?;
    }
    for (unit, skill) in &saved.taught {
        let (unit, skill) = (find_unit(play, *unit)?, find(&rules.skills, skill)?);
        ensure(play.state.belongings.teach(unit, skill), "a skill is learned twice")?;
    }
    Ok(())
}
