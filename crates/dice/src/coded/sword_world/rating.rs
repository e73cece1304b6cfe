//! The rating roll, `K20+5@9`: 2D6 on a row of the rating table, and again on a critical.

use num_traits::Zero;

use super::{AUTOMATIC_FAILURE, NO_CRITICAL, figures};
use crate::coded::two_d6::TwoD6;
use crate::command::{Rollable, Rolled};
use crate::odds::{Budget, Found, Reading};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{Page, Signed, say};
use crate::{BigInt, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct Rating {
    pub(crate) key: u32,
    /// A round of at least this earns another.
    pub(crate) critical: u32,
    pub(crate) modifier: BigInt,
    pub(crate) throw: Throw,
    pub(crate) first_roll: FirstRoll,
    /// `#`: added to the roll of every round.
    pub(crate) shift: i64,
    /// `R`: added to the key with each critical.
    pub(crate) key_rise: i64,
    /// `AD`: added to the total with each critical.
    pub(crate) critical_bonus: BigInt,
    /// `SZ`: rolls up to this rate 0.
    pub(crate) zero_up_to: i64,
    pub(crate) scale: Option<Scale>,
    pub(crate) after_scale: BigInt,
}

/// How a round comes by its two faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Throw {
    TwoDice,
    /// `GF`: one die, counted twice.
    Doubled,
    /// `SF`: one die beside a fixed face.
    Fixed(u32),
    /// `TF`: the same, in the first round only.
    FixedAtFirst(u32),
}

/// What `$` does to the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstRoll {
    AsRolled,
    Replaced(i64),
    Shifted(i64),
    ShiftedUpToTen(i64),
}

/// Where several are given, the first in this order holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scale {
    Half,
    OneAndAHalf,
    Double,
}

/// One look at the table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) faces: TwoD6,
    /// The column, after every shift.
    pub(crate) roll: u32,
    /// Absent for a roll of 2, which the table marks `**`.
    pub(crate) rating: Option<u32>,
}

impl Throw {
    /// The faces of round `index`, counted from 0.
    pub(crate) fn draw(self, index: u32, roller: &mut Roller) -> Result<TwoD6, Refusal> {
        let first = roller.single(6)?;
        let second = match self {
            Self::Doubled => first,
            Self::Fixed(face) => face,
            Self::FixedAtFirst(face) if index == 0 => face,
            Self::TwoDice | Self::FixedAtFirst(_) => roller.single(6)?,
        };
        Ok(TwoD6(first, second))
    }
}

impl Scale {
    /// Halves round up.
    fn apply(self, amount: BigInt) -> BigInt {
        let halves = match self {
            Self::Half => 1,
            Self::OneAndAHalf => 3,
            Self::Double => 4,
        };
        num_integer::Integer::div_ceil(&(amount * halves), &BigInt::from(2))
    }

    fn sign(self) -> &'static str {
        match self {
            Self::Half => "/2",
            Self::OneAndAHalf => "*1.5",
            Self::Double => "*2",
        }
    }
}

impl Rating {
    /// What `faces` come to in round `index`, counted from 0.
    pub(crate) fn round(&self, index: u32, faces: TwoD6) -> Round {
        let sum = i64::from(faces.sum());
        let (natural, first_shift) = match self.first_roll {
            FirstRoll::Replaced(roll) if index == 0 => (roll, 0),
            FirstRoll::Shifted(shift) if index == 0 => (sum, shift),
            FirstRoll::ShiftedUpToTen(shift) if index == 0 && sum <= 10 => (sum, shift),
            _ => (sum, 0),
        };
        if natural <= 2 {
            return Round { faces, roll: natural as u32, rating: None };
        }
        let roll = match natural.saturating_add(first_shift) {
            2 => 2,
            roll => roll.saturating_add(self.shift).clamp(2, 12) as u32,
        };
        let rating = match i64::from(roll) <= self.zero_up_to {
            true => 0,
            false => figures::look_up(self.key_in(index), roll),
        };
        Round { faces, roll, rating: (roll > 2).then_some(rating) }
    }

    fn key_in(&self, index: u32) -> u32 {
        let key = self.key_rise.saturating_mul(index.into()).saturating_add(self.key.into());
        key.clamp(0, figures::HIGHEST_KEY.into()) as u32
    }

    pub(crate) fn is_critical(&self, round: &Round) -> bool {
        round.roll >= self.critical
    }

