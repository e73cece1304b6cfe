//! Working formulas out, within a limit on steps.

use super::function::{fitting, list};
use super::{Fold, Formula, Function, Operation, Slot, Value};
use crate::format::table::HouseRows;
use crate::roller::{Roller, impossible_sides};
use crate::words::{Page, words};
use crate::{Language, Localized, Refusal, Words};

pub(super) const MOST_STEPS: u64 = 200_000;
pub(super) const TOO_MUCH_WORK: Words =
    words("このロールは計算量が多すぎます", "this roll is too much work");

/// A refusal in one word, so that results stay small.
#[derive(Debug)]
pub(in crate::format) struct Stop(Box<Refusal>);

impl From<Refusal> for Stop {
    #[cold]
    fn from(refusal: Refusal) -> Self {
        Self(Box::new(refusal))
    }
}

impl From<Words> for Stop {
    #[cold]
    fn from(words: Words) -> Self {
        Refusal::from(words).into()
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        *stop.0
    }
}

pub(in crate::format) type Worked<T = Value> = Result<T, Stop>;

/// What is known so far. A `let` is filled in when it is first needed.
pub(in crate::format) type Slots = Vec<Option<Value>>;

pub(in crate::format) struct Machine<'a, 'source> {
    /// The formula of each slot that is a `let`.
    lets: &'a [Option<Formula>],
    house: &'a HouseRows,
    pub(in crate::format) slots: Slots,
    pub(in crate::format) roller: Option<&'a mut Roller<'source>>,
    pub(in crate::format) steps: u64,
}

