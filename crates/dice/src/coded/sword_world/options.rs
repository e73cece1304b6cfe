//! Reading a rating roll: `[H|OH|DB] K key`, and then options in any order.

use std::collections::BTreeMap;

use num_traits::Zero;

use super::SwordWorld::{self, Second, TwoPointFive};
use super::figures::HIGHEST_KEY;
use super::rating::{FirstRoll, Rating, Scale, Throw};
use super::{LOWEST_CRITICAL, NO_CRITICAL, tell_lowest_critical};
use crate::coded::token::clamped;
use crate::command::{Notice, Parsed, matched};
use crate::notation::{Cursor, Fault, Rounding};
use crate::words::{Page, say};
use crate::{BigInt, Refusal};

const USUAL_CRITICAL: u32 = 10;

const SCALES: [(&str, Scale); 3] =
    [("H", Scale::Half), ("OH", Scale::OneAndAHalf), ("DB", Scale::Double)];

type MakeFirstRoll = fn(i64) -> FirstRoll;

/// The options as they were written.
#[derive(Default)]
struct Options {
    key: BigInt,
    leading_scale: Option<Scale>,
    /// Each with what is added after it.
    scales: BTreeMap<Scale, BigInt>,
    modifier: Option<BigInt>,
    critical: Option<BigInt>,
    first_roll: Option<(MakeFirstRoll, BigInt)>,
    key_rise: Option<BigInt>,
    throw: Option<Throw>,
    shift: Option<BigInt>,
    critical_bonus: Option<BigInt>,
    zero_up_to: Option<BigInt>,
}

pub(super) fn parse(command: &str, edition: SwordWorld) -> Parsed {
    let cursor = Cursor::new(command, Rounding::Ceiling).without_rounding_suffixes();
    let Some(options) = Fault::unless_invalid(cursor.read(|at| Options::read(at, edition)))? else {
        return Ok(None);
    };
    if options.key > HIGHEST_KEY.into() {
        return matched(Notice(|page: &mut Page| {
            say!(page, "キーナンバーの上限は{HIGHEST_KEY}です", "The key is at most {HIGHEST_KEY}");
        }));
    }
    let lowest = options.lowest_critical();
    if options.critical() < lowest {
        return matched(Notice(move |page: &mut Page| tell_lowest_critical(page, lowest)));
    }
    matched(options.into_rating()?)
}

impl Options {
    fn read(at: &mut Cursor, edition: SwordWorld) -> Option<Self> {
        let leading_scale = at.one_of(if edition >= TwoPointFive { &SCALES } else { &SCALES[..1] });
        at.expect("K")?;
        let mut options = Self { key: at.digits()?, leading_scale, ..Self::default() };
        while !at.rest().is_empty() {
            options.read_one(at, edition)?;
        }
        Some(options)
    }

    fn read_one(&mut self, at: &mut Cursor, edition: SwordWorld) -> Option<()> {
        let mut starts = |token, since| edition >= since && at.eat(token);
        if starts("R", Second) {
            once(&mut self.key_rise, at.unary()?)
        } else if starts("GF", Second) {
            once(&mut self.throw, Throw::Doubled)
        } else if starts("SF", Second) {
            once(&mut self.throw, Throw::Fixed(clamped(&at.digits()?, 1..=6)))
        } else if starts("TF", Second) {
            once(&mut self.throw, Throw::FixedAtFirst(clamped(&at.digits()?, 1..=6)))
        } else if starts("#", TwoPointFive) {
            once(&mut self.shift, at.unary()?)
        } else if starts("AD", TwoPointFive) {
            once(&mut self.critical_bonus, at.unary()?)
        } else if starts("SZ", TwoPointFive) {
            self.zero_up_to = Some(at.digits()?);
            Some(())
        } else if starts("$~+", TwoPointFive) {
            once(&mut self.first_roll, (FirstRoll::ShiftedUpToTen, at.digits()?))
        } else {
            self.read_one_of_any_edition(at)
        }
    }

    fn read_one_of_any_edition(&mut self, at: &mut Cursor) -> Option<()> {
        if let Some(sign) = at.one_of(&[("$+", 1), ("$-", -1)]) {
            once(&mut self.first_roll, (FirstRoll::Shifted, at.digits()? * sign))
        } else if at.eat("$") {
            once(&mut self.first_roll, (FirstRoll::Replaced, at.digits()?))
        } else if at.eat("@") {
            once(&mut self.critical, at.unary()?)
        } else if at.eat("[") {
            once(&mut self.critical, at.unary()?).and(at.expect("]"))
        } else if let Some(scale) = at.one_of(&SCALES) {
            let is_new = self.scales.insert(scale, at.unary().unwrap_or_default()).is_none();
            (is_new && self.leading_scale.is_none_or(|leading| leading == scale)).then_some(())
        } else {
            once(&mut self.modifier, at.modifier()?)
        }
    }

    fn scale(&self) -> Option<Scale> {
        self.leading_scale.or(self.scales.keys().next().copied())
    }

    fn critical(&self) -> u32 {
        match (&self.critical, self.scale()) {
            (Some(critical), _) => clamped(critical, 0..=NO_CRITICAL),
            (None, Some(Scale::Half | Scale::OneAndAHalf)) => NO_CRITICAL,
            (None, _) => USUAL_CRITICAL,
        }
    }

    /// With any lower, every round would be critical.
    fn lowest_critical(&self) -> u32 {
        match self.throw {
            Some(Throw::Fixed(face @ 2..)) => {
                let lowest_roll = self.shift.clone().unwrap_or_default() + face + 1;
                clamped(&(lowest_roll + 1), LOWEST_CRITICAL..=NO_CRITICAL)
            }
            _ => LOWEST_CRITICAL,
        }
    }

    fn into_rating(mut self) -> Result<Rating, Refusal> {
        let small = |number: Option<BigInt>| {
            i64::try_from(number.unwrap_or_default()).map_err(|_| Refusal::too_large())
        };
        Ok(Rating {
            key: clamped(&self.key, 0..=HIGHEST_KEY),
            critical: self.critical(),
            scale: self.scale(),
            after_scale: self.scales.pop_first().map(|(_, after)| after).unwrap_or_default(),
            modifier: self.modifier.unwrap_or_default(),
            throw: self.throw.unwrap_or(Throw::TwoDice),
            first_roll: match self.first_roll {
                Some((make, number)) if !number.is_zero() => make(small(Some(number))?),
                _ => FirstRoll::AsRolled,
            },
            shift: small(self.shift)?,
            key_rise: small(self.key_rise)?,
            critical_bonus: self.critical_bonus.unwrap_or_default(),
            zero_up_to: small(self.zero_up_to)?,
        })
    }
}

/// Nothing, if the option was given before.
fn once<T>(option: &mut Option<T>, value: T) -> Option<()> {
    option.replace(value).is_none().then_some(())
}
