//! How modifiers end.

use serde::Serialize;
use smallvec::SmallVec;

use super::Instance;
use crate::def::{Adjust, Kind, Local};
use crate::formula::{Frame, Origin};
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::stat::Headroom;
use crate::{Event, Fixed, Key, Whom};

/// Why a modifier ended. Only the first four run its `on_remove`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// Its duration or amount ran out.
    Expiry,
    Dispel,
    LastUse,
    /// Its bearer fell.
    Death,
    /// Another overwrote it, outdid it or cancelled it out.
    Replaced,
    /// The battle or adventure ended.
    Cleared,
}

impl Ending {
    /// As `on_remove` formulas name them.
    pub(crate) const HOOKED: [(&str, Self); 4] = [
        ("expiry", Self::Expiry),
        ("dispel", Self::Dispel),
        ("last_use", Self::LastUse),
        ("death", Self::Death),
    ];
}

pub(super) type Batch = SmallVec<[Instance; 4]>;

impl Resolver<'_> {
    /// Ends modifiers together. All are gone before any stat or hook sees it, so no pool is cut
    /// by a maximum that held only in between.
    pub(super) fn end_together(&mut self, batch: &mut [Instance], ending: Ending) -> Flow {
        for instance in &*batch {
            self.discard(instance, ending);
        }
        for on_one in batch.chunk_by(|this, next| this.bearer == next.bearer) {
            // Stats must change in one step, or a pool could be cut by a maximum that it never had.
            let (rules, bearer) = (self.rules, on_one[0].bearer);
            let mut telling = on_one.iter().map(|it| it.modifier).filter(|&modifier| {
                [bearer.kind(), Kind::Unit].into_iter().any(|kind| {
                    !rules.derivation.reached_by_modifier(rules, modifier, kind).is_empty()
                })
            });
            match telling.next().unwrap_or(on_one[0].modifier) {
                only if telling.all(|it| it == only) => {
                    self.settle(bearer, only, Headroom::LeftEmpty)?
                }
                _ => self.settle_whole(bearer, Headroom::LeftEmpty)?,
            }
        }
        let Some(index) = Ending::HOOKED.iter().position(|&(_, hooked)| hooked == ending) else {
            return Ok(());
        };
        batch.sort_unstable_by_key(|instance| instance.id);
        for instance in batch.iter().filter(|instance| instance.in_force) {
            let actions = &self.rules.modifiers[instance.modifier].on_remove;
            if !actions.is_empty() {
                let mut frame = self.seen().hook_frame(instance);
                frame[Local::ENDING] = Fixed::count(index);
                self.as_sequence(None, |it| it.run_on_target(actions, &mut frame))?;
            }
        }
        Ok(())
    }

    /// Ends every modifier that `doomed` accepts.
    pub(crate) fn end_where(&mut self, ending: Ending, doomed: impl Fn(&Instance) -> bool) -> Flow {
        let mut batch: Batch =
            self.state.modifiers.all().iter().filter(|it| doomed(it)).copied().collect();
        self.end_together(&mut batch, ending)
    }

    /// Takes an instance out of play and says so, leaving stats to the caller.
    pub(super) fn discard(&mut self, instance: &Instance, ending: Ending) {
        self.detach(instance);
        if !instance.passive || ending != Ending::Cleared {
            self.report(instance, |whom, modifier| Event::Removed { whom, modifier, ending });
        }
    }

    pub(crate) fn detach(&mut self, instance: &Instance) {
        if let Some(taken) = self.state.modifiers.take(instance.bearer, instance.id) {
            self.release_source(&taken);
        }
    }

    pub(super) fn release_source(&mut self, instance: &Instance) {
        if let Some(sheet) = instance.source_sheet {
            self.state.sheets.release_unit(sheet);
        }
    }

    /// Reports on an instance, unless it is on a card that the player cannot see.
    pub(super) fn report(&mut self, instance: &Instance, event: impl FnOnce(Whom, Key) -> Event) {
        if self.is_heard() && !self.seen().is_face_down(instance.bearer) {
            self.emit_about(instance.bearer, |world, whom| {
                event(whom, world.rules.modifiers.key(instance.modifier))
            });
        }
    }

    /// The `adjust` action. Returns whether there was anything to adjust.
    pub(crate) fn adjust(&mut self, adjust: &Adjust, frame: &Frame) -> Flow<bool> {
        let amount = self.optional_amount(&adjust.amount, frame)?;
        let turns = self.optional_amount(&adjust.turns, frame)?;
        let uses = self.optional_amount(&adjust.uses, frame)?;
        let is_meant = |it: &&Instance| match (adjust.modifier, frame.origin) {
            (Some(modifier), _) => it.modifier == modifier,
            (None, origin) => origin == Origin::Modifier(it.modifier, it.id),
        };
        let bearer = frame.target().holder;
        let meant: Batch =
            self.state.modifiers.on(bearer).iter().filter(is_meant).copied().collect();
        for instance in &meant {
            if let Some(&live) = self.state.modifiers.get(bearer, instance.id) {
                self.shift_figures(live, amount, turns, uses)?;
            }
        }
        Ok(!meant.is_empty())
    }

    /// Adds to an instance's figures, and ends it if one reaches zero.
    pub(super) fn shift_figures(
        &mut self,
        old: Instance,
        amount: Option<Fixed>,
        turns: Option<Fixed>,
        uses: Option<Fixed>,
    ) -> Flow {
        let definition = &self.rules.modifiers[old.modifier];
        let shift = |count: u32, by: Option<Fixed>| {
            Fixed::from(count).saturating_plus(by.unwrap_or_default()).to_count()
        };
        let unclamped = old.amount.saturating_plus(amount.unwrap_or_default());
        let new = Instance {
            amount: definition.clamp_amount(unclamped),
            lasts: definition.clamp_duration(old.lasts.map_turns(|count| shift(count, turns))),
            uses: definition.clamp_uses(old.uses.map(|count| shift(count, uses))),
            ..old
        };
        let ran_out = amount.is_some()
            && (!unclamped.is_true() || unclamped.is_negative() != old.amount.is_negative());
        if new.uses == Some(0) {
            self.end_together(&mut [old], Ending::LastUse)
        } else if ran_out || new.lasts.turns() == Some(0) {
            self.end_together(&mut [old], Ending::Expiry)
        } else {
            self.rewrite(new);
            self.settle(old.bearer, old.modifier, Headroom::LeftEmpty)
        }
    }
}
