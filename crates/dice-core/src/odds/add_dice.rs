//! Odds of add dice, worked out over the tree of their arithmetic.

use num_traits::ToPrimitive;

use super::distribution::{Distribution, Found};
use super::enumerate::draws;
use super::reading::Reading;
use super::{Budget, pool};
use crate::command::Rollable;
use crate::notation::{AddDice, Batch, Expression, Filter, Operator, Pool, PoolKind};
use crate::{BigInt, Refusal};

pub(super) fn readings(command: &AddDice, budget: &mut Budget) -> Found<Reading> {
    if command.handful.is_some() {
        // The system may grade these by their faces.
        return draws(budget, |roller| command.roll(roller).map(Reading::from));
    }
    let graded = |total| {
        let verdict = command.verdict(&total);
        Reading::new(total, verdict)
    };
    Ok(values(&command.left, budget)?.map(graded))
}

pub(super) fn values(expression: &Expression, budget: &mut Budget) -> Found<BigInt> {
    match expression {
        Expression::Constant(value) => Ok(Distribution::certain(value.clone())),
        Expression::Roll(pool) => Ok(subtotals(pool, budget)?.map(BigInt::from)),
        Expression::Group(inner) => values(inner, budget),
        Expression::Negate(inner) => {
            apply(Distribution::certain(BigInt::ZERO), Operator::Subtract, inner, budget)
        }
        Expression::Chain(first, rest) => {
            let first = values(first, budget)?;
            rest.iter()
                .try_fold(first, |left, (operator, right)| apply(left, *operator, right, budget))
        }
    }
}

fn apply(
    left: Distribution<BigInt>,
    operator: Operator,
    right: &Expression,
    budget: &mut Budget,
) -> Found<BigInt> {
    // Adding dice one by one beats pairing every total on the left with every sum.
    if let (Operator::Add | Operator::Subtract, Expression::Roll(pool)) = (operator, right)
        && pool.filter.is_none()
        && pool.kind != PoolKind::Exploding
        && is_dense(&left)
    {
        let sign = if operator == Operator::Add { 1 } else { -1 };
        let die = die(pool, budget)?.map(|face| sign * face);
        let start = left.filter_map(|value| value.to_i64());
        return Ok(pool::add_to(&start, pool.batch.count, &die, budget)?.map(BigInt::from));
    }
    let right = values(right, budget)?;
    left.combine(&right, widest(&left) + widest(&right), budget, |left, right| {
        Ok(operator.apply(left.clone(), right).map_err(Refusal::from)?)
    })
}

fn ends(values: &Distribution<BigInt>) -> Option<(&BigInt, &BigInt)> {
    values.weights.keys().next().zip(values.weights.keys().next_back())
}

/// Whether the values are small numbers with few gaps between them.
fn is_dense(values: &Distribution<BigInt>) -> bool {
    let ends = ends(values).and_then(|(least, most)| least.to_i32().zip(most.to_i32()));
    ends.is_some_and(|(least, most)| u64::from(most.abs_diff(least)) < 4 * values.len())
}

/// The machine words in the longest of the values.
fn widest(values: &Distribution<BigInt>) -> u64 {
    ends(values).map_or(0, |(least, most)| least.bits().max(most.bits()) / 64) + 1
}

/// One die of `pool`, before any explosion.
fn die(pool: &Pool, budget: &mut Budget) -> Found<i64> {
    let sides = pool.batch.sides;
    match pool.kind {
        PoolKind::Plain | PoolKind::Exploding => Distribution::die(sides, i64::from, budget),
        PoolKind::Fudge => Distribution::die(sides, |face| i64::from(face) - 2, budget),
        PoolKind::D66(order) => draws(budget, |roller| roller.d66(order).map(i64::from)),
        PoolKind::D9 => draws(budget, |roller| roller.d9().map(i64::from)),
    }
}

fn subtotals(pool: &Pool, budget: &mut Budget) -> Found<i64> {
    let (count, die) = (pool.batch.count, die(pool, budget)?);
    match (pool.kind, &pool.filter) {
        (PoolKind::Exploding, None) => {
            let (tops, others) = die.split(|&face| face == i64::from(pool.batch.sides));
            pool::with_rerolls(count, &tops, &others, budget)
        }
        (PoolKind::Exploding, Some(filter)) => {
            exploded_and_filtered(pool.batch, filter, die, budget)
        }
        (_, None) => pool::sum(count, &die, budget),
        (_, Some(filter)) => {
            let kept = filter.kept(count as usize);
            pool::sum_of_kept(kept.start as u32..kept.end as u32, count, &die, budget)
        }
    }
}

/// An exploded pool, sorted, is as many lesser dice as it began with, then a top face for each
/// explosion.
fn exploded_and_filtered(
    Batch { count, sides }: Batch,
    filter: &Filter,
    die: Distribution<i64>,
    budget: &mut Budget,
) -> Found<i64> {
    let (tops, others) =
        die.map(|face| i64::from(face == i64::from(sides))).split(|&tops| tops == 1);
    let lesser_die = Distribution::die(sides - 1, i64::from, budget)?;
    pool::with_rerolls(count, &tops, &others, budget)?.and_then(budget, |tops, budget| {
        let kept = filter.kept(count as usize + tops as usize);
        let lesser = count.min(kept.start as u32)..count.min(kept.end as u32);
        let from_tops = (kept.len() - lesser.len()) as i64 * i64::from(sides);
        Ok(pool::sum_of_kept(lesser, count, &lesser_die, budget)?.map(|sum| sum + from_tops))
    })
}
