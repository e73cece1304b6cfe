//! Working formulas out, within a limit on steps.

use super::list::list;
use super::quick::Glance;
use super::stop::{MOST_STEPS, TOO_MUCH_WORK, fitting};
use super::{Fold, Formula, Operation, Slot, Slots, Text, Value, Worked};
use crate::Localized;
use crate::format::table::HouseRows;
use crate::roller::Roller;

pub(in crate::format) struct Machine<'a, 'source> {
    /// The formula of each slot that is a `let`.
    pub(in crate::format) lets: &'a [Option<Formula>],
    house: &'a HouseRows,
    pub(in crate::format) slots: Slots,
    pub(in crate::format) roller: Option<&'a mut Roller<'source>>,
    pub(in crate::format) steps: u64,
}

/// An argument, which is not copied if it is kept somewhere already.
enum Argument<'f> {
    Constant(&'f Value),
    Name(Slot),
    Made(Value),
}

impl<'a> Machine<'a, '_> {
    pub(in crate::format) fn new(
        lets: &'a [Option<Formula>],
        house: &'a HouseRows,
        slots: Slots,
    ) -> Self {
        Self { lets, house, steps: lets.len() as u64 / 4, slots, roller: None }
    }

    pub(in crate::format) fn is_exhausted(&self) -> bool {
        self.steps > MOST_STEPS
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, steps: u64) -> Worked<()> {
        self.steps += steps;
        if self.is_exhausted() { Err(TOO_MUCH_WORK.into()) } else { Ok(()) }
    }

    #[inline]
    pub(in crate::format) fn value(&mut self, formula: &Formula) -> Worked {
        match self.glance(formula)?.number() {
            Some(number) => Ok(number.into()),
            None => self.full_value(formula),
        }
    }

    #[inline]
    pub(in crate::format) fn number(&mut self, formula: &Formula) -> Worked<Option<i64>> {
        match self.glance(formula)?.number() {
            Some(number) => Ok(number),
            None => self.full_value(formula)?.number(),
        }
    }

    #[inline]
    pub(in crate::format) fn holds(&mut self, formula: &Formula) -> Worked<bool> {
        match self.glance(formula)?.truth() {
            Some(truth) => Ok(truth),
            None => Ok(self.full_value(formula)?.is_true()),
        }
    }

    #[inline(always)]
    fn glance(&mut self, formula: &Formula) -> Worked<Glance> {
        let Some(quick) = &formula.quick else { return Ok(Glance::UNKNOWN) };
        self.spend(formula.size as u64)?;
        Ok(quick.run(self))
    }

    /// Every value is paid for as it is made, so none is larger than the limit.
    pub(super) fn full_value(&mut self, formula: &Formula) -> Worked {
        let value = self.operate(formula)?;
        self.spend(value.weight())?;
        Ok(value)
    }

    /// What is in `slot`, which is worked out now if it has not been.
    #[inline(always)]
    pub(in crate::format) fn slot(&mut self, slot: Slot) -> Worked<&Value> {
        if self.slots.get(slot).is_none() {
            self.fill(slot)?;
        }
        Ok(self.slots.get(slot).unwrap_or(&Value::None))
    }

    fn fill(&mut self, slot: Slot) -> Worked<()> {
        let Some(formula) = &self.lets[slot] else { return Ok(()) };
        if let Some(number) = self.glance(formula)?.number() {
            self.slots.set(slot, number.into());
        } else {
            let value = self.full_value(formula)?;
            self.slots.set(slot, value);
        }
        Ok(())
    }

    #[inline]
    fn argument<'f>(&mut self, formula: &'f Formula) -> Worked<Argument<'f>> {
        let (weight, argument) = match &formula.operation {
            Operation::Constant(value) => (value.weight(), Argument::Constant(value)),
            &Operation::Name(slot) => (self.slot(slot)?.weight(), Argument::Name(slot)),
            _ => return self.value(formula).map(Argument::Made),
        };
        self.spend(weight).map(|()| argument)
    }

    #[inline(always)]
    fn lend<'v>(&'v self, argument: &'v Argument) -> &'v Value {
        match argument {
            Argument::Constant(value) => value,
            Argument::Name(slot) => self.slots.get(*slot).unwrap_or(&Value::None),
            Argument::Made(value) => value,
        }
    }

    fn operate(&mut self, formula: &Formula) -> Worked {
        match (&formula.operation, &formula.arguments[..]) {
            (Operation::Constant(value), _) => Ok(value.clone()),
            (&Operation::Name(slot), _) => self.slot(slot).cloned(),
            (Operation::Call(function), [only]) => {
                let only = self.argument(only)?;
                function.apply(&[self.lend(&only)])
            }
            (Operation::Call(function), [left, right]) => {
                let (left, right) = (self.argument(left)?, self.argument(right)?);
                function.apply(&[self.lend(&left), self.lend(&right)])
            }
            (Operation::Die, [sides]) => {
                let sides = self.number(sides)?;
                self.die(sides)
            }
            (Operation::Roll, [count, sides]) => {
                let (count, sides) = (self.number(count)?, self.number(sides)?);
                self.roll(count, sides)
            }
            (Operation::If | Operation::Pick, _) => match self.branch(formula)? {
                Some(taken) => self.value(taken),
                None => Ok(Value::None),
            },
            (Operation::Otherwise, [usual, spare]) => match self.value(usual)? {
                Value::None => self.value(spare),
                value => Ok(value),
            },
            (&Operation::Each(fold, item), [items, rule]) => {
                let items = self.full_value(items)?;
                self.fold(fold, &items, item, rule)
            }
            (&Operation::Again(item), [dice, rule, most]) => self.again(item, dice, rule, most),
            (&Operation::Explode(item), [count, sides, rule, most]) => {
                self.explode(item, (count, sides), rule, most)
            }
            (operation, arguments) => {
                let mut values = Vec::with_capacity(arguments.len());
                for argument in arguments {
                    values.push(self.value(argument)?);
                }
                self.apply(operation, &values)
            }
        }
    }

    /// For an operation that needs nothing but the values of its arguments.
    #[inline(never)]
    pub(in crate::format) fn apply(&mut self, operation: &Operation, values: &[Value]) -> Worked {
        Ok(match (operation, values) {
            (Operation::Call(function), _) => function.apply(&Vec::from_iter(values))?,
            (Operation::Row(tables), [key, roll @ ..]) => {
                self.spend(tables.len() as u64 / 4)?;
                let key = key.as_text().unwrap_or_default();
                match (tables.iter().find(|table| table.key.eq_ignore_ascii_case(key)), roll) {
                    (Some(table), [roll]) => table.row(roll.number()?, self.house),
                    (table, _) => table.map(|table| table.title.clone()).into(),
                }
            }
            (Operation::Otherwise, _) => {
                values.iter().find(|it| **it != Value::None).cloned().into()
            }
            (Operation::Translated, [ja, en]) => {
                Text::written(&|page| Localized { ja, en }[page.language].show(page)).into()
            }
            _ => Text::written(&|page| values.iter().for_each(|value| value.show(page))).into(),
        })
    }

    /// The argument that an `If` or a `Pick` comes to.
    #[inline]
    fn branch<'f>(&mut self, formula: &'f Formula) -> Worked<Option<&'f Formula>> {
        if let (Operation::Pick, [place, choices @ ..]) =
            (&formula.operation, &formula.arguments[..])
        {
            return Ok(self.number(place)?.and_then(|place| choices.get(place as usize)));
        }
        let (pairs, otherwise) = formula.arguments.as_chunks();
        for [condition, result] in pairs {
            if self.holds(condition)? {
                return Ok(Some(result));
            }
        }
        Ok(otherwise.first())
    }

    #[inline(never)]
    pub(in crate::format) fn fold(
        &mut self,
        fold: Fold,
        items: &Value,
        slot: Slot,
        rule: &Formula,
    ) -> Worked {
        let (items, mut kept, mut total) = (items.items()?, Vec::new(), 0_i64);
        for item in items {
            self.slots.set(slot, item.clone());
            match fold {
                Fold::Sum => total = fitting(total.checked_add(self.number(rule)?.unwrap_or(0)))?,
                Fold::Count | Fold::Any | Fold::All => total += i64::from(self.holds(rule)?),
                Fold::Filter => kept.extend(self.holds(rule)?.then(|| item.clone())),
                Fold::Map => kept.push(self.value(rule)?),
            }
        }
        match fold {
            Fold::Filter | Fold::Map => list(kept),
            _ => Ok(fold.of_total(total, items.len()).into()),
        }
    }
}
