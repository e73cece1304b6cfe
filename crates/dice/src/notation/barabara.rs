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
}

pub(super) fn parse(system: &'static dyn GameSystem, word: &str) -> Parsed {
    let read = Cursor::new(word, system.rounding())
        .read(|at| Some((Groups::read(at, "B")?, at.condition())));
    let Some((groups, success)) = Fault::unless_malformed(read)? else { return Ok(None) };
    let echo = format!("({groups}{})", Optional(&success));
    matched(Barabara { groups: groups.batches(Batch::new)?, success, echo })
}

impl Rollable for Barabara {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut faces = Vec::new();
        for group in &self.groups {
            faces.extend(roller.batch(group.count, group.sides)?);
        }
        let successes = self.success.as_ref().map(|success| success.count(&faces));
        let outcome = Outcome::new(move |page| {
            page.push(&self.echo).then().list(&faces, ",");
            if let Some(successes) = successes {
                tell_successes(page.then(), successes);
            }
        });
        Ok(Outcome { value: successes.map(Into::into), ..outcome })
    }
}

pub(super) fn tell_successes(page: &mut Page, count: usize) {
    match count {
        1 => say!(page, "成功数1", "1 success"),
        _ => say!(page, "成功数{count}", "{count} successes"),
    }
}
