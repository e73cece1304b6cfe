//! Odds of a berserk roll. Every throw adds to the total, so the chance that some throws come to a
//! total follows from the chances of lower ones.
//!
//! Exact fractions would grow to thousands of digits. Each chance is rounded down to a multiple of
//! 2⁻⁶³, and what that loses is a part of the cut-off.

use std::collections::BTreeMap;

use super::{Berserk, Sequel};
use crate::odds::{Budget, Denominator, Distribution, Found, OddsError, Reading, draws};

const BITS: u32 = 63;
const CERTAIN: u64 = 1 << BITS;
/// A larger throw has more falls than can be counted.
const MOST_DICE: u32 = 20;

/// The dice of each throw that is still to come, in ascending order.
type Waiting = Vec<u32>;

/// How the total of something is made of the totals of other things, which are given by place.
enum Recipe {
    /// No throws, which come to 0.
    Nothing,
    /// Two things added up.
    Both(usize, usize),
    /// For each fall of a throw: its sum, its chance, and what it earns.
    Throw(Vec<(usize, u64, usize)>),
}

struct Book<'a> {
    command: &'a Berserk,
    places: BTreeMap<Waiting, usize>,
    recipes: Vec<Recipe>,
    /// Throws of more dice than this are too rare to follow.
    largest: u32,
}

impl Book<'_> {
    fn place(&mut self, waiting: &[u32], budget: &mut Budget) -> Result<usize, OddsError> {
        if let Some(&place) = self.places.get(waiting) {
            return Ok(place);
        }
        let place = self.recipes.len();
        self.places.insert(waiting.to_vec(), place);
        self.recipes.push(Recipe::Nothing);
        self.recipes[place] = match *waiting {
            [] => Recipe::Nothing,
            [count] => self.throw(count, false, budget)?,
            [ref others @ .., last] => {
                Recipe::Both(self.place(others, budget)?, self.place(&[last], budget)?)
            }
        };
        Ok(place)
    }

    fn throw(
        &mut self,
        count: u32,
        is_first: bool,
        budget: &mut Budget,
    ) -> Result<Recipe, OddsError> {
        let falls = draws(budget, |roller| {
            let mut faces = roller.pool(count, 6)?;
            faces.sort_unstable();
            let Sequel { mut throws, turned } = self.command.sequel(&faces, is_first);
            throws.sort_unstable();
            Ok((faces.iter().sum::<u32>() - turned.map_or(0, |(from, to)| from - to), throws))
        })?;
        let mut ways = Vec::new();
        for ((sum, earned), weight) in falls.weights {
            if earned.last() <= Some(&self.largest) {
                let chance = u64::try_from((weight << BITS) / falls.denominator.value());
                ways.push((sum as usize, chance.unwrap_or(CERTAIN), self.place(&earned, budget)?));
            }
        }
        Ok(Recipe::Throw(ways))
    }
}

impl Recipe {
    /// The chance of `total`, from those of the lower totals of everything, and the steps it took.
    fn chance(&self, total: usize, known: &[Vec<u64>]) -> (u64, usize) {
        let times = |one: u64, other: u64| u128::from(one) * u128::from(other);
        let (scaled, steps) = match self {
            Self::Nothing => return (if total == 0 { CERTAIN } else { 0 }, 1),
            // Neither comes to 0, so neither comes to `total`.
            &Self::Both(one, other) => {
                let pairs = known[one].iter().skip(1).zip(known[other].iter().rev());
                (pairs.map(|(&one, &other)| times(one, other)).sum::<u128>(), total)
            }
            Self::Throw(ways) => {
                let possible = ways.iter().filter(|(sum, ..)| *sum <= total);
                let each = possible
                    .map(|&(sum, chance, earned)| times(chance, known[earned][total - sum]));
                (each.sum(), ways.len())
            }
        };
        ((scaled >> BITS) as u64, steps)
    }
}

pub(super) fn readings(command: &Berserk, budget: &mut Budget) -> Found<Reading> {
    if command.count > MOST_DICE {
        return Err(OddsError::TooCostly);
    }
    let largest = (command.count + 2).max(10);
    let mut book = Book { command, places: BTreeMap::new(), recipes: Vec::new(), largest };
    let first = book.throw(command.count, true, budget)?;
    let mut known = vec![Vec::new(); book.recipes.len()];
    let (mut chances, mut so_far) = (Vec::new(), 0);
    // Past the middle, the chances only fall.
    while so_far < CERTAIN / 2 || chances.last() != Some(&0) {
        let total = chances.len();
        let next = Vec::from_iter(book.recipes.iter().map(|it| it.chance(total, &known)));
        let (chance, _) = first.chance(total, &known);
        for (known, (chance, steps)) in known.iter_mut().zip(next) {
            budget.spend(steps as u64, 4)?;
            known.push(chance);
        }
        chances.push(chance);
        so_far += chance;
    }
    let weights = (0_i64..).zip(chances.into_iter().map(Into::into));
    let totals = Distribution::new(Denominator::of(2).pow(BITS)?, weights);
    Ok(totals.plus(&command.modifier)?.map(Reading::number))
}
