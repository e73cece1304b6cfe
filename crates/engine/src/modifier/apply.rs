//! The `apply` action: settling how strong a modifier comes, and attaching it.

use super::resistance::Contest;
use super::{Instance, Occasion, ResistanceCheck};
use crate::def::*;
use crate::formula::Frame;
use crate::holder::Holder;
use crate::host::Borne;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::{Event, Fixed, Lasts, Role, Side, UnitId};

/// How strong one application came out.
struct Dose {
    role: Role,
    power: Fixed,
    amount: Option<Fixed>,
    lasts: Lasts,
    check: Option<Box<ResistanceCheck>>,
}

impl Dose {
    fn is_nothing(&self) -> bool {
        self.amount == Some(Fixed::ZERO) || self.lasts.turns() == Some(0)
    }
}

impl Resolver<'_> {
    /// Returns whether the modifier got through to the frame's target.
    pub(crate) fn apply(
        &mut self,
        modifier: ModifierId,
        strength: &Strength,
        uses: &Option<Formula>,
        frame: &Frame,
    ) -> Flow<bool> {
        let (aimed_at, definition) = (frame.target().holder, &self.rules.modifiers[modifier]);
        if !self.can_bear(aimed_at) {
            return Ok(false);
        }
        let mut dose = self.dose(modifier, strength, frame)?;
        let uses = self.optional_amount(uses, frame)?.map(Fixed::to_count).or(definition.uses);
        if dose.is_nothing() || uses == Some(0) {
            if let Some(check) = dose.check {
                self.emit_about(aimed_at, |world, whom| Event::Resisted {
                    whom,
                    modifier: world.rules.modifiers.key(modifier),
                    check,
                });
            }
            return Ok(false);
        }
        let mut occasion = Occasion {
            modifier: Some(modifier),
            role: Some(dose.role),
            ..Occasion::caused_by(frame, dose.amount.unwrap_or_default())
        };
        let Some((bearer, amount)) = self.before(Moment::BeforeApply, aimed_at, occasion)? else {
            return Ok(false);
        };
        dose.amount = dose.amount.map(|_| definition.clamp_amount(amount));
        if dose.is_nothing() || !self.can_bear(bearer) {
            return Ok(false);
        }
        let instance = self.instance(modifier, bearer, &dose, uses, frame);
        self.emit_about(bearer, |world, whom| Event::Applied {
            whom,
            modifier: world.rules.modifiers.key(modifier),
            role: dose.role,
            layer: matches!(bearer, Holder::Cell(_)).then_some(definition.bearer),
            amount: dose.amount,
            lasts: instance.lasts,
            check: dose.check,
            cause: world.cause(frame),
        });
        self.stack(instance)?;
        occasion.amount = instance.amount;
        self.fire(Moment::Applied, bearer, || occasion)?;
        Ok(true)
    }

    /// Gives a unit a modifier that it has by nature, or for being in this battle.
    pub(crate) fn grant(&mut self, unit: UnitId, passive: Passive, lasts: Lasts) -> Flow {
        let instance = self.passive(unit, passive, lasts);
        self.stack(instance)
    }

    /// Gives a unit a modifier of its equipment. No hook runs, or changing clothes could heal.
    pub(crate) fn lend(&mut self, unit: UnitId, passive: Passive, item: ItemId) -> Flow {
        let instance = self.passive(unit, passive, Lasts::Never);
        self.attach(Instance { item: Some(item), ..instance })
    }

    /// Gives a holder a modifier that it bore before this game. No hook runs, and it has no source.
    pub(crate) fn resume(&mut self, bearer: Holder, id: ModifierId, borne: &Borne) -> Flow {
        let amount = borne.amount.map(|amount| self.rules.modifiers[id].clamp_amount(amount));
        let Borne { role, power, lasts, uses, .. } = *borne;
        let dose = Dose { role, power, amount, lasts, check: None };
        let uses = uses.or(self.rules.modifiers[id].uses);
        let instance = self.instance(id, bearer, &dose, uses, &self.rules_frame());
        self.attach(instance)
    }

    fn passive(&mut self, unit: UnitId, passive: Passive, lasts: Lasts) -> Instance {
        let amount =
            Some(self.rules.modifiers[passive.modifier].clamp_amount(passive.amount.trunc()));
        let dose = Dose { role: Role::Buff, power: Fixed::ZERO, amount, lasts, check: None };
        let uses = self.rules.modifiers[passive.modifier].uses;
        let instance =
            self.instance(passive.modifier, unit.into(), &dose, uses, &self.seen().frame(unit));
        Instance { passive: true, ..instance }
    }

    /// Nothing attaches to the dead, nor to a cell outside battle.
    fn can_bear(&self, holder: Holder) -> bool {
        match holder {
            Holder::Unit(unit) => self.state[unit].is_standing(),
            Holder::Cell(_) => self.state.battle.is_some(),
            Holder::Nobody => false,
            _ => true,
        }
    }

    fn instance(
        &mut self,
        modifier: ModifierId,
        bearer: Holder,
        dose: &Dose,
        uses: Option<u32>,
        frame: &Frame,
    ) -> Instance {
        let (definition, source) = (&self.rules.modifiers[modifier], frame.user());
        let width = self.rules.sheets[Kind::Unit].width();
        let is_read = source.sheet != self.state.sheets.nobody && definition.can_read_source();
        let id = self.state.modifiers.new_id();
        Instance {
            id,
            renewed: id,
            modifier,
            bearer,
            source: source.holder.unit(),
            source_sheet: is_read.then(|| self.state.sheets.copy_of_unit(source.sheet, width)),
            role: dose.role,
            power: dose.power,
            amount: dose.amount.unwrap_or_default(),
            lasts: definition.clamp_duration(dose.lasts),
            uses: definition.clamp_uses(uses),
            passive: false,
            item: None,
            in_force: true,
            has_bitten: false,
        }
    }

    fn dose(&mut self, modifier: ModifierId, strength: &Strength, frame: &Frame) -> Flow<Dose> {
        let bearer_side = self.seen().side_of(frame.target().holder).unwrap_or(Side::Left);
        let is_friend = self.seen().side_of(frame.user().holder) == Some(bearer_side);
        match strength {
            Strength::Fixed { values, role } => {
                let by_side = if is_friend { Role::Buff } else { Role::Debuff };
                self.unresisted(values, role.unwrap_or(by_side), frame)
            }
            Strength::Buff(values) => self.unresisted(values, Role::Buff, frame),
            Strength::Either(values, _) if is_friend => self.unresisted(values, Role::Buff, frame),
            Strength::Debuff(debuff) | Strength::Either(_, debuff) => {
                self.resisted(modifier, debuff, frame)
            }
        }
    }

    fn unresisted(&mut self, values: &Values, role: Role, frame: &Frame) -> Flow<Dose> {
        let (outer, mut frame) = (frame, *frame);
        let mut power = Fixed::ZERO;
        if let Some(formula) = &values.power {
            formula.pass(&self.world(), outer, &mut frame, Local::POWER)?;
            power = frame[Local::POWER];
        }
        let amount = self.optional_amount(&values.amount, &frame)?;
        let lasts = values.duration.settle(|turns| self.value(turns, &frame))?;
        Ok(Dose { role, power, amount, lasts, check: None })
    }

    fn resisted(&mut self, modifier: ModifierId, debuff: &Debuff, frame: &Frame) -> Flow<Dose> {
        let rules = self.rules;
        let power = self.value(&debuff.power, frame)?;
        let (mut resistance, mut defence) = (Fixed::ZERO, None);
        if let Holder::Unit(bearer) = frame.target().holder {
            resistance = self.value(&debuff.against, frame)?;
            let stat = rules.modifiers[modifier].defence_trait;
            defence = stat.map(|stat| (stat, self.seen().stat(bearer, stat)));
        }
        let ward = defence.map_or(Fixed::ZERO, |(_, ward)| ward);
        let contest =
            Contest::new(power, ward, resistance).map_err(|it| it.at(debuff.power.text()))?;
        let result = |bands: &Bands| bands.value(contest.steps(bands));
        let check = self.is_heard().then(|| {
            Box::new(ResistanceCheck {
                power,
                defence_trait: defence
                    .map(|(stat, ward)| (rules.sheets[Kind::Unit].stats.key(stat), ward)),
                effective_power: contest.effective_power(),
                resistance,
                ratio: contest.ratio(),
                amount: debuff.amount.map(|bands| contest.explain(&bands, ward)),
                duration: debuff.duration.count().map(|bands| contest.explain(bands, ward)),
            })
        });
        let lasts = debuff.duration.settle(|bands| Ok(result(bands)))?;
        Ok(Dose {
            role: Role::Debuff,
            power,
            amount: debuff.amount.as_ref().map(result),
            lasts,
            check,
        })
    }
}

