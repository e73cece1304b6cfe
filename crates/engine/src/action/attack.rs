//! The attack pipeline: avoidance, a critical, the damage steps, absorption, then consequences.

use super::working::Working;
use crate::def::{Arguments, Attack, AttackId, Impact, Local, Moment, Percentage, Who};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::modifier::Occasion;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::{Event, Fixed, PoolReason, UnitId};

impl Resolver<'_> {
    /// The `damage` action. Returns what the frame's target lost.
    #[inline(always)]
    pub(super) fn damage(
        &mut self,
        id: AttackId,
        arguments: &Arguments,
        outer: &Frame,
    ) -> Flow<Fixed> {
        let mut working = self.is_heard().then(Box::<Working>::default);
        if working.is_some() {
            self.chance.thrown = Some(Vec::new());
        }
        let mut frame = outer.without_locals();
        frame[Local::RESULT] = outer[Local::RESULT];
        for (index, argument) in arguments.iter().enumerate() {
            let local = Local::parameter(index);
            argument.pass(&self.world(), outer, &mut frame, local)?;
            if let Some(working) = &mut working
                && let Some(parameter) = self.rules.attacks[id].parameters.get(index)
                && parameter.list.is_none()
                && argument.as_constant().is_none()
            {
                working.parameters.push(self.note_step(
                    &parameter.key,
                    argument,
                    frame[local],
                    outer,
                ));
            }
        }
        self.attack(id, &mut frame, working)
    }

    fn attack(
        &mut self,
        id: AttackId,
        frame: &mut Frame,
        mut working: Option<Box<Working>>,
    ) -> Flow<Fixed> {
        let attack = &self.rules.attacks[id];
        let Some(aimed_at) = self.state.standing_unit(frame.target().holder) else {
            return Ok(Fixed::ZERO);
        };
        if self.is_avoided(id, aimed_at, frame, &mut working)? {
            return Ok(Fixed::ZERO);
        }
        let critical = match &attack.critical {
            Some(odds) => {
                self.try_chance(odds, frame.user().holder, frame, &mut working)?.is_some()
            }
            None => false,
        };
        frame[Local::CRITICAL] = critical.into();
        self.work_out_damage(attack, frame, &mut working)?;
        let occasion = Occasion {
            attack: Some(id),
            critical,
            ..Occasion::caused_by(frame, frame[Local::DAMAGE])
        };
        let Some((target, amount)) =
            self.before(Moment::BeforeDamage, aimed_at.into(), occasion)?
        else {
            return Ok(Fixed::ZERO);
        };
        let Some(unit) = self.state.standing_unit(target) else { return Ok(Fixed::ZERO) };
        let amount = amount.max(Fixed::ZERO);
        frame.seat(Who::Target, self.state.subject(target));
        frame[Local::DAMAGE] = amount;
        self.emit(|world| {
            let (attack, cause) = (world.rules.attacks.key(id), world.cause(frame));
            let Working { parameters, chances, steps } = *working.unwrap_or_default();
            Event::Damaged { unit, attack, amount, critical, parameters, chances, steps, cause }
        });
        let lost = self.take_damage(attack, unit, frame)?;
        let fell = self.strike_down_if_spent(unit, frame)?;
        // A blow that is turned back on its dealer is no longer its own.
        self.sequence.is_cut_short |= fell && unit != aimed_at && self.sequence.doer == Some(unit);
        frame[Local::LOST] = lost;
        self.see_through(|it| it.run_on_target(&attack.after, frame))?;
        if attack.is_hit {
            self.fire_hit_triggers(target, Occasion { amount: lost, ..occasion })?;
        }
        if fell {
            self.mourn(unit, occasion)?;
        }
        Ok(lost)
    }

    fn is_avoided(
        &mut self,
        id: AttackId,
        unit: UnitId,
        frame: &Frame,
        working: &mut Option<Box<Working>>,
    ) -> Flow<bool> {
        let attack = &self.rules.attacks[id];
        if self.world().meets(&attack.unavoidable, frame)? {
            return Ok(false);
        }
        for odds in &attack.avoid {
            if let Some(chance) = self.try_chance(odds, unit.into(), frame, working)? {
                self.emit(|world| Event::Avoided {
                    unit,
                    attack: world.rules.attacks.key(id),
                    how: world.rules.chances.key(odds.name),
                    chance: chance.min(Fixed::HUNDRED),
                    chances: working.take().unwrap_or_default().chances,
                    cause: world.cause(frame),
                });
                let occasion =
                    || Occasion { attack: Some(id), ..Occasion::caused_by(frame, Fixed::ZERO) };
                self.fire(Moment::Avoided, unit.into(), occasion)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The percentage, if it comes up. One that never could is left out of the working.
    #[inline(always)]
    fn try_chance(
        &mut self,
        odds: &Percentage,
        whose: Holder,
        frame: &Frame,
        working: &mut Option<Box<Working>>,
    ) -> Flow<Option<Fixed>> {
        let percent = self.value(&odds.percent, frame)?;
        let fortune = self.fortune(odds.name, percent, whose)?;
        if let Some(working) = working {
            let tried = self.tried(odds, percent, fortune, frame);
            working.chances.extend(percent.is_positive().then_some(tried));
        }
        Ok(fortune.came_up.then_some(percent))
    }

    /// Leaves the damage in the frame.
    #[inline]
    fn work_out_damage(
        &mut self,
        attack: &Attack,
        frame: &mut Frame,
        working: &mut Option<Box<Working>>,
    ) -> Flow {
        frame.copy(Local::AMOUNT, Local::DAMAGE);
        for step in &attack.steps {
            let value = self.amount(&step.value, frame)?;
            if let Some(working) = working {
                working.steps.push(self.note_step(&step.key, &step.value, value, frame));
            }
            frame[Local::DAMAGE] = value;
        }
        frame[Local::DAMAGE] = frame[Local::DAMAGE].trunc().max(Fixed::ZERO);
        Ok(())
    }

    /// Takes the damage from the pools that absorb it and then the vital one.
    #[inline(always)]
    fn take_damage(&mut self, attack: &Attack, unit: UnitId, frame: &Frame) -> Flow<Fixed> {
        let damage = frame[Local::DAMAGE];
        let mut left = damage;
        for absorb in &attack.absorb {
            let share = self.amount(&absorb.amount, frame)?.min(left);
            if share.is_positive() {
                left = left.saturating_plus(self.shift_pool(
                    unit.into(),
                    absorb.pool,
                    share.negated(),
                    PoolReason::Absorption,
                    frame,
                )?);
            }
        }
        let overkill = left.saturating_plus(self.shift_pool(
            unit.into(),
            self.rules.battle.vital,
            left.negated(),
            PoolReason::Damage,
            frame,
        )?);
        self.note_deed(unit, Impact::Absorbed, damage.saturating_minus(left), frame);
        self.note_deed(unit, Impact::Overkill, overkill, frame);
        Ok(damage.saturating_minus(overkill))
    }

    /// What a hit trigger does cannot set off hit triggers again.
    #[inline]
    fn fire_hit_triggers(&mut self, target: Holder, occasion: Occasion) -> Flow {
        if std::mem::replace(&mut self.in_hit_trigger, true) {
            return Ok(());
        }
        if occasion.other != Holder::Nobody {
            self.fire(Moment::Hit, occasion.other, || Occasion { other: target, ..occasion })?;
        }
        self.fire(Moment::WasHit, target, || occasion)?;
        self.in_hit_trigger = false;
        Ok(())
    }
}
