//! Healing, falling and rising again.

use super::Posture;
use crate::def::{Moment, PoolId};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::modifier::Occasion;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::stat::Headroom;
use crate::{Ending, Event, Fixed, Lasts, PoolReason, UnitId};

/// Modifiers of this dispel level outlast death.
const LASTING_LEVEL: u8 = 3;

impl Resolver<'_> {
    /// Adds to any pool, and returns the change. Emptying the vital one kills, and filling it
    /// never raises the fallen.
    #[inline]
    pub(crate) fn change_pool(
        &mut self,
        holder: Holder,
        pool: PoolId,
        by: Fixed,
        reason: PoolReason,
        frame: &Frame,
    ) -> Flow<Fixed> {
        match holder {
            Holder::Nobody => Ok(Fixed::ZERO),
            Holder::Unit(unit) if pool == self.rules.battle.vital => {
                self.change_vital(unit, by, reason, frame)
            }
            _ => self.shift_pool(holder, pool, by, reason, frame),
        }
    }

    fn change_vital(
        &mut self,
        unit: UnitId,
        by: Fixed,
        reason: PoolReason,
        frame: &Frame,
    ) -> Flow<Fixed> {
        if !self.state[unit].is_standing() {
            return Ok(Fixed::ZERO);
        }
        let change = self.shift_pool(unit.into(), self.rules.battle.vital, by, reason, frame)?;
        if self.strike_down_if_spent(unit, frame)? {
            self.mourn(unit, Occasion::caused_by(frame, change.negated()))?;
        }
        Ok(change)
    }

    /// Heals the frame's target, and returns what it gained.
    pub(crate) fn heal(&mut self, amount: Fixed, frame: &Frame) -> Flow<Fixed> {
        let aimed_at = frame.target().holder;
        if !amount.is_positive() || self.state.standing_unit(aimed_at).is_none() {
            return Ok(Fixed::ZERO);
        }
        let offered =
            self.before(Moment::BeforeHeal, aimed_at, Occasion::caused_by(frame, amount))?;
        let Some((Holder::Unit(unit), amount)) = offered else { return Ok(Fixed::ZERO) };
        let (world, vital) = (self.seen(), self.rules.battle.vital);
        let room = world
            .read(unit.into(), crate::def::Figure::PoolMax(vital))
            .saturating_minus(world.pool(unit, vital));
        let amount = amount.min(room);
        if !amount.is_positive() || !self.state[unit].is_standing() {
            return Ok(Fixed::ZERO);
        }
        self.emit(|world| Event::Healed { unit, amount, cause: world.cause(frame) });
        self.change_vital(unit, amount, PoolReason::Heal, frame)?;
        self.fire(Moment::Healed, unit.into(), || Occasion::caused_by(frame, amount))?;
        Ok(amount)
    }

    /// Fells a unit whose vital pool is empty, unless a trigger saves it. If this returns true,
    /// [`Self::mourn`] must follow; hit triggers run in between.
    #[inline(always)]
    pub(crate) fn strike_down_if_spent(&mut self, unit: UnitId, frame: &Frame) -> Flow<bool> {
        if self.is_spent(unit) { self.strike_down(unit, frame) } else { Ok(false) }
    }

    #[inline]
    fn is_spent(&self, unit: UnitId) -> bool {
        self.state[unit].is_standing()
            && !self.seen().pool(unit, self.rules.battle.vital).is_positive()
    }

    fn strike_down(&mut self, unit: UnitId, frame: &Frame) -> Flow<bool> {
        let vital = self.rules.battle.vital;
        let doom =
            self.before(Moment::BeforeDeath, unit.into(), Occasion::caused_by(frame, Fixed::ZERO))?;
        if !self.is_spent(unit) {
            return Ok(false);
        }
        match doom {
            Some((victim, life)) if victim == unit.into() && !life.is_positive() => {
                self.state.set_posture(unit, Posture::Falling);
                self.note_fall(unit);
                self.emit(|world| Event::Fell { unit, cause: world.cause(frame) });
                return Ok(true);
            }
            // An amended death leaves that much life, and a redirected one falls on another.
            Some((victim, life)) => {
                self.change_vital(unit, life.max(Fixed::ONE), PoolReason::Reprieve, frame)?;
                if victim != unit.into() {
                    self.change_pool(
                        victim,
                        vital,
                        self.seen().pool(victim, vital).negated(),
                        PoolReason::Reprieve,
                        frame,
                    )?;
                }
            }
            None => drop(self.change_vital(unit, Fixed::ONE, PoolReason::Reprieve, frame)?),
        }
        Ok(false)
    }

    /// Runs the triggers of a death, then clears what death clears.
    pub(crate) fn mourn(&mut self, unit: UnitId, blow: Occasion) -> Flow {
        let (rules, horizon) = (self.rules, self.state.modifiers.next_id);
        self.fire(Moment::Death, unit.into(), || blow)?;
        if blow.other != Holder::Nobody {
            self.fire(Moment::Kill, blow.other, || Occasion { other: unit.into(), ..blow })?;
        }
        self.end_where(Ending::Death, |it| {
            let outlasts = it.passive
                || it.lasts == Lasts::Never
                || rules.modifiers[it.modifier].dispel_level >= LASTING_LEVEL;
            it.bearer == unit.into() && it.id < horizon && !outlasts
        })?;
        if self.state[unit].posture == Posture::Falling {
            self.state.set_posture(unit, Posture::Down);
            self.state[unit].skips = false;
            self.state.intents.retain(|intent| intent.unit != unit);
            self.settle_passives(unit)?;
        }
        Ok(())
    }

    /// Raises the frame's target with `life`, and returns what it has then.
    pub(crate) fn resurrect(&mut self, life: Fixed, frame: &Frame) -> Flow<Fixed> {
        let Some(unit) = frame.target().holder.unit().filter(|&it| !self.state[it].is_standing())
        else {
            return Ok(Fixed::ZERO);
        };
        let mut cell = self.state[unit].cell;
        if let Some((board, fell_on)) = self.rules.battle.board.zip(cell) {
            cell = board.nearest(self.seen().free(board), fell_on);
            if cell.is_none() {
                return Ok(Fixed::ZERO);
            }
        }
        self.state[unit].cell = cell;
        self.state.set_posture(unit, Posture::Standing);
        self.emit(|world| Event::Revived { unit, cell, cause: world.cause(frame) });
        self.settle_passives(unit)?;
        let life = self.change_vital(unit, life.max(Fixed::ONE), PoolReason::Revival, frame)?;
        self.fire(Moment::Revived, unit.into(), || Occasion::caused_by(frame, life))?;
        Ok(life)
    }

    /// Passives lie dormant while their bearer is down.
    fn settle_passives(&mut self, unit: UnitId) -> Flow {
        let modifiers = self.state.modifiers.on(unit.into()).iter();
        let passives: smallvec::SmallVec<[_; 4]> =
            modifiers.filter(|it| it.passive).map(|it| it.modifier).collect();
        passives
            .into_iter()
            .try_for_each(|passive| self.settle(unit.into(), passive, Headroom::LeftEmpty))
    }
}