impl<T> Duration<T> {
    pub fn count(&self) -> Option<&T> {
        match self {
            Self::Turns(count) | Self::AdventureTurns(count) => Some(count),
            Self::Until(_) => None,
        }
    }

    fn settle(&self, value: impl FnOnce(&T) -> Flow<Fixed>) -> Flow<Lasts> {
        Ok(match self {
            Self::Turns(turns) => Lasts::Turns(value(turns)?.to_count()),
            Self::AdventureTurns(turns) => Lasts::AdventureTurns(value(turns)?.to_count()),
            Self::Until(lasts) => *lasts,
        })
    }
}

impl Modifier {
    pub(super) fn clamp_amount(&self, amount: Fixed) -> Fixed {
        if amount == Fixed::ZERO {
            return amount;
        }
        amount
            .min(self.max_amount.unwrap_or(amount))
            .max(self.min_amount.unwrap_or(Fixed::from_millionths(i64::MIN)))
    }

    pub(super) fn clamp_duration(&self, lasts: Lasts) -> Lasts {
        lasts.map_turns(|turns| turns.min(self.max_turns.unwrap_or(turns)))
    }

    pub(super) fn clamp_uses(&self, uses: Option<u32>) -> Option<u32> {
        uses.map(|uses| uses.min(self.max_uses.unwrap_or(uses)))
    }

    /// Any action may reach the source's stats through an attack, so having one is enough.
    pub(crate) fn can_read_source(&self) -> bool {
        let hooks = [&self.on_apply, &self.on_turn, &self.on_remove];
        let formulas = self.changes.iter().map(|change| &change.value).chain(&self.prefer);
        let reads = formulas.flat_map(|formula| formula.reads());
        hooks.iter().any(|hook| !hook.is_empty())
            || !self.triggers.is_empty()
            || matches!(self.stacking, Stacking::Promote(_))
            || reads.into_iter().any(|read| read.who == Who::Source)
    }
}
