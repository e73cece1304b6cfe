//! Dice with arithmetic and no comparison, whose every total is known. `1D8+1D12`.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Cursor, Expression, Operator, Pool, PoolKind, Rounding};
use crate::roller::Roller;
use crate::words::Page;
use crate::{BigInt, Language, Refusal};

const LONGEST: usize = 46;
/// Of the operands of one sign. It keeps a file of such dice quick to read.
const MOST_PAIRS: usize = 400;

/// Ascending ranges with a gap between each and the next.
pub(crate) type Runs = Vec<RangeInclusive<i64>>;

/// Dice with arithmetic, such as `1D8+1D12`, `2D6+1` or `4D6KH3`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DiceSum {
    /// Its standard spelling, which unlike a tree can be copied.
    text: [u8; LONGEST],
    length: u8,
    lowest: i64,
    highest: i64,
}

impl DiceSum {
    /// `None` too for dice that have no highest total, or too many separate ones.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        let expression = expression(word)?;
        let runs = runs(&expression)?;
        let (lowest, highest) = (*runs.first()?.start(), *runs.last()?.end());
        let mut page = Page::new(Language::En);
        expression.write(&mut page, &mut |page, pool| pool.echo(page));
        let mut text = [0; LONGEST];
        text.get_mut(..page.text.len())?.copy_from_slice(page.text.as_bytes());
        Some(Self { text, length: page.text.len() as u8, lowest, highest })
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.text[..self.length.into()]).unwrap_or_default()
    }

    pub(crate) fn span(&self) -> RangeInclusive<i64> {
        self.lowest..=self.highest
    }

    /// Every total that can come up.
    pub(crate) fn runs(&self) -> Runs {
        runs(&self.expression()).unwrap_or_default()
    }

    pub(crate) fn expression(&self) -> Expression {
        expression(self.as_str()).unwrap_or(Expression::Constant(BigInt::ZERO))
    }

    pub(crate) fn draw(&self, roller: &mut Roller) -> Result<i64, Refusal> {
        let mut throw = |pool: &Pool| pool.throw(roller).map(|throw| throw.subtotal);
        Ok(self.expression().evaluate(&mut throw)?.try_into().unwrap_or_default())
    }
}

impl fmt::Display for DiceSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for DiceSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("DiceSum").field(&self.as_str()).finish()
    }
}

fn expression(word: &str) -> Option<Expression> {
    let cursor = (word.len() <= LONGEST).then(|| Cursor::new(word, Rounding::Floor))?;
    cursor
        .with_dice(&crate::system::USUAL)
        .read(|at| at.sum_tree().filter(Expression::has_dice))
        .ok()
}

fn runs(expression: &Expression) -> Option<Runs> {
    match expression {
        Expression::Constant(value) => joined([point(value)?]),
        Expression::Roll(pool) => joined([subtotals(pool)?]),
        Expression::Group(inner) => runs(inner),
        Expression::Negate(inner) => joined(runs(inner)?.iter().map(negated)),
        Expression::Chain(first, rest) => rest
            .iter()
            .try_fold(runs(first)?, |left, (sign, right)| apply(&left, *sign, &runs(right)?)),
    }
}

fn subtotals(pool: &Pool) -> Option<RangeInclusive<i64>> {
    let (lowest, highest) = match pool.kind {
        PoolKind::Plain => (1, pool.batch.sides.into()),
        PoolKind::Fudge => (-1, 1),
        _ => return None,
    };
    let count = pool.batch.count as usize;
    let kept = pool.filter.as_ref().map_or(count, |filter| filter.kept(count).len()) as i64;
    (kept > 0).then_some(kept * lowest..=kept * highest)
}

fn apply(left: &Runs, sign: Operator, right: &Runs) -> Option<Runs> {
    let add = |(a, b): (&RangeInclusive<i64>, RangeInclusive<i64>)| {
        a.start() + b.start()..=a.end() + b.end()
    };
    match sign {
        Operator::Add => joined(pairs(left.iter(), right.iter().cloned())?.into_iter().map(add)),
        Operator::Subtract => {
            joined(pairs(left.iter(), right.iter().map(negated))?.into_iter().map(add))
        }
        _ => {
            let operands = pairs(left.iter().cloned().flatten(), right.iter().cloned().flatten())?;
            let result = |(a, b): (i64, i64)| match sign {
                Operator::Multiply => Some(a * b..=a * b),
                _ => point(&sign.apply(a.into(), &b.into()).ok()?),
            };
            joined(operands.into_iter().map(result).collect::<Option<Runs>>()?)
        }
    }
}

fn pairs<A: Clone, B>(
    left: impl Iterator<Item = A>,
    right: impl Iterator<Item = B> + Clone,
) -> Option<Vec<(A, B)>> {
    let pairs = left.flat_map(|a| right.clone().map(move |b| (a.clone(), b)));
    Some(Vec::from_iter(pairs.take(MOST_PAIRS + 1))).filter(|pairs| pairs.len() <= MOST_PAIRS)
}

fn point(value: &BigInt) -> Option<RangeInclusive<i64>> {
    i32::try_from(value).ok().map(|value| value.into()..=value.into())
}

fn negated(run: &RangeInclusive<i64>) -> RangeInclusive<i64> {
    -run.end()..=-run.start()
}

fn joined(ranges: impl IntoIterator<Item = RangeInclusive<i64>>) -> Option<Runs> {
    let mut ranges = Vec::from_iter(ranges);
    ranges.sort_unstable_by_key(|range| *range.start());
    ranges.dedup_by(|next, run| {
        let touches = *next.start() <= run.end() + 1;
        if touches {
            *run = *run.start()..=*run.end().max(next.end());
        }
        touches
    });
    let fits = |end: &i64| i32::try_from(*end).is_ok();
    (fits(ranges.first()?.start()) && fits(ranges.last()?.end())).then_some(ranges)
}
