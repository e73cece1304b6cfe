//! Sums of many equal dice.

use std::ops::Range;

use num_bigint::BigUint;
use num_traits::One;

use super::OddsError;
use super::budget::{Budget, ENTRY, room_for, room_to_draw};
use super::distribution::{Distribution, Found, is_negligible};
use super::polynomial::{Faces, Polynomial};

/// The sum of `count` rolls of `die`.
pub fn sum(count: u32, die: &Distribution<i64>, budget: &mut Budget) -> Found<i64> {
    add_to(&Distribution::certain(0), count, die, budget)
}

/// The sum of `start` and `count` rolls of `die`. The work grows with the span of `start`.
pub fn add_to(
    start: &Distribution<i64>,
    count: u32,
    die: &Distribution<i64>,
    budget: &mut Budget,
) -> Found<i64> {
    let denominator = die.denominator.pow(count)?.times(&start.denominator);
    let faces = Faces::new(scores_from(least(die), die));
    let sums = Polynomial::new(scores_from(least(start), start));
    let sums = sums.times_many(count, &faces, denominator.words(), budget)?;
    sums.over(denominator, least(start) + least(die) * i64::from(count), budget)
}

/// The sum of the dice at the places `kept`, of `count` rolls of `die` in ascending order. The
/// places reach to one end or the other.
pub fn sum_of_kept(
    kept: Range<u32>,
    count: u32,
    die: &Distribution<i64>,
    budget: &mut Budget,
) -> Found<i64> {
    match kept.len() as u32 {
        0 => Ok(Distribution::certain(0)),
        all if all == count => sum(count, die, budget),
        1 if kept.end == count => maximum(count, die, budget),
        some if kept.end == count => highest(some, count, die, budget),
        some => Ok(highest(some, count, &die.clone().map(|face| -face), budget)?.map(|sum| -sum)),
    }
}

/// The highest of one or more rolls of `die`: at most some face exactly when every roll is.
pub fn maximum(count: u32, die: &Distribution<i64>, budget: &mut Budget) -> Found<i64> {
    let denominator = die.denominator.pow(count)?;
    room_for(die.len(), denominator.words())?;
    budget.spend(die.len(), 4 * ENTRY + denominator.words().pow(2))?;
    let (mut one_at_most, mut all_below) = (BigUint::ZERO, BigUint::ZERO);
    let weights = die.weights.iter().map(|(&face, weight)| {
        one_at_most += weight;
        let exactly = one_at_most.pow(count) - &all_below;
        all_below += &exactly;
        (face, exactly)
    });
    Ok(Distribution::new(denominator, weights))
}

/// The sum of the `kept` highest of `count` rolls of `die`.
///
/// Every roll has a lowest kept face. Given that face and how many dice are over it, those dice
/// are free, and the others only need counting.
fn highest(kept: u32, count: u32, die: &Distribution<i64>, budget: &mut Budget) -> Found<i64> {
    let denominator = die.denominator.pow(count)?;
    let (lowest, words) = (least(die), denominator.words());
    let faces = Faces::new(scores_from(lowest, die));
    let terms = u64::from(kept) * faces.highest() as u64;
    room_for(terms, words)?;
    // Averaged over the faces and the dice, a polynomial has a quarter of the most terms.
    let per_die = terms / 4 * u64::from(kept - 1) / u64::from(kept);
    let per_face = (per_die + 1).saturating_mul(faces.steps(words)) + 8 * (ENTRY + words * words);
    budget.spend(die.len() * u64::from(kept), per_face)?;

    let (mut sums, mut below) = (Polynomial::default(), BigUint::ZERO);
    for (face, level) in scores_from(lowest, die) {
        let (above, mut excess) = (faces.above(face), None::<Polynomial>);
        // Horner's rule, from the most dice over the face to none.
        for ways in ways_to_fill(kept, count, &level, &below) {
            let mut next = excess.map(|excess| excess.times(&above)).unwrap_or_default();
            next.add(&Polynomial::constant(ways), 0);
            excess = Some(next);
        }
        sums.add(&excess.unwrap_or_default(), face * kept as usize);
        below += level;
    }
    sums.over(denominator, lowest * i64::from(kept), budget)
}

/// For `kept - 1` dice over some face, then one fewer and so on: the ways to choose those dice,
/// and for the rest to fall so that only dropped ones are under it. The face has the weight
/// `level`, and all lower faces `below`.
fn ways_to_fill(kept: u32, count: u32, level: &BigUint, below: &BigUint) -> Vec<BigUint> {
    let (dropped, at_most) = (count - kept, level + below);
    let mut falls = at_most.pow(dropped);
    // The falls in which every dropped die is under the face, and so is the next die.
    let mut spoiled = below.pow(dropped + 1);
    let mut choices = num_integer::binomial(BigUint::from(count), BigUint::from(dropped));
    let one_more_die = |rest: u32| {
        falls = &falls * &at_most - &spoiled;
        spoiled = &spoiled * level * rest / (rest - dropped);
        choices = &choices * (count - rest + 1) / rest;
        &choices * &falls
    };
    (dropped + 1..=count).map(one_more_die).collect()
}

/// The sum of `count` dice and all their rerolls. `again` and `last` share one die between them:
/// the scores of the faces that earn another roll, and of those that do not. None is negative.
///
/// However the rerolls fall among the dice, exactly `count` rolls are last ones.
pub fn with_rerolls(
    count: u32,
    again: &Distribution<i64>,
    last: &Distribution<i64>,
    budget: &mut Budget,
) -> Found<i64> {
    let die = &last.denominator;
    let (again, last) = (Faces::new(scores_from(0, again)), Faces::new(scores_from(0, last)));
    let orders = orders_of_rerolls(count, &again.weight(), die.value(), budget)?;
    let most = orders.len() as u32 - 1;
    let denominator = die.pow(count + most)?;
    let (mut sums, mut unrolled) = (Polynomial::default(), BigUint::one());
    for orders in orders.into_iter().rev() {
        sums = sums.times_many(1, &again, denominator.words(), budget)?;
        sums.add(&Polynomial::constant(orders * &unrolled), 0);
        unrolled *= die.value();
    }
    sums.times_many(count, &last, denominator.words(), budget)?.over(denominator, 0, budget)
}

/// The ways to share 0 rerolls among `count` dice, then 1 and so on, until more are negligible.
fn orders_of_rerolls(
    count: u32,
    again: &BigUint,
    sides: &BigUint,
    budget: &mut Budget,
) -> Result<Vec<BigUint>, OddsError> {
    let (mut all, mut endings) = (sides.pow(count), (sides - again).pow(count));
    let (mut left, mut latest) = (&all - &endings, BigUint::one());
    let mut orders = vec![latest.clone()];
    while !is_negligible(&left, &all) {
        let rerolls = orders.len() as u32;
        room_to_draw(count + rerolls)?;
        budget.spend(latest.bits() / 64 + 8, all.bits() / 64 + ENTRY)?;
        latest = latest * (count + rerolls - 1) / rerolls;
        endings *= again;
        all *= sides;
        left = left * sides - &latest * &endings;
        orders.push(latest.clone());
    }
    Ok(orders)
}

fn least(die: &Distribution<i64>) -> i64 {
    die.weights.keys().next().copied().unwrap_or(0)
}

fn scores_from(origin: i64, die: &Distribution<i64>) -> impl Iterator<Item = (usize, BigUint)> {
    die.weights.iter().map(move |(face, weight)| (face.abs_diff(origin) as usize, weight.clone()))
}
