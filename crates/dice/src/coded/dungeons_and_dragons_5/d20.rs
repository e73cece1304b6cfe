//! `AT` and `AR`: attack rolls and ability checks.

use std::borrow::Cow;

use num_traits::{Signed as _, Zero};
use winnow::combinator::{alt, delimited, opt, preceded, repeat};
use winnow::prelude::*;
use winnow::token::rest;

use super::{holds_a_number, modifier_text, work_out};
use crate::coded::token::{Read, natural, saturate};
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::Batch;
use crate::odds::{Budget, Found, Reading};
use crate::outcome::{Flags, Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{Page, Signed, words};
use crate::{BigInt, Refusal};

/// Puts a `_` after the `D` of `AT+1D`. Filled in as a die, it could not be told from `AT+1D6`.
pub(super) fn shield_disadvantage(input: &str) -> Cow<'_, str> {
    let upper = input.to_ascii_uppercase();
    let mut after = upper.strip_prefix('S').unwrap_or(&upper);
    match head.parse_next(&mut after) {
        Ok(Head { edge: Some(Edge::Disadvantage), .. })
            if !after.starts_with(|c: char| c.is_ascii_alphanumeric()) =>
        {
            let (before, after) = input.split_at(input.len() - after.len());
            format!("{before}_{after}").into()
        }
        _ => input.into(),
    }
}

pub(super) fn parse(command: &str) -> Parsed {
    let extra = opt(preceded('B', opt(delimited('[', terms, ']'))).with_taken());
    let Ok((head, extra, rest)) = (head, extra, rest).parse(command) else { return Ok(None) };
    let Some(modifier) = work_out(head.modifier)? else { return Ok(None) };
    if holds_a_number(rest) {
        return Err(words(
            "修正、@、>=、AかD、Bの順に書き、ダイスはBで加えてください（例: AT+3>=15AB[1D4]）",
            "write the modifier, @, >=, A or D, then B for extra dice, as in AT+3>=15AB[1D4]",
        )
        .into());
    }
    matched(D20Roll {
        is_attack: head.name == "AT",
        modifier,
        critical: head.critical,
        target: head.target.filter(BigInt::is_positive),
        edge: head.edge,
        extra: extra.map(|(terms, typed)| Extra::new(terms, typed)).transpose()?,
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Advantage,
    Disadvantage,
}

/// A command as typed, up to its extra dice.
struct Head<'a> {
    name: &'a str,
    modifier: Option<&'a str>,
    critical: Option<BigInt>,
    target: Option<BigInt>,
    edge: Option<Edge>,
}

fn head<'a>(input: &mut &'a str) -> Read<Head<'a>> {
    winnow::seq!(Head {
        name: alt(("AT", "AR")),
        modifier: modifier_text,
        critical: opt(preceded('@', natural)),
        target: opt(preceded(">=", natural)),
        edge: opt(alt(('A'.value(Edge::Advantage), 'D'.value(Edge::Disadvantage)))),
    })
    .parse_next(input)
}

/// A sign, a count and sides.
type TypedTerm = (i64, (BigInt, BigInt));

fn terms(input: &mut &str) -> Read<Vec<TypedTerm>> {
    let dice = || (natural, preceded('D', natural));
    let first = dice().parse_next(input)?;
    let others: Vec<_> =
        repeat(.., (alt(('+'.value(1), '-'.value(-1))), dice())).parse_next(input)?;
    Ok([(1, first)].into_iter().chain(others).collect())
}

pub(crate) struct Term {
    pub(crate) sign: i64,
    pub(crate) dice: Batch,
}

/// The dice that `B` adds.
struct Extra {
    typed: String,
    terms: Vec<Term>,
}

impl Extra {
    /// With no list, it is one d4.
    fn new(terms: Option<Vec<TypedTerm>>, typed: &str) -> Result<Self, Refusal> {
        let terms = terms.unwrap_or_else(|| vec![(1, (1.into(), 4.into()))]);
        let terms = terms.iter().map(|(sign, (count, sides))| {
            Ok(Term { sign: *sign, dice: Batch::new(count, sides)? })
        });
        Ok(Self { typed: typed.to_owned(), terms: terms.collect::<Result<_, Refusal>>()? })
    }

    fn is_listed(&self) -> bool {
        self.typed != "B"
    }
}

pub(crate) struct D20Roll {
    is_attack: bool,
    pub(crate) modifier: BigInt,
    critical: Option<BigInt>,
    target: Option<BigInt>,
    edge: Option<Edge>,
    extra: Option<Extra>,
}

impl D20Roll {
    /// The d20 that counts, the first drawn, and the second if there is one.
    pub(crate) fn draw(&self, roller: &mut Roller) -> Result<(u32, u32, Option<u32>), Refusal> {
        let first = roller.single(20)?;
        let second = self.edge.map(|_| roller.single(20)).transpose()?;
        let choose = if self.edge == Some(Edge::Advantage) { u32::max } else { u32::min };
        Ok((second.map_or(first, |second| choose(first, second)), first, second))
    }

    pub(crate) fn terms(&self) -> &[Term] {
        self.extra.as_ref().map_or(&[], |extra| &extra.terms)
    }

    pub(crate) fn verdict(&self, die: u32, total: &BigInt) -> Option<Verdict> {
        if self.is_attack && i64::from(die) >= self.critical.as_ref().map_or(20, saturate) {
            Some(Verdict(words("クリティカル", "Critical"), Flags::CRITICAL))
        } else if self.is_attack && die == 1 {
            Some(Verdict(words("ファンブル", "Fumble"), Flags::FUMBLE))
        } else {
            self.target.as_ref().map(|target| Verdict::of(total >= target))
        }
    }

    fn echo(&self, page: &mut Page) {
        let name = if self.is_attack { "AT" } else { "AR" };
        write!(page, "({name}{}", Signed(self.modifier.clone()));
        if let Some(critical) = self.critical.as_ref().filter(|critical| critical.is_positive()) {
            write!(page, "@{critical}");
        }
        if let Some(target) = &self.target {
            write!(page, ">={target}");
        }
        page.push(match self.edge {
            Some(Edge::Advantage) => "A",
            Some(Edge::Disadvantage) => "D",
            None => "",
        });
        page.push(self.extra.as_ref().map_or("", |extra| &extra.typed)).push(")");
    }
}

impl Rollable for D20Roll {
    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        Some(crate::coded::odds::d20(self, budget))
    }

    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (die, first, second) = self.draw(roller)?;
        let mut sums = Vec::new();
        for term in self.terms() {
            let sum: u32 = roller.batch(term.dice.count, term.dice.sides)?.iter().sum();
            sums.push(term.sign * i64::from(sum));
        }
        let added: i64 = sums.iter().sum();
        let total = &self.modifier + die + added;
        let (verdict, value) = (self.verdict(die, &total), total.clone());
        let outcome = Outcome::new(move |page| {
            self.echo(page);
            write!(page.then(), "{die}");
            if let Some(second) = second {
                write!(page, "[{first},{second}]");
            }
            write!(page, "{}{}", Signed(self.modifier.clone()), Signed(added));
            if self.extra.as_ref().is_some_and(Extra::is_listed) {
                page.push("[").list(&sums, ",").push("]");
            }
            if !self.modifier.is_zero() || self.edge.is_some() || self.extra.is_some() {
                write!(page.then(), "{total}");
            }
            if let Some(verdict) = verdict {
                page.then().say(verdict.0);
            }
        });
        Ok(outcome.value(value).verdict(verdict))
    }
}
