//! Odds of anything that rolls dice, by running it once for every way that they can fall.

use std::collections::BTreeMap;
use std::ops::Range;

use super::budget::{Budget, DRAW, ENTRY, room_for};
use super::denominator::Denominator;
use super::distribution::{Distribution, Found};
use super::{Fraction, OddsError};
use crate::roller::Roller;
use crate::{Refusal, RollError, Source};

/// In dice. Only one-sided dice can get this far without being cut off.
const LONGEST_RUN: usize = 1 << 16;
/// A run that stands for more orders of its pools than this is too likely to be cut off.
const MOST_ORDERS_CUT_OFF: u64 = 1 << 14;

/// Everything that some rules can come to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enumeration<K> {
    /// Each result with its chance, in ascending order.
    pub outcomes: Vec<(K, Fraction)>,
    /// The chance of the runs that were too unlikely to follow to their end.
    pub cut_off: Fraction,
}

/// Runs `play` once for every way that the dice it draws can fall. It must depend on those dice
/// alone.
///
/// A run that grows less likely than 1 in 2⁶⁴ is cut off: its source fails from then on, `play`
/// must return, and what it returns is ignored. The only error is [`OddsError::TooCostly`].
///
/// ```
/// use delvekit_dice::odds::{Budget, enumerate};
///
/// let doubles = enumerate(Budget::default(), |dice| dice.roll(6) == dice.roll(6))?;
/// assert_eq!(doubles.outcomes[1].1.to_string(), "1/6");
/// # Ok::<(), delvekit_dice::odds::OddsError>(())
/// ```
pub fn enumerate<K: Ord>(
    mut budget: Budget,
    mut play: impl FnMut(&mut dyn Source) -> K,
) -> Result<Enumeration<K>, OddsError> {
    let results = walk(Path::default(), &mut budget, |source| Ok(play(source)))?;
    Ok(Enumeration { cut_off: results.cut_off(), outcomes: results.into_chances() })
}

/// What `roll` comes to. If any fall of its dice is refused, so is the whole.
pub fn draws<K: Ord>(
    budget: &mut Budget,
    roll: impl Fn(&mut Roller) -> Result<K, Refusal>,
) -> Found<K> {
    walk(Path { skips_orders: true, ..Path::default() }, budget, |source| {
        Ok(roll(&mut Roller::new(source))?)
    })
}

/// As [`enumerate`], but the first run that fails ends it.
fn walk<K: Ord>(
    mut path: Path,
    budget: &mut Budget,
    mut play: impl FnMut(&mut dyn Source) -> Result<K, OddsError>,
) -> Found<K> {
    let mut denominators = BTreeMap::new();
    let mut runs: BTreeMap<(K, u64), u64> = BTreeMap::new();
    loop {
        let result = play(&mut path);
        budget.spend(1, path.drawn as u64 * DRAW + ENTRY + path.steps)?;
        let is_cut_too_soon = path.one_in.is_none() && path.orders > MOST_ORDERS_CUT_OFF;
        if path.drawn == LONGEST_RUN || is_cut_too_soon {
            return Err(OddsError::TooCostly);
        }
        if let Some(one_in) = path.one_in {
            denominators.entry(one_in).or_insert_with(|| path.denominator());
            *runs.entry((result?, one_in)).or_default() += path.orders;
            room_for(runs.len() as u64, 1)?;
        }
        if !path.advance() {
            break;
        }
    }
    let shared = denominators.values().fold(Denominator::one(), |all, one| all.shared_with(one));
    room_for(runs.len() as u64, shared.words())?;
    let ways = shared.value().clone();
    let weights = runs.into_iter().map(|((key, one_in), runs)| (key, &ways / one_in * runs));
    Ok(Distribution::new(shared, weights))
}

/// One branch of the tree of draws. It replays the faces that it has, then rolls ones.
struct Path {
    draws: Vec<Draw>,
    drawn: usize,
    /// The product of the sides drawn in this run, or nothing once it is cut off.
    one_in: Option<u64>,
    /// Whether the dice of a pool are drawn only in ascending order.
    skips_orders: bool,
    /// Where in `draws` the latest such pool is.
    pool: Range<usize>,
    /// How many runs this one then stands for. It is at most `one_in`.
    orders: u64,
    /// What the rules have charged in this run.
    steps: u64,
}

struct Draw {
    face: u32,
    sides: u32,
}

impl Default for Path {
    fn default() -> Self {
        Self {
            draws: Vec::new(),
            drawn: 0,
            one_in: Some(1),
            skips_orders: false,
            pool: 0..0,
            orders: 1,
            steps: 0,
        }
    }
}

impl Path {
    /// Turns to the next branch, like an odometer, unless this was the last.
    fn advance(&mut self) -> bool {
        self.draws.truncate(self.drawn);
        (self.drawn, self.one_in) = (0, Some(1));
        (self.pool, self.orders, self.steps) = (0..0, 1, 0);
        while self.draws.pop_if(|last| last.face == last.sides).is_some() {}
        self.draws.last_mut().map(|last| last.face += 1).is_some()
    }

    fn denominator(&self) -> Denominator {
        let dice = self.draws.iter().take(self.drawn).map(|draw| Denominator::of(draw.sides));
        dice.fold(Denominator::one(), |all, die| all.times(&die))
    }
}

impl Source for Path {
    fn roll(&mut self, sides: u32) -> Result<u32, RollError> {
        let sides = sides.max(1);
        self.one_in = self.one_in.and_then(|one_in| one_in.checked_mul(sides.into()));
        if self.one_in.is_none() || self.drawn == LONGEST_RUN {
            return Err(RollError::RanOut);
        }
        let start = if self.pool.contains(&self.drawn) { self.pool.start } else { self.drawn };
        if self.drawn == self.draws.len() {
            let face = self.draws[start..].last().map_or(1, |last| last.face);
            self.draws.push(Draw { face, sides });
        }
        let (face, pool) = (self.draws[self.drawn].face, &self.draws[start..=self.drawn]);
        if pool.len() > 1 {
            let alike = pool.iter().filter(|draw| draw.face == face).count() as u128;
            self.orders = (u128::from(self.orders) * pool.len() as u128 / alike) as u64;
        }
        self.drawn += 1;
        Ok(face)
    }

    fn expect_pool(&mut self, count: u32) {
        if self.skips_orders {
            self.pool = self.drawn..self.drawn.saturating_add(count as usize);
        }
    }

    fn charge(&mut self, steps: u64) {
        self.steps += steps;
    }
}
