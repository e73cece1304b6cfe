//! Tunnels & Trolls: berserk rolls, in which every set of like dice rolls again.

mod odds;

use std::collections::VecDeque;

use super::described_in_its_file;
use crate::BigInt;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Batch, Cursor, Fault, Rounding};
use crate::odds::{Budget, Found, Reading};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::system::{About, GameSystem};
use crate::words::{Signed, say};

pub(super) struct TunnelsAndTrolls;

impl GameSystem for TunnelsAndTrolls {
    fn about(&self) -> About {
        described_in_its_file("TunnelsAndTrolls", &[r"\d+H?BS", r"\d+R6"])
    }

    fn takes_brackets(&self, bracketed: &str) -> bool {
        bracketed.eq_ignore_ascii_case("[H]")
    }

    fn parse(&self, command: &str) -> Parsed {
        let typed = Cursor::new(command, Rounding::Floor).read(|at| {
            let count = at.digits()?;
            let is_hyper = at.one_of(&[("HBS", true), ("BS", false), ("R6", false)])?;
            let written = at.rest().trim_end_matches("[H]");
            let modifier = at.modifier().unwrap_or_default();
            Some((count, written, modifier, at.eat("[H]") || is_hyper))
        });
        let Some((count, written, modifier, is_hyper)) = Fault::unless_invalid(typed)? else {
            return Ok(None);
        };
        let echo = format!("({count}R6{written}{})", if is_hyper { "[H]" } else { "" });
        matched(Berserk { echo, count: Batch::new(&count, &6.into())?.count, modifier, is_hyper })
    }
}

struct Berserk {
    echo: String,
    count: u32,
    modifier: BigInt,
    /// Each set rolls one die more than it has.
    is_hyper: bool,
}

/// What follows from one throw.
struct Sequel {
    /// The dice of each throw that it earns.
    throws: Vec<u32>,
    /// The face of a die that is turned down, and what to.
    turned: Option<(u32, u32)>,
}

impl Berserk {
    fn sequel(&self, ascending: &[u32], is_first: bool) -> Sequel {
        let extra = u32::from(self.is_hyper);
        let sets = ascending.chunk_by(u32::eq).filter(|set| set.len() >= 2);
        let throws = Vec::from_iter(sets.map(|set| set.len() as u32 + extra));
        match *ascending {
            // A first throw without a set is given one, by turning a die down to match the lowest.
            [lowest, next, ..] if is_first && throws.is_empty() => {
                Sequel { throws: vec![2 + extra], turned: Some((next, lowest)) }
            }
            _ => Sequel { throws, turned: None },
        }
    }
}

impl Rollable for Berserk {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut waiting = VecDeque::from([self.count]);
        let mut throws: Vec<Vec<u32>> = Vec::new();
        let (mut lowered, mut lost_sixes) = (0, 0);
        while let Some(count) = waiting.pop_front() {
            let mut faces = roller.pool(count, 6)?;
            faces.sort_unstable();
            let sequel = self.sequel(&faces, throws.is_empty());
            waiting.extend(sequel.throws);
            if let Some((from, to)) = sequel.turned {
                (lowered, lost_sixes) = (from - to, usize::from(from == 6));
            }
            throws.push(faces);
        }
        let natural: u32 = throws.iter().flatten().sum();
        let spite = throws.iter().flatten().filter(|&&face| face == 6).count() - lost_sixes;
        let total = &self.modifier + natural - lowered;
        let shown = total.clone();
        let outcome = Outcome::new(move |page| {
            page.push(&self.echo).then();
            if self.count > 1 || self.modifier != BigInt::ZERO {
                page.number(natural);
                for faces in &throws {
                    page.push("[").list(faces, ",").push("]");
                }
                write!(page, "{}{}", Signed(-i64::from(lowered)), Signed(self.modifier.clone()));
                page.then();
            }
            page.big_number(&shown);
            if spite > 0 {
                page.then();
                say!(page, "悪意{spite}", "Spite {spite}");
            }
        });
        Ok(outcome.value(total))
    }

    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        (self.count > 1).then(|| odds::readings(self, budget))
    }
}