impl<'a> Machine<'a, '_> {
    pub(in crate::format) fn new(
        lets: &'a [Option<Formula>],
        house: &'a HouseRows,
        slots: Slots,
    ) -> Self {
        Self { lets, house, steps: slots.len() as u64 / 4, slots, roller: None }
    }

    pub(in crate::format) fn is_exhausted(&self) -> bool {
        self.steps > MOST_STEPS
    }

    #[inline]
    fn spend(&mut self, steps: u64) -> Worked<()> {
        self.steps += steps;
        if self.is_exhausted() { Err(TOO_MUCH_WORK.into()) } else { Ok(()) }
    }

    /// Every value is paid for as it is made, so none is larger than the limit.
    #[inline]
    pub(in crate::format) fn value(&mut self, formula: &Formula) -> Worked {
        match self.arithmetic(formula)? {
            Some(number) => Ok(Value::Number(number)),
            None => self.any_value(formula),
        }
    }

    #[inline(always)]
    fn arithmetic(&mut self, formula: &Formula) -> Worked<Option<i64>> {
        if !formula.is_arithmetic {
            return Ok(None);
        }
        self.spend(formula.size as u64)?;
        Ok(self.quick(formula))
    }

    fn any_value(&mut self, formula: &Formula) -> Worked {
        let value = match &formula.operation {
            Operation::Constant(value) => value.clone(),
            &Operation::Name(slot) => self.slot(slot)?,
            _ => self.operate(formula)?,
        };
        self.spend(value.weight())?;
        Ok(value)
    }

    #[inline]
    pub(in crate::format) fn holds(&mut self, formula: &Formula) -> Worked<bool> {
        match self.arithmetic(formula)? {
            Some(number) => Ok(number != 0),
            None => Ok(self.any_value(formula)?.is_true()),
        }
    }

    pub(in crate::format) fn slot(&mut self, slot: Slot) -> Worked {
        match (&self.slots[slot], &self.lets[slot]) {
            (Some(known), _) => Ok(known.clone()),
            (None, None) => Ok(Value::None),
            (None, Some(formula)) => {
                let value = self.value(formula)?;
                Ok(self.slots[slot].insert(value).clone())
            }
        }
    }

    fn operate(&mut self, formula: &Formula) -> Worked {
        match (&formula.operation, &formula.arguments[..]) {
            (Operation::Call(function), [only]) => function.apply(&[self.value(only)?]),
            (Operation::Call(function), [left, right]) => {
                function.apply(&[self.value(left)?, self.value(right)?])
            }
            (Operation::Die, [sides]) => {
                let sides = self.value(sides)?;
                self.apply(&Operation::Die, &[sides])
            }
            (Operation::Roll, [count, sides]) => {
                let (count, sides) = (self.value(count)?, self.value(sides)?);
                self.roll(&count, &sides)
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
                let items = self.value(items)?;
                self.fold(fold, &items, item, rule)
            }
            (&Operation::Again(item), [dice, rule, most]) => self.again(item, dice, rule, most),
            (&Operation::Explode(item), [count, sides, rule, most]) => {
                let (mut count, sides) = (self.value(count)?, self.value(sides)?);
                let (most, mut waves) = (self.most(most)?, Vec::new());
                while count.number()? > Some(0) && waves.len() < most {
                    let wave = self.roll(&count, &sides)?;
                    count = self.fold(Fold::Sum, &wave, item, rule)?;
                    waves.push(wave);
                }
                Ok(waves.into())
            }
            (_, arguments) => {
                let values =
                    arguments.iter().map(|it| self.value(it)).collect::<Worked<Vec<_>>>()?;
                self.apply(&formula.operation, &values)
            }
        }
    }

    /// For an operation that needs nothing but the values of its arguments.
    pub(in crate::format) fn apply(&mut self, operation: &Operation, values: &[Value]) -> Worked {
        Ok(match (operation, values) {
            (Operation::Call(function), _) => function.apply(values)?,
            (Operation::Die, [sides]) => {
                let (_, sides) = Self::dice(&Value::None, sides)?;
                i64::from(self.roller()?.single(sides)?).into()
            }
            (Operation::Roll, [count, sides]) => self.roll(count, sides)?,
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
                Value::written(|page| Localized { ja, en }[page.language].show(page))
            }
            _ => Value::written(|page| values.iter().for_each(|value| value.show(page))),
        })
    }

    fn branch<'f>(&mut self, formula: &'f Formula) -> Worked<Option<&'f Formula>> {
        if let (Operation::Pick, [place, choices @ ..]) =
            (&formula.operation, &formula.arguments[..])
        {
            return Ok(self.value(place)?.number()?.and_then(|place| choices.get(place as usize)));
        }
        let (pairs, otherwise) = formula.arguments.as_chunks();
        for [condition, result] in pairs {
            if self.holds(condition)? {
                return Ok(Some(result));
            }
        }
        Ok(otherwise.first())
    }

    pub(in crate::format) fn fold(
        &mut self,
        fold: Fold,
        items: &Value,
        slot: Slot,
        rule: &Formula,
    ) -> Worked {
        let (items, mut kept, mut total) = (items.items()?, Vec::new(), 0_i64);
        for item in items {
            self.slots[slot] = Some(item.clone());
            let value = self.value(rule)?;
            match fold {
                Fold::Sum => total = fitting(total.checked_add(value.number()?.unwrap_or(0)))?,
                Fold::Count | Fold::Any | Fold::All => total += i64::from(value.is_true()),
                Fold::Filter => kept.extend(value.is_true().then(|| item.clone())),
                Fold::Map => kept.push(value),
            }
        }
        Ok(match fold {
            Fold::Sum | Fold::Count => total.into(),
            Fold::Any => (total > 0).into(),
            Fold::All => (total == items.len() as i64).into(),
            Fold::Filter | Fold::Map => list(kept)?,
        })
    }

    fn again(&mut self, item: Slot, dice: &Formula, rule: &Formula, most: &Formula) -> Worked {
        let (most, mut results) = (self.most(most)?, Vec::new());
        while results.len() < most && (results.is_empty() || self.goes_on(&results, item, rule)?) {
            results.push(self.value(dice)?);
        }
        list(results)
    }

    /// Whether `again` rolls once more after `results`.
    pub(in crate::format) fn goes_on(
        &mut self,
        results: &[Value],
        item: Slot,
        rule: &Formula,
    ) -> Worked<bool> {
        let mut latest = results.iter().rev().cloned();
        (self.slots[item], self.slots[item + 1]) = (latest.next(), latest.next());
        self.holds(rule)
    }

    pub(in crate::format) fn most(&mut self, formula: &Formula) -> Worked<usize> {
        let most = self.value(formula)?.number()?.unwrap_or(i64::MAX);
        Ok(usize::try_from(most.max(0)).unwrap_or(usize::MAX))
    }

    /// The count and the sides. The roller refuses those that are too large.
    pub(in crate::format) fn dice(count: &Value, sides: &Value) -> Worked<(u32, u32)> {
        let count = count.number()?.unwrap_or(0).clamp(0, u32::MAX.into()) as u32;
        let sides = sides.number()?.and_then(|sides| u32::try_from(sides).ok());
        Ok((count, sides.ok_or_else(impossible_sides)?))
    }

    fn roll(&mut self, count: &Value, sides: &Value) -> Worked {
        let (count, sides) = Self::dice(count, sides)?;
        let faces = self.roller()?.batch(count, sides)?;
        Ok(Vec::from_iter(faces.into_iter().map(|face| i64::from(face).into())).into())
    }

    /// Writes the text of `formula` straight to the page, which is quicker than making a value.
    pub(in crate::format) fn write(&mut self, formula: &Formula, page: &mut Page) -> Worked<()> {
        self.spend(1)?;
        match (&formula.operation, &formula.arguments[..]) {
            (Operation::Constant(Value::Text(text)), _) => {
                self.spend(text[page.language].len() as u64 / 8)?;
                page.push(&text[page.language]);
            }
            (Operation::Template, pieces) => {
                pieces.iter().try_for_each(|it| self.write(it, page))?
            }
            (Operation::Parts, parts) => {
                let start = page.text.len();
                for part in parts {
                    let before = page.text.len();
                    let separated = if before > start { page.then().text.len() } else { before };
                    self.write(part, page)?;
                    if page.text.len() == separated {
                        page.text.truncate(before);
                    }
                }
            }
            (Operation::Translated, [ja, en]) => {
                self.write(if page.language == Language::Ja { ja } else { en }, page)?;
            }
            (Operation::If | Operation::Pick, _) => {
                self.branch(formula)?.map(|taken| self.write(taken, page)).transpose()?;
            }
            (&Operation::Name(slot), _) => match (&self.slots[slot], &self.lets[slot]) {
                (Some(Value::Number(number)), _) => _ = page.number(*number),
                (None, Some(own)) if own.is_text() => self.write(own, page)?,
                _ => self.value(formula)?.show(page),
            },
            (Operation::Call(Function::Signed), [number]) => {
                if let Some(number) = self.value(number)?.number()?.filter(|&it| it != 0) {
                    page.push(if number > 0 { "+" } else { "" }).number(number);
                }
            }
            _ => self.value(formula)?.show(page),
        }
        Ok(())
    }
}

impl<'source> Machine<'_, 'source> {
    /// Reading a file makes sure that dice come only where there is a roller.
    fn roller(&mut self) -> Worked<&mut Roller<'source>> {
        let absent = words("ここではダイスを振れません", "no dice can be rolled here");
        self.roller.as_deref_mut().ok_or_else(|| absent.into())
    }
}

impl Formula {
    fn is_text(&self) -> bool {
        match self.operation {
            Operation::If => self.arguments.get(1).is_some_and(Self::is_text),
            Operation::Template | Operation::Translated | Operation::Pick => true,
            Operation::Constant(ref value) => matches!(value, Value::Text(_)),
            _ => false,
        }
    }
}
