//! Barabara: dice that are shown one by one, and counted against a target. `6B10>=7`.

use super::batch::Groups;
use super::{Batch, Condition, Cursor, Fault};
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::system::GameSystem;
use crate::words::{Optional, Page, say};

pub(crate) struct Barabara {
    pub(crate) groups: Vec<Batch>,
    pub(crate) success: Option<Condition>,
    echo: String,
    system: &'static dyn GameSystem,
}

pub(super) fn parse(system: &'static dyn GameSystem, word: &str) -> Parsed {
    let read = Cursor::new(word, system.settings().rounding)
        .read(|at| Some((Groups::read(at, "B")?, at.condition())));
    let Some((groups, success)) = Fault::unless_malformed(read)? else { return Ok(None) };
    let success = success.or_else(|| system.settings().success.clone());
    let echo = format!("({groups}{})", Optional(&success));
    matched(Barabara { groups: groups.batches(Batch::new)?, success, echo, system })
}

impl Rollable for Barabara {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut faces = Vec::new();
        for group in &self.groups {
            faces.extend(group.roll_pool(self.system, roller)?);
        }
        let successes = self.success.as_ref().map(|success| success.count(&faces));
        let outcome = Outcome::new(move |page| {
            page.push(&self.echo).then().list(&faces, ",");
            if let Some(successes) = successes {
                tell_successes(page.then(), successes);
            }
            tell_remark(page, self.system, &faces, faces.len(), successes.unwrap_or(0));
        });
        Ok(Outcome { value: successes.map(Into::into), ..outcome })
    }
}

/// The ones are counted among `first`, the dice that were not rerolls.
pub(super) fn tell_remark(
    page: &mut Page,
    system: &'static dyn GameSystem,
    first: &[u32],
    count: usize,
    successes: usize,
) {
    let ones = first.iter().filter(|&&face| face == 1).count();
    if let Some(remark) = system.remark(ones, count, successes) {
        page.then().say(remark);
    }
}

pub(super) fn tell_successes(page: &mut Page, count: usize) {
    match count {
        1 => say!(page, "成功数1", "1 success"),
        _ => say!(page, "成功数{count}", "{count} successes"),
    }
}
