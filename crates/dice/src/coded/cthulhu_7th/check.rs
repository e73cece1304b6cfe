//! `CC`: a skill roll with bonus or penalty dice, and its levels of success.

use num_traits::Zero;
use winnow::combinator::{alt, opt, preceded};
use winnow::prelude::*;
use winnow::token::one_of;

use crate::coded::plain_d100::PlainD100;
use crate::coded::token::{integer, natural, saturate};
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::odds::{Budget, Found, Reading};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{Page, say, words};
use crate::{BigInt, Refusal};

const MOST_BONUS_DICE: u64 = 100;

/// Reads what follows `CC`.
pub(super) fn parse(text: &str) -> Parsed {
    let bonus = alt((preceded('+', natural), integer));
    let target = preceded("<=", (natural, opt(one_of(['R', 'H', 'E', 'C']))));
    let Ok((bonus, target)) = (opt(bonus), opt(target)).parse(text) else { return Ok(None) };
    let bonus = bonus.as_ref().map_or(0, saturate);
    let (skill, difficulty) = target.unwrap_or_default();
    if bonus == 0 && skill.is_zero() {
        return matched(PlainD100);
    }
    if bonus.unsigned_abs() > MOST_BONUS_DICE {
        return matched(Notice(|page: &mut Page| tell_bonus_limit(page, MOST_BONUS_DICE)));
    }
    let target = match difficulty {
        None if skill.is_zero() => None,
        Some(_) if skill.is_zero() => {
            let cause = words(
                "難易度には1以上の技能値が必要です",
                "a difficulty needs a skill of 1 or more",
            );
            return Err(cause.into());
        }
        Some('H') => Some(skill / 2),
        Some('E') => Some(skill / 5),
        Some('C') => Some(BigInt::ZERO),
        _ => Some(skill),
    };
    matched(SkillRoll { bonus: Bonus(bonus), target, has_difficulty: difficulty.is_some() })
}

pub(super) fn tell_bonus_limit(page: &mut Page, most: u64) {
    say!(
        page,
        "ボーナス・ペナルティダイスは-{most}から{most}までで指定してください。",
        "Bonus dice must be from -{most} to {most}."
    );
}

/// How well a roll did against a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Level {
    Fumble,
    Failure,
    Regular,
    Hard,
    Extreme,
    Critical,
}

impl Level {
    pub(super) fn of(roll: u32, skill: i64) -> Self {
        match i64::from(roll) {
            1 => Self::Critical,
            100 => Self::Fumble,
            96.. if skill < 50 => Self::Fumble,
            roll if roll <= skill / 5 => Self::Extreme,
            roll if roll <= skill / 2 => Self::Hard,
            roll if roll <= skill => Self::Regular,
            _ => Self::Failure,
        }
    }

    pub(super) fn verdict(self) -> Verdict {
        match self {
            Self::Fumble => Verdict(words("ファンブル", "Fumble"), Flags::FUMBLE),
            Self::Failure => Verdict::FAILURE,
            Self::Regular => Verdict(words("レギュラー成功", "Regular success"), Flags::SUCCESS),
            Self::Hard => Verdict(words("ハード成功", "Hard success"), Flags::SUCCESS),
            Self::Extreme => {
                Verdict(words("イクストリーム成功", "Extreme success"), Flags::SUCCESS)
            }
            Self::Critical => Verdict(words("クリティカル", "Critical"), Flags::CRITICAL),
        }
    }
}

/// A number of bonus dice, or below 0 of penalty dice.
#[derive(Clone, Copy)]
pub(crate) struct Bonus(pub(crate) i64);

impl Bonus {
    pub(crate) fn tens_dice(self) -> u64 {
        self.0.unsigned_abs() + 1
    }

    /// The reading that counts, and the reading of each tens die with the one units die.
    pub(super) fn roll(self, roller: &mut Roller) -> Result<(u32, Vec<u32>), Refusal> {
        let tens: Vec<_> =
            (0..self.tens_dice()).map(|_| roller.tens()).collect::<Result<_, _>>()?;
        let units = roller.single(10)? % 10;
        let readings: Vec<_> = tens.into_iter().map(|tens| reading(tens, units)).collect();
        let choose = if self.0 < 0 { u32::max } else { u32::min };
        Ok((readings.iter().copied().reduce(choose).unwrap_or_default(), readings))
    }

    pub(super) fn tell(self, page: &mut Page) {
        let count = self.0;
        say!(page, "ボーナス・ペナルティダイス[{count}]", "Bonus/penalty dice[{count}]");
    }
}

/// What a tens die (0 to 90) and a units die (0 to 9) show together.
pub(crate) fn reading(tens: u32, units: u32) -> u32 {
    if tens + units == 0 { 100 } else { tens + units }
}

pub(crate) struct SkillRoll {
    pub(crate) bonus: Bonus,
    /// Already reduced by the difficulty.
    target: Option<BigInt>,
    /// With a difficulty set, one level of success is as good as another.
    has_difficulty: bool,
}

impl SkillRoll {
    pub(crate) fn verdict(&self, roll: u32) -> Option<Verdict> {
        Some(match Level::of(roll, saturate(self.target.as_ref()?)) {
            Level::Regular | Level::Hard | Level::Extreme if self.has_difficulty => {
                Verdict::SUCCESS
            }
            level => level.verdict(),
        })
    }
}

impl Rollable for SkillRoll {
    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        Some(crate::coded::odds::cthulhu_7th(self, budget))
    }

    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (roll, readings) = self.bonus.roll(roller)?;
        let verdict = self.verdict(roll);
        let outcome = Outcome::new(move |page| {
            match &self.target {
                Some(target) => write!(page, "(1D100<={target}) "),
                None => write!(page, "(1D100) "),
            }
            self.bonus.tell(page);
            write!(page.then().list(&readings, ", ").then(), "{roll}");
            if let Some(verdict) = verdict {
                page.then().say(verdict.0);
            }
        });
        Ok(outcome.value(roll).verdict(verdict))
    }
}
