//! How long modifiers last.

use serde::{Deserialize, Serialize};

use super::remove::Batch;
use super::{Instance, InstanceId};
use crate::def::{Countdown, Modifier};
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::{Ending, Role};

/// What is left of a modifier's duration. Later variants count as longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lasts {
    /// Turns of its bearer's, in battle.
    Turns(u32),
    BattleEnd,
    AdventureTurns(u32),
    Shuffle,
    AdventureEnd,
    /// It outlasts death and adventures.
    Never,
}

impl Lasts {
    /// The turns left, on either clock that counts them.
    pub fn turns(self) -> Option<u32> {
        match self {
            Self::Turns(turns) | Self::AdventureTurns(turns) => Some(turns),
            _ => None,
        }
    }

    pub(crate) fn map_turns(self, change: impl FnOnce(u32) -> u32) -> Self {
        match self {
            Self::Turns(turns) => Self::Turns(change(turns)),
            Self::AdventureTurns(turns) => Self::AdventureTurns(change(turns)),
            _ => self,
        }
    }

    /// The sum on one clock, or the longer across two.
    pub(super) fn plus(self, other: Self) -> Self {
        match other.turns() {
            Some(more) if self.map_turns(|_| more) == other => {
                self.map_turns(|it| it.saturating_add(more))
            }
            _ => self.max(other),
        }
    }
}

impl Instance {
    /// Whether it counts down only in turns in which its `on_turn` has had its chance, so that
    /// a stun or a poison bites as often as it says whenever it is taken.
    pub(crate) fn counts_bites(&self, definition: &Modifier) -> bool {
        definition.has_on_turn
            && self.role == Role::Debuff
            && definition.counts_down == Countdown::TurnEnd
            && matches!(self.lasts, Lasts::Turns(_))
    }

    /// What is left of it, less a turn that it has bitten in already.
    pub(super) fn still_to_come(&self) -> Lasts {
        self.lasts.map_turns(|turns| turns.saturating_sub(self.has_bitten.into()))
    }
}

impl Resolver<'_> {
    /// Takes a battle turn off the modifiers of `bearers`. Those applied at `horizon` or since
    /// keep their full duration.
    #[inline]
    pub(crate) fn count_down(
        &mut self,
        bearers: &[Holder],
        when: Countdown,
        horizon: InstanceId,
    ) -> Flow {
        if !self.state.modifiers.timed {
            return Ok(());
        }
        let modifiers = &self.rules.modifiers;
        self.tick(bearers, |it| {
            let (definition, has_bitten) =
                (&modifiers[it.modifier], std::mem::take(&mut it.has_bitten));
            matches!(it.lasts, Lasts::Turns(_))
                && it.renewed < horizon
                && definition.counts_down == when
                && (has_bitten || !it.counts_bites(definition))
        })
    }

    /// Takes an adventure turn off every modifier from before `horizon`, but those of `spared`.
    pub(crate) fn count_down_adventure(&mut self, spared: Holder, horizon: InstanceId) -> Flow {
        let is_due = |it: &Instance| {
            matches!(it.lasts, Lasts::AdventureTurns(_))
                && it.bearer != spared
                && it.renewed < horizon
        };
        let due = self.state.modifiers.all().iter().filter(|it| is_due(it));
        let mut bearers: crate::holder::Holders = due.map(|it| it.bearer).collect();
        bearers.dedup();
        self.tick(&bearers, |it| is_due(it))
    }

    #[inline(never)]
    fn tick(&mut self, bearers: &[Holder], is_due: impl Fn(&mut Instance) -> bool) -> Flow {
        let mut expired = Batch::new();
        for &bearer in bearers {
            for instance in self.state.modifiers.on_mut(bearer) {
                if !is_due(instance) {
                    continue;
                }
                instance.lasts = instance.lasts.map_turns(|turns| turns.saturating_sub(1));
                if instance.lasts.turns() == Some(0) {
                    expired.push(*instance);
                }
            }
        }
        if expired.is_empty() { Ok(()) } else { self.end_together(&mut expired, Ending::Expiry) }
    }
}
