//! The Unofficial Hollow Knight RPG: stats in half points, whose halves are rerolls.

use super::described_in_its_file;
use super::token::clamped;
use crate::BigInt;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Batch, Cursor, Fault, Rounding};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::system::{About, GameSystem};
use crate::words::{Signed, say};

pub(super) struct HollowKnight;

impl GameSystem for HollowKnight {
    fn about(&self) -> About {
        described_in_its_file("TheUnofficialHollowKnightRPG", &[r"(\d+\.?\d*)?(AD|INTI)"])
    }

    fn parse(&self, command: &str) -> Parsed {
        let typed = Cursor::new(command, Rounding::Floor).read(Typed::read);
        let Some(typed) = Fault::unless_invalid(typed)? else { return Ok(None) };
        let Typed { whole, fraction, name, bonus, rerolls, target } = typed;
        let d6 = |count: BigInt| Batch::new(&count, &6.into()).map(|batch| batch.count);
        let marked = |mark, number: &BigInt| {
            if *number == BigInt::ZERO { String::new() } else { format!("{mark}{number}") }
        };
        let point = if fraction.is_empty() { "" } else { "." };
        let options = marked("#", &rerolls) + &marked(">=", &target);
        let echo = format!("({whole}{point}{fraction}{name}{}{options})", Signed(bonus.clone()));
        let rerolls = d6(rerolls + u32::from(!fraction.is_empty()))?;
        let pool = Pool { echo, count: d6(whole + bonus)?, rerolls };
        match (name, clamped(&target, 0..=7)) {
            ("INTI", _) => matched(Initiative(pool)),
            (_, 0) => matched(Check { pool, target: 5 }),
            (_, target) => matched(Check { pool, target }),
        }
    }
}

/// A number that is left out is 0.
struct Typed<'a> {
    whole: BigInt,
    /// The digits after the point, without the zeros at their end.
    fraction: &'a str,
    name: &'static str,
    bonus: BigInt,
    rerolls: BigInt,
    target: BigInt,
}

impl<'a> Typed<'a> {
    fn read(at: &mut Cursor<'a>) -> Option<Self> {
        let whole = at.digits().unwrap_or_default();
        let after_point = if at.eat(".") { at.rest() } else { "" };
        at.digits();
        let digits = after_point.strip_suffix(at.rest()).unwrap_or_default();
        let name = at.one_of(&[("AD", "AD"), ("INTI", "INTI")])?;
        let bonus = at.modifier().unwrap_or_default();
        let rerolls = at.marked("#", Cursor::digits).unwrap_or_default();
        let target = if name == "AD" { at.marked(">=", Cursor::digits) } else { None };
        let (fraction, target) = (digits.trim_end_matches('0'), target.unwrap_or_default());
        Some(Self { whole, fraction, name, bonus, rerolls, target })
    }
}

struct Pool {
    echo: String,
    count: u32,
    rerolls: u32,
}

struct Check {
    pool: Pool,
    target: u32,
}

impl Rollable for Check {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let faces = roller.pool(self.pool.count, 6)?;
        let rerolls = roller.pool(self.pool.rerolls, 6)?;
        let passed = faces.iter().chain(&rerolls).filter(|&&face| face >= self.target).count();
        // A reroll can only take the place of a die that failed.
        let hits = passed.min(faces.len());
        let outcome = Outcome::new(move |page| {
            page.push(&self.pool.echo).push(" > [").list(&faces, ",").push("]");
            if !rerolls.is_empty() {
                page.push(" Reroll [").list(&rerolls, ",").push("]");
            }
            say!(page, " > {hits}成功", " > Successes: {hits}");
        });
        Ok(outcome.value(hits))
    }
}

struct Initiative(Pool);

impl Rollable for Initiative {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let faces = roller.batch(self.0.count, 6)?;
        let mut spare = roller.pool(self.0.rerolls, 6)?;
        spare.sort_unstable();
        // Each die in turn takes the lowest reroll that beats it.
        let mut better = |face| spare.iter().position(|&it| it > face).map(|at| spare.remove(at));
        let dice: Vec<_> = faces.into_iter().map(|face| (face, better(face))).collect();
        let total: u32 = dice.iter().map(|&(face, better)| better.unwrap_or(face)).sum();
        let outcome = Outcome::new(move |page| {
            let shown = dice.iter().map(|&(face, better)| match better {
                Some(better) => format!("{face}<<{better}"),
                None => face.to_string(),
            });
            page.push(&self.0.echo).push(" > [").list(shown, ",").push("] > ").number(total);
        });
        Ok(outcome.value(total))
    }
}
