//! The attack pipeline: avoidance, a critical, the damage steps, absorption, then consequences.

use serde::Serialize;

use crate::def::{Attack, AttackId, Figure, Formula, Impact, Local, Moment, Read, Step, Who};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::modifier::Occasion;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Event, Fixed, Key, UnitId};

/// One step of an attack's damage, as it was worked out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DamageStep {
    pub step: Key,
    pub formula: String,
    pub readings: Vec<Reading>,
    /// The damage after this step.
    pub value: Fixed,
}

/// A name in a formula, such as `user.might`, and the value that it had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reading {
    pub name: String,
    pub value: Fixed,
}

impl Resolver<'_> {
    /// Attacks the frame's target, and returns what it lost.
    pub(super) fn attack(&mut self, id: AttackId, frame: &mut Frame) -> Flow<Fixed> {
        let attack = &self.rules.attacks[id];
        let Some(aimed_at) = self.state.standing_unit(frame.target().holder) else {
            return Ok(Fixed::ZERO);
        };
        if self.is_avoided(id, aimed_at, frame)? {
            return Ok(Fixed::ZERO);
        }
        let critical = match &attack.critical {
            Some(odds) => self.test(odds, frame.user().holder, frame)?,
            None => false,
        };
        frame[Local::CRITICAL] = critical.into();
        let mut steps = self.is_heard().then(Vec::new);
        self.work_out_damage(attack, frame, &mut steps)?;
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
            let steps = steps.take().unwrap_or_default();
            Event::Damaged { unit, attack, amount, critical, steps, cause }
        });
        let lost = self.take_damage(attack, unit, frame)?;
        let fell = self.strike_down_if_spent(unit, frame)?;
        frame[Local::LOST] = lost;
        self.run_on_target(&attack.after, frame)?;
        if attack.is_hit {
            self.fire_hit_triggers(target, Occasion { amount: lost, ..occasion })?;
        }
        if fell {
            self.mourn(unit, occasion)?;
        }
        Ok(lost)
    }

    fn is_avoided(&mut self, id: AttackId, unit: UnitId, frame: &Frame) -> Flow<bool> {
        let attack = &self.rules.attacks[id];
        if self.world().meets(&attack.unavoidable, frame)? {
            return Ok(false);
        }
        for odds in &attack.avoid {
            let chance = self.value(&odds.percent, frame)?;
            if self.comes_up(odds.name, chance, unit.into())? {
                self.emit(|world| Event::Avoided {
                    unit,
                    attack: world.rules.attacks.key(id),
                    how: world.rules.chances.key(odds.name),
                    chance: chance.min(Fixed::HUNDRED),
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

    /// Leaves the damage in the frame, and the `working` if there is a list for it.
    #[inline]
    fn work_out_damage(
        &mut self,
        attack: &Attack,
        frame: &mut Frame,
        working: &mut Option<Vec<DamageStep>>,
    ) -> Flow {
        frame[Local::DAMAGE] = frame[Local::AMOUNT];
        for step in &attack.steps {
            let value = self.amount(&step.value, frame)?;
            if let Some(working) = working {
                working.push(self.seen().damage_step(attack, step, value, frame));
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
                    frame,
                )?);
            }
        }
        let overkill = left.saturating_plus(self.shift_pool(
            unit.into(),
            self.rules.battle.vital,
            left.negated(),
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

impl World<'_> {
    #[inline(never)]
    fn damage_step(&self, attack: &Attack, step: &Step, value: Fixed, frame: &Frame) -> DamageStep {
        let readings = self.attack_readings(attack, &step.value, frame);
        let formula = self.spelled_out(attack, &step.value, frame);
        DamageStep { step: step.key.clone(), formula, readings, value }
    }

    /// The stats and pools that a formula reads, with their values.
    pub(crate) fn readings(&self, formula: &Formula, frame: &Frame) -> Vec<Reading> {
        let mut readings = Vec::new();
        let is_meant =
            |read: &&Read| read.spelling.is_none_or(|(local, place)| frame[local] == place);
        for read in formula.reads().iter().filter(is_meant) {
            let owner = match (read.who, Who::NAMED.iter().find(|(_, who)| *who == read.who)) {
                (Who::Unit(unit), _) => unit.to_string(),
                (_, Some((name, _))) => name.to_string(),
                _ => continue,
            };
            let subject = self.subject(read.who, frame);
            let name = format!("{owner}.{}", self.rules.sheets[read.kind].meta(read.figure).key);
            let name = match read.figure {
                Figure::Base(_) => format!("base({name})"),
                Figure::PoolMax(_) => format!("capacity({name})"),
                Figure::Stat(_) | Figure::Pool(_) => name,
            };
            let reading = Reading { name, value: self.figure(subject, read.kind, read.figure) };
            // A sum over a list is mostly terms that are 0, which would bury those that matter.
            let is_idle_term =
                read.span.is_none() && read.spelling.is_none() && !reading.value.is_true();
            if !is_idle_term && !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        readings
    }

    /// The formula's text, with each `{parameter}` filled in.
    fn spelled_out(&self, attack: &Attack, formula: &Formula, frame: &Frame) -> String {
        let mut text = formula.text().to_owned();
        for (index, parameter) in attack.parameters.iter().enumerate() {
            let place = frame[Local::parameter(index)].to_count() as usize;
            if let Some(member) =
                parameter.list.and_then(|list| self.rules.lists[list].members.get(place))
            {
                text = text.replace(&format!("{{{}}}", parameter.key), member);
            }
        }
        text
    }

    fn attack_readings(&self, attack: &Attack, formula: &Formula, frame: &Frame) -> Vec<Reading> {
        let parameters = attack
            .parameters
            .iter()
            .enumerate()
            .map(|(index, it)| (&*it.key, Local::parameter(index)));
        let locals = [("damage", Local::DAMAGE), ("critical", Local::CRITICAL)]
            .into_iter()
            .chain(parameters);
        let read = locals.filter(|&(_, local)| formula.reads_local(local));
        let named = read.map(|(name, local)| Reading { name: name.into(), value: frame[local] });
        named.chain(self.readings(formula, frame)).collect()
    }
}
