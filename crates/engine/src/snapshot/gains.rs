//! Items, growth and learned skills in a snapshot.

use serde::{Deserialize, Serialize};

use super::restore::{Restored, ensure, find};
use crate::def::{Kind, MOST_HELD};
use crate::gain::{Holding, OwnBase};
use crate::holder::Holder;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Fixed, Key, UnitId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGains {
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
    pub(super) fn saved_gains(&self) -> SavedGains {
        let (rules, gains) = (self.rules, &self.state.gains);
        let items = gains.holdings.iter().map(|&Holding { holder, item, count, equipped }| {
            SavedHolding { unit: holder.unit(), item: rules.items.key(item), count, equipped }
        });
        let bases = gains.bases.iter().map(|&OwnBase { unit, stat, value, replaces }| SavedBase {
            unit,
            stat: rules.sheets[Kind::Unit].stats.key(stat),
            value,
            replaces,
        });
        let taught = gains.taught.iter().map(|&(unit, skill)| (unit, rules.skills.key(skill)));
        SavedGains { items: items.collect(), bases: bases.collect(), taught: taught.collect() }
    }
}

impl Resolver<'_> {
    pub(super) fn restore_gains(&mut self, saved: &SavedGains) -> Restored {
        let rules = self.rules;
        for &SavedHolding { unit, ref item, count, equipped } in &saved.items {
            self.ensure_unit(unit)?;
            let (holder, item) =
                (unit.map_or(Holder::Party, Holder::Unit), find(&rules.items, item)?);
            let has_place = match (equipped, unit.zip(rules.items[item].slot)) {
                (false, _) => self.state.gains.loose(holder, item) == 0,
                (true, Some((unit, slot))) => {
                    count == 1 && self.seen().worn_in(unit, slot).is_none()
                }
                (true, None) => false,
            };
            let is_counted = (1..=MOST_HELD).contains(&count);
            ensure(has_place && is_counted, "an item is held or worn as it cannot be")?;
            self.state.gains.holdings.push(Holding { holder, item, count, equipped });
        }
        for &SavedBase { unit, ref stat, value, replaces } in &saved.bases {
            self.ensure_unit(Some(unit))?;
            let stat = find(&rules.sheets[Kind::Unit].stats, stat)?;
            let is_new = self.state.gains.own_base(unit.into(), stat).is_none();
            ensure(is_new, "a unit has two bases for one stat")?;
            self.state.gains.bases.push(OwnBase { unit, stat, value, replaces });
        }
        for (unit, skill) in &saved.taught {
            self.ensure_unit(Some(*unit))?;
            let lesson = (*unit, find(&rules.skills, skill)?);
            ensure(!self.state.gains.taught.contains(&lesson), "a skill is learned twice")?;
            self.state.gains.taught.push(lesson);
        }
        Ok(())
    }
}