    /// The result, from the sum of the rounds' ratings.
    pub(crate) fn total(&self, ratings: u32, criticals: u32) -> BigInt {
        let amount = &self.modifier + ratings + &self.critical_bonus * criticals;
        match self.scale {
            Some(scale) => scale.apply(amount) + &self.after_scale,
            None => amount,
        }
    }

    /// The outcome of a roll whose first round has no rating. It is a fumble, but no failure.
    pub(crate) const FUMBLE: Verdict =
        Verdict(AUTOMATIC_FAILURE.0, Flags::new(false, false, false, true));

    /// A rating roll is no check, so a critical is no success.
    pub(crate) fn flags(criticals: u32) -> Flags {
        Flags::new(false, false, criticals > 0, false)
    }
}

impl Rollable for Rating {
    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        Some(crate::coded::odds::rating(self, budget))
    }

    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (mut rounds, mut criticals) = (Vec::new(), 0);
        loop {
            let round = self.round(criticals, self.throw.draw(criticals, roller)?);
            rounds.push(round);
            if !self.is_critical(&round) {
                break;
            }
            criticals += 1;
        }
        if let [Round { rating: None, .. }] = rounds[..] {
            let tell = move |page: &mut Page| {
                self.tell_rolls(&rounds, page);
                page.push("**").then().say(Self::FUMBLE.0);
            };
            return Ok(Outcome::new(tell).value(0).verdict(Self::FUMBLE));
        }
        let ratings = rounds.iter().filter_map(|round| round.rating).sum();
        let tell = move |page: &mut Page| {
            self.tell_rolls(&rounds, page);
            self.tell_working(&rounds, criticals, page);
            write!(page, "{}", self.total(ratings, criticals));
        };
        Ok(Outcome::new(tell).value(self.total(ratings, criticals)).flags(Self::flags(criticals)))
    }
}

impl Rating {
    fn echo(&self, page: &mut Page) {
        write!(page, "KeyNo.{}", self.key);
        if self.critical < NO_CRITICAL {
            write!(page, "c[{}]", self.critical);
        }
        match self.first_roll {
            FirstRoll::AsRolled => {}
            FirstRoll::Replaced(roll) => write!(page, "m[{roll}]"),
            FirstRoll::Shifted(shift) => write!(page, "m[{shift:+}]"),
            FirstRoll::ShiftedUpToTen(shift) => write!(page, "m[~{shift:+}]"),
        }
        if self.key_rise != 0 {
            write!(page, "r[{}]", self.key_rise);
        }
        if !self.critical_bonus.is_zero() {
            write!(page, "ad[{}]", self.critical_bonus);
        }
        match self.throw {
            Throw::TwoDice => {}
            Throw::Doubled => write!(page, "gf"),
            Throw::Fixed(face) => write!(page, "sf[{face}]"),
            Throw::FixedAtFirst(face) => write!(page, "tf[{face}]"),
        }
        if self.zero_up_to != 0 {
            write!(page, "sz[{}]", self.zero_up_to);
        }
        if self.shift != 0 {
            write!(page, "a[{:+}]", self.shift);
        }
        write!(page, "{}", Signed(self.modifier.clone()));
    }

    fn tell_rolls(&self, rounds: &[Round], page: &mut Page) {
        self.echo(page);
        let faces = rounds.iter().map(|round| round.faces);
        page.then().push("2D:[").list(faces, " ").push("]=");
        page.list(rounds.iter().map(|round| round.roll), ",").then();
    }

    fn tell_working(&self, rounds: &[Round], criticals: u32, page: &mut Page) {
        let is_sum = criticals > 0 || !self.modifier.is_zero();
        if !is_sum && self.scale.is_none() {
            return;
        }
        let (open, close) = if is_sum && self.scale.is_some() { ("(", ")") } else { ("", "") };
        let shown = |round: &Round| round.rating.map_or("**".into(), |rating| rating.to_string());
        page.push(open).list(rounds.iter().map(shown), ",");
        write!(page, "{}", Signed(self.modifier.clone()));
        if criticals > 0 && !self.critical_bonus.is_zero() {
            write!(page, "+{}*{criticals}", self.critical_bonus);
        }
        if let Some(scale) = self.scale {
            write!(page, "{close}{}{}", scale.sign(), Signed(self.after_scale.clone()));
        }
        page.then();
        if criticals > 0 {
            say!(page, "{criticals}回転", "Critical x{criticals}");
            page.then();
        }
    }
}
