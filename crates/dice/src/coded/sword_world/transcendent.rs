//! `2D6@10+15>=30`: a check that adds another 2D6 for as long as they reach a critical value.

use super::{LOWEST_CRITICAL, NO_CRITICAL, automatic, tell_lowest_critical};
use crate::BigInt;
use crate::coded::token::clamped;
use crate::coded::two_d6::TwoD6;
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::notation::{Comparison, Condition, Rounding, Syntax};
use crate::odds::{Budget, Found, Reading};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{Page, Signed, words};

const SYNTAX: Syntax = Syntax::new(&["2D6"], Rounding::Ceiling)
    .critical()
    .comparisons(&[Comparison::AtLeast, Comparison::Above]);

const SUPER_SUCCESS: Verdict = Verdict(words("超成功", "Super success"), Flags::SUCCESS);
const SUPER_SUCCESS_FROM: u32 = 41;

#[derive(Clone, Debug)]
pub(crate) struct Transcendent {
    /// From 3 to 13, which no pair reaches.
    pub(crate) critical: u32,
    pub(crate) modifier: BigInt,
    pub(crate) condition: Option<Condition>,
    echo: String,
}

pub(super) fn parse(command: &str) -> Parsed {
    let after_mark = command.strip_prefix("2D6@").unwrap_or_default();
    if !after_mark.starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(None);
    }
    let Some(parts) = SYNTAX.parse(command)? else { return Ok(None) };
    let echo = format!("({})", parts.echo("2D6"));
    let critical = clamped(&parts.critical.unwrap_or_default(), 0..=NO_CRITICAL);
    if critical < LOWEST_CRITICAL {
        return matched(Notice(move |page: &mut Page| {
            tell_lowest_critical(page.push(&echo).then(), LOWEST_CRITICAL);
        }));
    }
    matched(Transcendent { critical, modifier: parts.modifier, condition: parts.condition, echo })
}

impl Transcendent {
    /// The result, from the sum of all the dice.
    pub(crate) fn total(&self, sum: u32) -> BigInt {
        &self.modifier + sum
    }

    /// From the sums of the first pair and of all the dice.
    pub(crate) fn verdict(&self, first: u32, sum: u32) -> Option<Verdict> {
        let total = self.total(sum);
        let passed = self.condition.as_ref()?.holds(total.clone());
        let is_super = passed && first >= self.critical && total >= SUPER_SUCCESS_FROM.into();
        automatic(first).or(Some(if is_super { SUPER_SUCCESS } else { Verdict::of(passed) }))
    }
}

impl Rollable for Transcendent {
    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        Some(crate::coded::odds::transcendent(self, budget))
    }

    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let first = TwoD6::roll(roller)?;
        let mut pairs = vec![first];
        while pairs.last().is_some_and(|pair| pair.sum() >= self.critical) {
            pairs.push(TwoD6::roll(roller)?);
        }
        let sum = pairs.iter().map(|pair| pair.sum()).sum();
        let verdict = self.verdict(first.sum(), sum);
        let tell = move |page: &mut Page| {
            write!(page.push(&self.echo).then(), "{sum}[");
            write!(page.list(&pairs, "]["), "]{}", Signed(self.modifier.clone()));
            write!(page.then(), "{}", self.total(sum));
            if let Some(Verdict(verdict, _)) = verdict {
                page.then().say(verdict);
            }
        };
        Ok(Outcome::new(tell).value(self.total(sum)).verdict(verdict))
    }
}
