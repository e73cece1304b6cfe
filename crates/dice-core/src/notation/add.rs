//! Add dice: arithmetic with rolls in it, and perhaps a comparison. `2D6+3>=7`.

use super::pool::Throw;
use super::{Batch, Comparison, Cursor, Expression, Fault, Pool, PoolKind};
use crate::BigInt;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::system::{Check, GameSystem, Graded};
use crate::words::Page;

pub(crate) struct AddDice {
    pub(crate) left: Expression,
    pub(crate) comparison: Option<Comparison>,
    /// Absent for `?`, and without a comparison.
    pub(crate) target: Option<BigInt>,
    /// Present if the system may grade these dice by their faces.
    pub(crate) handful: Option<Batch>,
    system: &'static dyn GameSystem,
}

pub(super) fn parse(system: &'static dyn GameSystem, word: &str) -> Parsed {
    let cursor = Cursor::new(word, system.settings().rounding).with_dice(system.settings());
    let command = cursor.read(|at| {
        let left = at.sum_tree().filter(Expression::has_dice)?;
        let comparison = at.comparison();
        let target = if comparison.is_none() || at.eat("?") { None } else { Some(at.sum()?) };
        let handful = comparison.and_then(|_| handful(&left)).filter(|&dice| system.grades(dice));
        Some(AddDice { handful, left, comparison, target, system })
    });
    Fault::unless_malformed(command)?.map_or(Ok(None), matched)
}

/// All the dice of `left`, if they are plain and alike.
fn handful(left: &Expression) -> Option<Batch> {
    let (mut all, mut are_alike) = (Batch::default(), true);
    left.for_each_pool(&mut |pool| {
        if pool.batch.count > 0 {
            are_alike &= pool.kind == PoolKind::Plain && [0, pool.batch.sides].contains(&all.sides);
            all = Batch { count: all.count + pool.batch.count, sides: pool.batch.sides };
        }
    });
    (are_alike && all.count > 0).then_some(all)
}

impl AddDice {
    /// What the comparison alone says.
    pub(crate) fn verdict(&self, total: &BigInt) -> Option<Verdict> {
        Some(Verdict::of(self.comparison?.holds(total, self.target.as_ref()?)))
    }

    fn grade(&self, total: &BigInt, throws: &[Throw], roller: &mut Roller) -> Graded {
        let (Some(dice), Some(comparison)) = (self.handful, self.comparison) else {
            return Ok(None);
        };
        let mut faces: Vec<_> = throws.iter().flat_map(|throw| &throw.values).copied().collect();
        faces.sort_unstable();
        let check = Check { dice, faces: &faces, total, comparison, target: self.target.as_ref() };
        self.system.grade(&check, roller)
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
        let graded = self.grade(&total, &throws, roller)?;
        let (verdict, flags) = match &graded {
            Some(graded) => (graded.verdict, graded.flags),
            None => self.verdict(&total).map_or((None, Flags::NONE), |it| (Some(it.0), it.1)),
        };
        let (value, grade) = (total.clone(), graded.as_ref().and_then(|graded| graded.grade));
        let outcome = Outcome::new(move |page| {
            self.echo(page);
            self.show_working(page, &throws);
            page.then().big_number(&total);
            match (verdict, &graded) {
                (Some(_), Some(graded)) => (graded.tell)(page.then()),
                (Some(verdict), None) => _ = page.then().say(verdict),
                (None, _) => {}
            }
        });
        Ok(Outcome { verdict, flags, grade, ..outcome.value(value) })
    }
}
