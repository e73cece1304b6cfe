//! `2H`: damage that rerolls each 1 and 2 once.

use winnow::prelude::*;
use winnow::token::rest;

use super::{holds_a_number, modifier_text, work_out};
use crate::BigInt;
use crate::coded::token::natural;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::Batch;
use crate::odds::{Budget, Found, Reading};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::words::{Signed, words};

/// Reads what follows `2H`.
pub(super) fn parse(text: &str) -> Parsed {
    let mut grammar = (natural, 'D', natural, modifier_text, rest);
    let Ok((count, _, sides, modifier, rest)) = grammar.parse(text) else { return Ok(None) };
    let Some(modifier) = work_out(modifier)? else { return Ok(None) };
    if holds_a_number(rest) {
        return Err(words(
            "2Hに書けるのは1種類のダイスと修正だけです（例: 2H2D6+4）",
            "2H takes one kind of die and a modifier, as in 2H2D6+4",
        )
        .into());
    }
    matched(TwoHanded { dice: Batch::new(&count, &sides)?, modifier })
}

pub(crate) struct TwoHanded {
    pub(crate) dice: Batch,
    pub(crate) modifier: BigInt,
}

impl TwoHanded {
    /// Whether a die stands as it first fell.
    pub(crate) fn keeps(face: u32) -> bool {
        face > 2
    }
}

impl Rollable for TwoHanded {
    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        Some(crate::coded::odds::two_handed(self, budget))
    }

    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let Batch { count, sides } = self.dice;
        let first = roller.batch(count, sides)?;
        let kept: Vec<_> = first.iter().copied().filter(|&face| Self::keeps(face)).collect();
        let again = roller.batch(count - kept.len() as u32, sides)?;
        let sum: u32 = kept.iter().chain(&again).sum();
        let outcome = Outcome::new(move |page| {
            let modifier = Signed(self.modifier.clone());
            write!(page, "(2H{count}D{sides}{modifier})");
            write!(page.then().push("[").list(&first, ","), "]{modifier}");
            if !again.is_empty() {
                page.then().push("[").list(&kept, ",").push("][").list(&again, ",");
                write!(page, "]{modifier}");
            }
            write!(page.then(), "{}", &self.modifier + sum);
        });
        Ok(outcome.value(&self.modifier + sum))
    }
}
