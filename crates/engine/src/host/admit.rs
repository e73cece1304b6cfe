//! From a host's lineup, which may be wrong anywhere, to units in play.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::{Borne, Carried, Lineup, Profile};
use crate::battle::{Posture, Unit};
use crate::def::{Catalog, Figure, HOSTED, Kind, MOST_HELD, MOST_UNITS, near_miss};
use crate::gain::OwnBase;
use crate::holder::Holder;
use crate::modifier::MOST_MODIFIERS;
use crate::refusal::{Flow, Stop};
use crate::resolver::Resolver;
use crate::stat::Headroom;
use crate::{Cell, Fixed, Id, Key, Refusal, Side, UnitId};

/// A place in the lineup, such as `left[0].pools.life`.
struct Field(String);

impl Field {
    fn key(&self, key: impl Display) -> Self {
        Self(format!("{}.{key}", self.0))
    }

    fn item(&self, index: usize) -> Self {
        Self(format!("{}[{index}]", self.0))
    }

    fn fault(&self, problem: impl Display) -> Stop {
        Refusal::BadLineup { field: self.0.clone(), problem: problem.to_string() }.into()
    }

    fn require(&self, holds: bool, problem: fmt::Arguments) -> Flow {
        if holds { Ok(()) } else { Err(self.fault(problem)) }
    }

    fn find<T>(&self, what: &str, catalog: &Catalog<T>, key: &Key) -> Flow<Id<T>> {
        let found = catalog.find(key).filter(|&id| !catalog.meta(id).is_nested());
        found.ok_or_else(|| {
            let named = catalog.metas().iter().filter(|it| !it.is_nested());
            let meant = near_miss(key, named.map(|it| &*it.key));
            let hint = meant.map(|it| format!("; did you mean `{it}`?")).unwrap_or_default();
            self.fault(format_args!("the pack has no {what} `{key}`{hint}"))
        })
    }
}

