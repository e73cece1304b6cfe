//! Working formulas out, within a limit on steps.

use std::ops::Range;

use super::datum::Form;
use super::stop::{MOST_STEPS, TOO_MUCH_WORK};
use super::{Datum, Formula, Memory, Slot, Value, Worked};
use crate::format::table::HouseRows;
use crate::roller::Roller;
use crate::words::Page;

/// A formula is paid for by its size as it is begun, and a list or a text whenever it is read.
pub(in crate::format) struct Machine<'a, 'source> {
    /// The formula of each slot that is a `let`.
    pub(in crate::format) lets: &'a [Option<Formula>],
    pub(super) house: &'a HouseRows,
    pub(in crate::format) memory: Memory,
    pub(in crate::format) roller: Option<&'a mut Roller<'source>>,
    pub(in crate::format) steps: u64,
}

impl<'a> Machine<'a, '_> {
    #[inline]
    pub(in crate::format) fn new(
        lets: &'a [Option<Formula>],
        house: &'a HouseRows,
        memory: Memory,
    ) -> Self {
        // Most memories are copies.
        let steps = (memory.size() + memory.texts.len()) as u64 / 4;
        Self { lets, house, steps, memory, roller: None }
    }

    pub(in crate::format) fn is_exhausted(&self) -> bool {
        self.steps > MOST_STEPS
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, steps: usize) -> Worked<()> {
        self.steps += steps as u64;
        if self.is_exhausted() { Err(TOO_MUCH_WORK.into()) } else { Ok(()) }
    }

    #[inline(always)]
    pub(in crate::format) fn datum(&mut self, formula: &Formula) -> Worked {
        self.spend(formula.size)?;
        self.part(formula)
    }

    #[inline]
    pub(in crate::format) fn number(&mut self, formula: &Formula) -> Worked<Option<i64>> {
        self.datum(formula)?.number()
    }

    #[inline]
    pub(in crate::format) fn holds(&mut self, formula: &Formula) -> Worked<bool> {
        Ok(self.datum(formula)?.is_true())
    }

    pub(in crate::format) fn value(&mut self, formula: &Formula) -> Worked<Value> {
        let datum = self.datum(formula)?;
        self.value_of(datum)
    }

    /// For a part of a formula that is paid for. Most are small constants or names that are
    /// filled in, which are read without a call.
    #[inline(always)]
    pub(super) fn part(&mut self, formula: &Formula) -> Worked {
        match *self.memory.cells.get(formula.slot).unwrap_or(&formula.constant) {
            Datum::UNKNOWN => (formula.code)(formula, self),
            known => Ok(known),
        }
    }

    /// Works out the `let` in `slot`.
    #[inline]
    pub(in crate::format) fn fill(&mut self, slot: Slot) -> Worked {
        let Some(Some(formula)) = self.lets.get(slot) else { return Ok(Datum::NONE) };
        let datum = self.datum(formula)?;
        self.memory.set(slot, datum);
        Ok(datum)
    }

    /// Puts `value` into the memory.
    pub(in crate::format) fn keep(&mut self, value: &Value) -> Worked {
        let before = self.memory.size();
        let datum = self.memory.keep(value)?;
        self.spend(self.memory.size() - before).map(|()| datum)
    }

    /// The cells of the items of `list`, which are about to be read.
    #[inline(always)]
    pub(super) fn cells(&mut self, list: Datum) -> Worked<Range<usize>> {
        let cells = list.cells()?;
        self.spend(cells.end - cells.start).map(|()| cells)
    }

    pub(super) fn value_of(&mut self, datum: Datum) -> Worked<Value> {
        Ok(match datum.form() {
            Form::None => Value::None,
            Form::Number(number) => number.into(),
            Form::ShortText(letters) => Value::text(&String::from_iter(letters)),
            Form::LongText(place) => {
                self.spend(self.memory.texts[place].steps())?;
                self.memory.texts[place].clone().into()
            }
            Form::List(cells) => {
                self.spend(cells.len())?;
                let mut items = Vec::with_capacity(cells.len());
                for cell in cells {
                    items.push(self.value_of(self.memory.cells[cell])?);
                }
                items.into()
            }
        })
    }

    #[inline(always)]
    pub(super) fn are_equal(&mut self, one: Datum, other: Datum) -> Worked<bool> {
        if one == other || one.max(other).as_number().is_some() {
            return Ok(one == other);
        }
        self.have_equal_contents(one, other)
    }

    fn have_equal_contents(&mut self, one: Datum, other: Datum) -> Worked<bool> {
        match (one.form(), other.form()) {
            (Form::LongText(one), Form::LongText(other)) => {
                self.spend(self.memory.texts[one].steps())?;
                Ok(self.memory.texts[one] == self.memory.texts[other])
            }
            (Form::List(one), Form::List(other)) if one.len() == other.len() => {
                self.spend(one.len())?;
                for (one, other) in one.zip(other) {
                    if !self.are_equal(self.memory.cells[one], self.memory.cells[other])? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    #[inline(always)]
    pub(super) fn show(&mut self, datum: Datum, page: &mut Page) -> Worked<()> {
        match datum.as_number() {
            Some(digit @ 0..10) => page.text.push(char::from(b'0' + digit as u8)),
            _ => self.show_any(datum, page)?,
        }
        Ok(())
    }

    fn show_any(&mut self, datum: Datum, page: &mut Page) -> Worked<()> {
        match datum.form() {
            Form::None => {}
            Form::Number(number @ 10..100) => {
                page.text.push(char::from(b'0' + number as u8 / 10));
                page.text.push(char::from(b'0' + number as u8 % 10));
            }
            Form::Number(number) => _ = page.number(number),
            Form::ShortText(letters) => letters.for_each(|letter| page.text.push(letter)),
            Form::LongText(place) => {
                self.spend(self.memory.texts[place].steps())?;
                page.push(self.memory.texts[place].get(page.language));
            }
            Form::List(cells) => return self.show_items(cells, page),
        }
        Ok(())
    }

    #[inline(never)]
    fn show_items(&mut self, cells: Range<usize>, page: &mut Page) -> Worked<()> {
        self.spend(cells.len())?;
        for cell in cells.clone() {
            if cell > cells.start {
                page.text.push(',');
            }
            self.show(self.memory.cells[cell], page)?;
        }
        Ok(())
    }
}
