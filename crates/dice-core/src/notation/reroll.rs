//! Reroll: each die that meets a threshold earns another, and successes are counted. `4R6[6]>=5`.

use std::collections::VecDeque;

use super::barabara::{tell_remark, tell_successes};
use super::batch::Groups;
use super::{Batch, Comparison, Condition, Cursor, Fault};
use crate::BigInt;
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::system::GameSystem;
use crate::words::{Optional, Page, words};

/// Where BCDice stops rolling again, and gives what it has.
const MOST_GROUPS: usize = 10_000;

pub(crate) struct Reroll {
    pub(crate) groups: Vec<Batch>,
    pub(crate) again: Condition,
    pub(crate) success: Option<Condition>,
    echo: String,
    system: &'static dyn GameSystem,
}

/// `typed` is `word` with its `S`, if it had one.
pub(super) fn parse(system: &'static dyn GameSystem, word: &str, typed: &str) -> Parsed {
    let read = Cursor::new(word, system.settings().rounding).read(|at| {
        let groups = Groups::read(at, "R")?;
        let threshold = |at: &mut Cursor| Some((at.comparison(), at.sum()?));
        let bracketed = at.bracketed(threshold);
        let success = at.condition();
        Some((groups, bracketed.or_else(|| at.marked("@", threshold)), success))
    });
    let Some((groups, threshold, success)) = Fault::unless_malformed(read)? else {
        return Ok(None);
    };
    let settings = system.settings();
    let success = success.or_else(|| settings.success.clone());
    let threshold = threshold.or_else(|| Some((None, settings.reroll_threshold?.into())));
    let counted_by = success.as_ref().map(|success| success.comparison);
    let again = match threshold {
        Some((comparison, target)) => {
            let comparison = comparison.or(counted_by).unwrap_or(Comparison::AtLeast);
            Some(Condition { comparison, target })
        }
        None => success.clone(),
    };
    let Some(again) = again.filter(|again| groups.sides().all(|sides| is_usable(again, sides)))
    else {
        return unusable(typed.to_owned());
    };
    let comparison = Some(again.comparison).filter(|&own| Some(own) != counted_by);
    let echo =
        format!("({groups}[{}{}]{})", Optional(&comparison), again.target, Optional(&success));
    matched(Reroll { groups: groups.batches(Batch::new)?, again, success, echo, system })
}

/// Whether some face ends the rolling. BCDice takes that on trust for `=`.
fn is_usable(Condition { comparison, target }: &Condition, sides: &BigInt) -> bool {
    let one = &BigInt::from(1);
    match comparison {
        Comparison::AtMost => target < sides,
        Comparison::Below => target <= sides,
        Comparison::AtLeast => target > one,
        Comparison::Above => target >= one,
        Comparison::Unequal => one <= target && target <= sides,
        Comparison::Equal => true,
    }
}

fn unusable(typed: String) -> Parsed {
    matched(Notice(move |page: &mut Page| {
        page.push(&typed).then().say(words(
            "振り足しがいつか終わる条件を、3R6[6]>=4 のように書いてください",
            "Give a reroll threshold that some face misses, as in 3R6[6]>=4",
        ));
    }))
}

impl Rollable for Reroll {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut waiting = VecDeque::from(self.groups.clone());
        let mut rolled = Vec::new();
        while rolled.len() < MOST_GROUPS
            && let Some(batch @ Batch { sides, .. }) = waiting.pop_front()
        {
            let faces = batch.roll_pool(self.system, roller)?;
            if let count @ 1.. = self.again.count(&faces) as u32 {
                waiting.push_back(Batch { count, sides });
            }
            rolled.push(faces);
        }
        let successes = self.success.as_ref().map_or(0, |success| success.count(&rolled.concat()));
        let outcome = Outcome::new(move |page| {
            page.push(&self.echo).then();
            for (index, faces) in rolled.iter().enumerate() {
                page.push(if index == 0 { "" } else { " + " }).list(faces, ",");
            }
            tell_successes(page.then(), successes);
            let first = rolled[..self.groups.len().min(rolled.len())].concat();
            tell_remark(page, self.system, &first, rolled.iter().map(Vec::len).sum(), successes);
        });
        Ok(outcome.value(successes))
    }
}
