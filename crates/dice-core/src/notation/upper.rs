//! Upper: each die is rolled again and added to itself while it meets a threshold. `3U6[6]+2`.

use super::barabara::tell_successes;
use super::batch::Groups;
use super::{Batch, Condition, Cursor, Fault};
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::system::GameSystem;
use crate::words::{Optional, Page, Signed, say, words};
use crate::{BigInt, Refusal};

pub(crate) struct Upper {
    pub(crate) groups: Vec<Batch>,
    /// At least 2.
    pub(crate) threshold: u32,
    /// Added to each chain that is judged, and once to the total.
    pub(crate) modifier: BigInt,
    pub(crate) success: Option<Condition>,
    echo: String,
    is_sorted: bool,
}

pub(super) fn parse(system: &'static dyn GameSystem, word: &str) -> Parsed {
    let read = Cursor::new(word, system.settings().rounding).read(|at| {
        let groups = Groups::read(at, "U")?;
        let bracketed = at.bracketed(Cursor::sum);
        let (modifier, success) = (at.modifier().unwrap_or_default(), at.condition());
        let threshold = bracketed.or_else(|| at.marked("@", Cursor::sum));
        let usual = || system.settings().explosion_threshold.unwrap_or(0).into();
        let threshold = threshold.unwrap_or_else(usual);
        Some((groups, threshold, modifier, success))
    });
    let Some((groups, threshold, modifier, success)) = Fault::unless_malformed(read)? else {
        return Ok(None);
    };
    let echo = format!("({groups}[{threshold}]{}{})", Signed(modifier.clone()), Optional(&success));
    if threshold <= 1.into() {
        return matched(Notice(move |page: &mut Page| {
            page.push(&echo).then().say(words(
                "振り足しが終わりません。3U6[6] のように2以上の値を書いてください",
                "That would explode for ever: give a threshold of 2 or more, as in 3U6[6]",
            ));
        }));
    }
    let threshold = u32::try_from(threshold).unwrap_or(u32::MAX);
    matched(Upper {
        groups: groups.batches(Batch::one_by_one)?,
        threshold,
        modifier,
        success,
        echo,
        is_sorted: system.settings().sorts_pools,
    })
}

/// One die, with all its explosions.
struct Chain {
    faces: Vec<u32>,
    sum: u32,
}

impl Upper {
    fn chain(&self, roller: &mut Roller, sides: u32) -> Result<Chain, Refusal> {
        let mut faces = Vec::new();
        while faces.last().is_none_or(|&face| face >= self.threshold) {
            faces.push(roller.single(sides)?);
        }
        Ok(Chain { sum: faces.iter().sum(), faces })
    }

    fn show(&self, page: &mut Page, chains: &[Chain]) {
        page.push(&self.echo).then();
        for (index, Chain { faces, sum }) in chains.iter().enumerate() {
            write!(page, "{}{sum}", if index == 0 { "" } else { "," });
            if faces.len() > 1 {
                page.push("[").list(faces, ",").push("]");
            }
        }
        write!(page, "{}", Signed(self.modifier.clone()));
    }
}

impl Rollable for Upper {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut chains = Vec::new();
        for group in &self.groups {
            let start = chains.len();
            for _ in 0..group.count {
                chains.push(self.chain(roller, group.sides)?);
            }
            if self.is_sorted {
                chains[start..].sort_by_key(|chain| chain.sum);
            }
        }
        let scores = chains.iter().map(|chain| &self.modifier + chain.sum);
        if let Some(success) = &self.success {
            let successes = scores.filter(|score| success.holds(score.clone())).count();
            let outcome = Outcome::new(move |page| {
                self.show(page, &chains);
                tell_successes(page.then(), successes);
            });
            return Ok(outcome.value(successes));
        }
        let highest = scores.max();
        let value = highest.clone();
        let outcome = Outcome::new(move |page| {
            let total = &self.modifier + chains.iter().map(|chain| chain.sum).sum::<u32>();
            let highest = Optional(&highest);
            self.show(page, &chains);
            page.then();
            say!(page, "{highest}/{total}(最大/合計)", "{highest}/{total} (highest/total)");
        });
        Ok(Outcome { value, ..outcome })
    }
}
