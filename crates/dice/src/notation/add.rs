//! Add dice: arithmetic with rolls in it, and perhaps a comparison. `2D6+3>=7`.

use super::pool::Throw;
use super::{Comparison, Cursor, Expression, Fault, Pool, PoolKind};
use crate::BigInt;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::{Outcome, Verdict};
use crate::roller::Roller;
use crate::system::{Check, GameSystem, Handful};
use crate::words::Page;

pub(crate) struct AddDice {
    pub(crate) left: Expression,
    pub(crate) comparison: Option<Comparison>,
    /// Absent for `?`, and without a comparison.
    pub(crate) target: Option<BigInt>,
    /// Present if the system may grade these dice by their natural sum.
    pub(crate) handful: Option<Handful>,
    system: &'static dyn GameSystem,
}

pub(super) fn parse(system: &'static dyn GameSystem, word: &str) -> Parsed {
    let cursor = Cursor::new(word, system.rounding()).with_dice(system.implicit_sides());
    let command = cursor.read(|at| {
        let left = at.sum_tree().filter(Expression::has_dice)?;
        let comparison = at.comparison();
        let target = if comparison.is_none() || at.eat("?") { None } else { Some(at.sum()?) };
        Some(AddDice { handful: handful(&left), left, comparison, target, system })
    });
    Fault::unless_malformed(command)?.map_or(Ok(None), matched)
}

fn handful(left: &Expression) -> Option<Handful> {
    let (mut d6, mut d100, mut others) = (0, 0, 0);
    left.for_each_pool(&mut |pool| match (pool.kind, pool.batch.sides) {
        (PoolKind::Plain, 6) => d6 += pool.batch.count,
        (PoolKind::Plain, 100) => d100 += pool.batch.count,
        _ => others += pool.batch.count,
    });
    match (d6, d100, others) {
        (2, 0, 0) => Some(Handful::TwoD6),
        (0, 1, 0) => Some(Handful::OneD100),
        _ => None,
    }
}

impl AddDice {
    /// `natural` is the plain sum of the dice, dropped ones too. It matters only to a `handful`.
    pub(crate) fn verdict(&self, total: &BigInt, natural: u32) -> Option<Verdict> {
        let (comparison, target) = (self.comparison?, self.target.as_ref());
        self.handful
            .and_then(|dice| self.system.grade(&Check { dice, natural, total, comparison, target }))
            .or_else(|| Some(Verdict::of(comparison.holds(total, target?))))
    }

    fn echo(&self, page: &mut Page) {
        self.left.write(page.push("("), &mut |page, pool| pool.echo(page));
        match (self.comparison, &self.target) {
            (Some(comparison), Some(target)) => page.push(comparison.sign()).big_number(target),
            (Some(comparison), None) => page.push(comparison.sign()).push("?"),
            (None, _) => page,
        };
        page.push(")");
    }

    /// The left side with the dice as they fell, unless that would only repeat the total.
    fn show_working(&self, page: &mut Page, throws: &[Throw]) {
        if let (Expression::Roll(Pool { filter: None, .. }), [throw]) = (&self.left, throws)
            && throw.values.len() <= 1
        {
            return;
        }
        let mut throws = throws.iter();
        self.left.write(page.then(), &mut |page, _| {
            if let Some(Throw { values, subtotal }) = throws.next() {
                page.number(*subtotal).push("[");
                for (index, &value) in values.iter().enumerate() {
                    page.push(if index == 0 { "" } else { "," }).number(value);
                }
                page.push("]");
            }
        });
    }
}

impl Rollable for AddDice {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut throws = Vec::new();
        let total = self.left.evaluate(&mut |pool| {
            pool.throw(roller).map(|throw| {
                let subtotal = throw.subtotal;
                throws.push(throw);
                subtotal
            })
        })?;
        let natural = throws.iter().flat_map(|throw| &throw.values).sum::<i32>().unsigned_abs();
        let verdict = self.verdict(&total, natural);
        let value = total.clone();
        let outcome = Outcome::new(move |page| {
            self.echo(page);
            self.show_working(page, &throws);
            page.then().big_number(&total);
            if let Some(Verdict(grade, _)) = verdict {
                page.then().say(grade);
            }
        });
        Ok(outcome.value(value).verdict(verdict))
    }
}