impl Resolver<'_> {
    pub(crate) fn begin_hosted(&mut self, lineup: &Lineup) -> Flow {
        let (encounters, field) = (&self.rules.encounters, Field("encounter".into()));
        let id = match &lineup.encounter {
            Some(key) => field.find("encounter", encounters, key)?,
            None => encounters.find(HOSTED).ok_or_else(|| field.fault("it must be given"))?,
        };
        self.state.commands_both = lineup.commands_both;
        let party = Field("party".into());
        self.admit_items(Holder::Party, &lineup.party.items, &party)?;
        self.admit_modifiers(Holder::Party, &lineup.party.modifiers, &party)?;
        self.admit_pools(Holder::Party, &lineup.party.pools, &party)?;
        let bring_on = |it: &mut Self, side, given: &[Profile], listed| {
            if given.is_empty() { it.muster(side, listed) } else { it.admit(side, given) }?;
            let problem = format_args!("a side needs a unit that is standing");
            Field(side.name().into()).require(it.state.holds_out(side), problem)
        };
        bring_on(self, Side::Left, &lineup.left, &encounters[id].left)?;
        self.begin_battle_with(id, Fixed::ZERO, |it| {
            bring_on(it, Side::Right, &lineup.right, &encounters[id].right)
        })
    }

    /// Adds units to a side. Those without a cell fill the front column from the top.
    pub(crate) fn admit(&mut self, side: Side, profiles: &[Profile]) -> Flow {
        let field = Field(side.name().into());
        let problem = format_args!("a side has room for {MOST_UNITS} units");
        field.require(profiles.len() <= MOST_UNITS, problem)?;
        for (index, profile) in profiles.iter().enumerate() {
            let field = field.item(index);
            let creature =
                field.key("creature").find("creature", &self.rules.creatures, &profile.creature)?;
            let cell = self.place(side, profile, profiles, &field.key("cell"))?;
            let unit = Unit { creature, cell, ..Unit::default() };
            let unit = self.enter_empty_handed(side, unit, &self.rules_frame())?;
            self.admit_gains(unit, profile, &field)?;
            match &profile.items {
                Some(items) => self.admit_items(unit.into(), items, &field)?,
                None => self.outfit(unit, &self.rules.creatures[creature].items)?,
            }
            self.admit_modifiers(unit.into(), &profile.modifiers, &field)?;
            self.admit_pools(unit.into(), &profile.pools, &field)?;
        }
        Ok(())
    }

    fn place(
        &self,
        side: Side,
        profile: &Profile,
        comrades: &[Profile],
        field: &Field,
    ) -> Flow<Option<Cell>> {
        let is_free = |cell| self.state.all_units().all(|(_, unit)| unit.home != Some(cell));
        match (self.rules.battle.board, profile.cell) {
            (None, None) => Ok(None),
            (None, Some(_)) => Err(field.fault("this pack's battles have no board")),
            (Some(board), Some(cell)) => {
                let is_own = board.contains(cell) && board.owner(cell) == side;
                field.require(is_own, format_args!("it is not in the {} field", side.name()))?;
                field.require(is_free(cell), format_args!("another unit is on this cell"))?;
                Ok(Some(cell))
            }
            (Some(board), None) => {
                let is_claimed = |cell| comrades.iter().any(|it| it.cell == Some(cell));
                let open = board.ranks(side).find(|&cell| is_free(cell) && !is_claimed(cell));
                open.map(Some).ok_or_else(|| field.fault("the field has no free cell"))
            }
        }
    }

    fn admit_gains(&mut self, unit: UnitId, profile: &Profile, field: &Field) -> Flow {
        let stats = &self.rules.sheets[Kind::Unit].stats;
        for (name, figures) in [("stats", &profile.stats), ("growth", &profile.growth)] {
            for (key, &value) in figures {
                let field = field.key(name).key(key);
                let stat = field.find("stat", stats, key)?;
                let is_new = self.state.gains.own_base(unit.into(), stat).is_none();
                field.require(is_new, format_args!("`stats` gives this one already"))?;
                let own = OwnBase { unit, stat, value, replaces: name == "stats" };
                self.state.gains.bases.push(own);
            }
        }
        for (index, key) in profile.skills.iter().enumerate() {
            let skill = field.key("skills").item(index).find("skill", &self.rules.skills, key)?;
            if !self.seen().knows(unit, skill) {
                self.state.gains.taught.push((unit, skill));
            }
        }
        Ok(())
    }

    fn admit_items(&mut self, holder: Holder, items: &[Carried], field: &Field) -> Flow {
        for (index, &Carried { ref item, count, equipped }) in items.iter().enumerate() {
            let field = field.key("items").item(index);
            let id = field.key("item").find("item", &self.rules.items, item)?;
            let problem = format_args!("a count is from 1 to {MOST_HELD}");
            field.key("count").require((1..=MOST_HELD).contains(&count), problem)?;
            if equipped {
                let field = field.key("equipped");
                let unit = holder.unit().ok_or_else(|| field.fault("only a unit wears items"))?;
                let slot = self.rules.items[id].slot;
                let slot = slot.ok_or_else(|| field.fault(format_args!("`{item}` has no slot")))?;
                let is_free = self.seen().worn_in(unit, slot).is_none();
                field.require(is_free, format_args!("another item is in that slot"))?;
                self.put_on(unit, id)?;
            }
            self.state.gains.shift(holder, id, i64::from(count) - i64::from(equipped));
        }
        Ok(())
    }

    fn admit_modifiers(&mut self, holder: Holder, modifiers: &[Borne], field: &Field) -> Flow {
        let field = field.key("modifiers");
        let room = MOST_MODIFIERS - self.state.modifiers.on(holder).len();
        field.require(modifiers.len() <= room, format_args!("there is room for {room}"))?;
        for (index, borne) in modifiers.iter().enumerate() {
            let field = field.item(index);
            let id =
                field.key("modifier").find("modifier", &self.rules.modifiers, &borne.modifier)?;
            let fits = self.rules.modifiers[id].bearer.kind() == holder.kind();
            let problem = format_args!("a {} cannot bear it", holder.kind().noun());
            field.key("modifier").require(fits, problem)?;
            let is_given = borne.amount.is_some() || !self.rules.modifiers[id].needs_amount;
            field
                .key("amount")
                .require(is_given, format_args!("the modifier works by its amount"))?;
            let is_whole = borne.amount.is_none_or(Fixed::is_whole);
            field.key("amount").require(is_whole, format_args!("an amount is a whole number"))?;
            let spent = format_args!("with 0 it has run out");
            field.key("lasts").require(borne.lasts.turns() != Some(0), spent)?;
            field.key("uses").require(borne.uses != Some(0), spent)?;
            self.resume(holder, id, borne)?;
        }
        Ok(())
    }

    /// Works the sheet out, now that all else is on it, and then fills its pools.
    fn admit_pools(&mut self, holder: Holder, pools: &BTreeMap<Key, Fixed>, field: &Field) -> Flow {
        let (sheet, at) = (&self.rules.sheets[holder.kind()], self.state.subject(holder).sheet);
        self.unheard(|it| it.settle_whole(holder, Headroom::LeftEmpty))?;
        self.reset_pools(holder, |_| true)?;
        let mut given = Vec::new();
        for (key, &value) in pools {
            let field = field.key("pools").key(key);
            let pool = field.find("pool", &sheet.pools, key)?;
            let is_count = value.is_whole() && !value.is_negative();
            field.require(is_count, format_args!("a pool is a whole number, 0 or more"))?;
            self.state.sheets.set(at, sheet.slot(Figure::Pool(pool)), value);
            if let Some(unit) = holder.unit()
                && (pool, value) == (self.rules.battle.vital, Fixed::ZERO)
            {
                self.state.set_posture(unit, Posture::Down);
            }
            given.push((pool, value, field));
        }
        self.unheard(|it| it.settle_whole(holder, Headroom::LeftEmpty))?;
        given.into_iter().try_for_each(|(pool, value, field)| {
            let max = self.seen().read(holder, Figure::PoolMax(pool));
            field.require(value <= max, format_args!("{value} is over its maximum of {max}"))
        })
    }
}
