//! Filling, spending and reporting pools, and setting up new sheets.

use super::Headroom;
use crate::def::{Figure, Impact, Kind, Moment, Pool, PoolId, PoolRef};
use crate::formula::Frame;
use crate::holder::{Holder, Subject};
use crate::modifier::Occasion;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::{Event, Fixed, PoolReason, UnitId};

impl Resolver<'_> {
    /// Adds `by` to a pool as far as it will go, and returns the change. Nobody falls here.
    #[inline]
    pub(crate) fn shift_pool(
        &mut self,
        holder: Holder,
        pool: PoolId,
        by: Fixed,
        reason: PoolReason,
        frame: &Frame,
    ) -> Flow<Fixed> {
        let (subject, kind) = (self.state.subject(holder), holder.kind());
        let sheet = &self.rules.sheets[kind];
        let slot = sheet.slot(Figure::Pool(pool));
        let old = self.state.sheets.get(subject.sheet, slot);
        let max = self.state.sheets.get(subject.sheet, sheet.slot(Figure::PoolMax(pool)));
        let new = old.saturating_plus(by).min(max).max(Fixed::ZERO);
        let change = new.saturating_minus(old);
        if new != old {
            self.state.sheets.set(subject.sheet, slot, new);
            self.report_pool(holder, pool, old, new, reason, frame);
            if let Some(unit) = holder.unit().filter(|_| pool == self.rules.battle.vital) {
                self.note_loss(unit, change.negated());
                self.note_deed(unit, Impact::LifeLost, change.negated(), frame);
                self.note_deed(unit, Impact::LifeGained, change, frame);
            }
            let reached = self.rules.derivation.reached_by_pool(kind, pool, slot);
            if !reached.is_empty() {
                self.derive(subject, kind, reached, Headroom::LeftEmpty)?;
            }
            self.fire(Moment::PoolChange, holder, || Occasion {
                pool: Some(PoolRef { of: kind, pool }),
                ..Occasion::caused_by(frame, change)
            })?;
        }
        Ok(change)
    }

    #[inline]
    pub(super) fn report_pool(
        &mut self,
        holder: Holder,
        pool: PoolId,
        from: Fixed,
        to: Fixed,
        reason: PoolReason,
        frame: &Frame,
    ) {
        if from != to {
            self.emit_about(holder, |world, whom| {
                let pool = world.rules.sheets[holder.kind()].pools.key(pool);
                Event::PoolChanged { whom, pool, from, to, reason, cause: world.cause(frame) }
            });
        }
    }

    /// Puts the pools that `which` accepts at their starting values, without a word.
    pub(crate) fn reset_pools(&mut self, holder: Holder, which: impl Fn(&Pool) -> bool) -> Flow {
        let (subject, kind, rules) = (self.state.subject(holder), holder.kind(), self.rules);
        let sheet = &rules.sheets[kind];
        for (id, pool) in sheet.pools.iter().filter(|(_, pool)| which(pool)) {
            let max = self.seen().read(holder, Figure::PoolMax(id));
            let start = match &pool.start {
                Some(start) => self.seen().amount(start, &Frame::of(subject))?,
                None if pool.max.is_some() => max,
                None => Fixed::ZERO,
            };
            let is_vital = self.state.standing_unit(holder).is_some() && id == rules.battle.vital;
            let slot = sheet.slot(Figure::Pool(id));
            self.state.sheets.set(subject.sheet, slot, start.min(max).max(is_vital.into()));
            self.derive(
                subject,
                kind,
                rules.derivation.reached_by_pool(kind, id, slot),
                Headroom::LeftEmpty,
            )?;
        }
        Ok(())
    }

    /// Gives `holder` what each pool gains at the start of a turn, less any debt.
    #[inline]
    pub(crate) fn gain_per_turn(&mut self, holder: Holder) -> Flow {
        if self.rules.pools_refill { self.refill(holder) } else { Ok(()) }
    }

    fn refill(&mut self, holder: Holder) -> Flow {
        let rules = self.rules;
        for (id, pool) in rules.sheets[holder.kind()].pools.iter() {
            let Some(per_turn) = &pool.per_turn else { continue };
            let mut gain = self.amount(per_turn, &self.seen().frame(holder))?;
            if let Holder::Unit(unit) = holder
                && rules.battle.margin.as_ref().is_some_and(|margin| margin.pool == id)
            {
                let paid = self.state[unit].debt.min(gain.max(Fixed::ZERO));
                self.state[unit].debt = self.state[unit].debt.saturating_minus(paid);
                gain = gain.saturating_minus(paid);
            }
            self.change_pool(holder, id, gain, PoolReason::PerTurn, &self.rules_frame())?;
        }
        Ok(())
    }

    /// Lays out the sheets that every game has.
    pub(crate) fn lay_out_sheets(&mut self) -> Flow {
        let rules = self.rules;
        let [nobody, party, guild, blank_card] = [Kind::Unit, Kind::Party, Kind::Guild, Kind::Card]
            .map(|kind| self.state.sheets.add(rules.sheets[kind].width()));
        let sheets = &mut self.state.sheets;
        (sheets.nobody, sheets.party, sheets.guild, sheets.blank_card) =
            (nobody, party, guild, blank_card);
        let blank_card = Subject { holder: Holder::Nobody, sheet: blank_card };
        self.derive(
            blank_card,
            Kind::Card,
            rules.derivation.whole(Kind::Card),
            Headroom::LeftEmpty,
        )?;
        self.refresh_whole(Holder::Nobody, Headroom::LeftEmpty)?;
        [Holder::Party, Holder::Guild].into_iter().try_for_each(|holder| {
            self.refresh_whole(holder, Headroom::LeftEmpty)?;
            self.reset_pools(holder, |_| true)
        })
    }

    /// Works out the sheet of a unit that has no modifiers of its own yet.
    pub(crate) fn fill_new_sheet(&mut self, unit: UnitId) -> Flow {
        let (rules, sheet) = (self.rules, self.state[unit].sheet);
        let width = rules.sheets[Kind::Unit].width();
        let fresh = &rules.derivation.fresh[self.state[unit].creature.index()];
        let is_plain = !self.seen().is_member(unit.into())
            || self.state.modifiers.on(Holder::Party).is_empty();
        if let Some(figures) = fresh.get().filter(|_| is_plain) {
            self.state.sheets.figures_mut(sheet, width).copy_from_slice(figures);
            return Ok(());
        }
        self.state.sheets.figures_mut(sheet, width).fill(Fixed::ZERO);
        self.refresh_whole(unit.into(), Headroom::LeftEmpty)?;
        self.reset_pools(unit.into(), |_| true)?;
        if is_plain {
            fresh.get_or_init(|| (&*self.state.sheets.figures_mut(sheet, width)).into());
        }
        Ok(())
    }
}
