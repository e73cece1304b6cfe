//! `KA7+2` and `KC7`: a d12 rolled under a target, for some degrees of success.

use num_integer::Integer;

use super::SIDES;
use crate::BigInt;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Rounding, evaluate};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{Page, say, words};

const GREAT_SUCCESS: Verdict = Verdict(words("大成功", "Great success"), Flags::CRITICAL);
const GREAT_FAILURE: Verdict = Verdict(words("大失敗", "Great failure"), Flags::FUMBLE);

struct Check {
    target: BigInt,
    /// What a success is worth.
    degrees: BigInt,
}

/// Whatever follows the target is a comment, and a target that is malformed is 0.
pub(super) fn parse(command: &str) -> Parsed {
    let Some((name @ ("KA" | "KC"), rest)) = command.split_at_checked(2) else { return Ok(None) };
    if !rest.starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(None);
    }
    let sum = rest.split(|sign| !matches!(sign, '0'..='9' | '+' | '-')).next().unwrap_or(rest);
    let target: BigInt = evaluate(sum, Rounding::Floor).unwrap_or_default();
    let degrees = if name == "KA" { target.div_floor(&10.into()) + 1 } else { 1.into() };
    matched(Check { target, degrees })
}

impl Rollable for Check {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let Self { target, degrees } = self;
        let roll = roller.single(SIDES)?;
        let verdict = match roll {
            12 => GREAT_FAILURE,
            11 => GREAT_SUCCESS,
            _ => Verdict::of(BigInt::from(roll) <= *target),
        };
        let tell = move |page: &mut Page| {
            write!(page, "(1D12<={target})");
            page.then().push(&roll.to_string()).then().say(verdict.0);
            match verdict {
                GREAT_SUCCESS => say!(
                    page,
                    "（成功度+{degrees}, 次の継続判定の目標値を10に変更）",
                    " (degree {degrees:+}; the next continuing check has target 10)"
                ),
                Verdict::SUCCESS => say!(page, "（成功度+{degrees}）", " (degree {degrees:+})"),
                _ => {}
            }
        };
        Ok(Outcome::new(tell).value(roll).verdict(verdict))
    }
}
