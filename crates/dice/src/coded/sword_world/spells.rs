//! The rolls of two classes of 2.5: the druid's damage and the bibliomancer's check.

use super::automatic;
use crate::BigInt;
use crate::coded::two_d6::TwoD6;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Comparison, Condition, Parts, Rounding, Syntax};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{Page, Signed, words};

const DRUID: Syntax = Syntax::new(&["DRU[{},{},{}]"], Rounding::Ceiling);
const BIBLIOMANCY: Syntax = Syntax::new(&["BIB[{}]"], Rounding::Ceiling);

const SPECIAL_FAILURE: Verdict = Verdict(words("特殊失敗", "Special failure"), Flags::FUMBLE);

struct Druid {
    /// For a low, a middling and a high roll.
    powers: [BigInt; 3],
    modifier: BigInt,
    echo: String,
}

struct Bibliomancy {
    /// The roll that is a special failure.
    taboo: BigInt,
    modifier: BigInt,
    condition: Option<Condition>,
    echo: String,
}

pub(super) fn parse_druid(command: &str) -> Parsed {
    let Some(parts) = DRUID.parse(command)? else { return Ok(None) };
    // A comparison means nothing here, and is dropped.
    let parts = Parts { condition: None, ..parts };
    let Some((powers, echo)) = bracketed(&parts, "Dru") else { return Ok(None) };
    matched(Druid { powers, modifier: parts.modifier, echo })
}

pub(super) fn parse_bibliomancy(command: &str) -> Parsed {
    let Some(parts) = BIBLIOMANCY.parse(command)? else { return Ok(None) };
    let Some(([taboo], echo)) = bracketed(&parts, "Bib") else { return Ok(None) };
    matched(Bibliomancy { taboo, modifier: parts.modifier, condition: parts.condition, echo })
}

/// The numbers in the name's brackets, and an echo under `title` that keeps them as typed.
fn bracketed<const N: usize>(parts: &Parts, title: &str) -> Option<([BigInt; N], String)> {
    let inside = parts.name.strip_suffix(']')?.split_once('[')?.1;
    let numbers: Vec<BigInt> = inside.split(',').flat_map(str::parse).collect();
    Some((numbers.try_into().ok()?, parts.echo(&format!("{title}[{inside}]"))))
}

impl Rollable for Druid {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let dice = TwoD6::roll(roller)?;
        let power = match dice.sum() {
            ..=6 => &self.powers[0],
            7..=9 => &self.powers[1],
            10.. => &self.powers[2],
        };
        let tell = move |page: &mut Page| {
            write!(page, "({})", self.echo);
            write!(page.then(), "2D[{dice}]={}", dice.sum());
            write!(page.then(), "{power}{}", Signed(self.modifier.clone()));
            write!(page.then(), "{}", power + &self.modifier);
        };
        Ok(Outcome::new(tell).value(power + &self.modifier))
    }
}

impl Bibliomancy {
    fn verdict(&self, natural: u32) -> Option<Verdict> {
        if self.taboo == natural.into() {
            return Some(SPECIAL_FAILURE);
        }
        let goal = self.condition.as_ref().filter(|goal| goal.comparison == Comparison::AtLeast);
        automatic(natural).or(goal.map(|goal| Verdict::of(goal.holds(&self.modifier + natural))))
    }
}

impl Rollable for Bibliomancy {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let dice = TwoD6::roll(roller)?;
        let (natural, verdict) = (dice.sum(), self.verdict(dice.sum()));
        let tell = move |page: &mut Page| {
            write!(page, "({})", self.echo);
            write!(page.then(), "{natural}[{dice}]{}", Signed(self.modifier.clone()));
            write!(page.then(), "{}", &self.modifier + natural);
            if let Some(Verdict(verdict, _)) = verdict {
                page.then().say(verdict);
            }
        };
        Ok(Outcome::new(tell).value(&self.modifier + natural).verdict(verdict))
    }
}
