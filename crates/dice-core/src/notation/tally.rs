//! Tally: how often each face came up. `10TY6`.

use num_traits::Signed;

use super::{Batch, Cursor, Fault};
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::system::GameSystem;
use crate::words::{Page, say};

const MOST_SIDES: u32 = 20;

pub(crate) struct Tally {
    pub(crate) batch: Batch,
    shows_zeros: bool,
    echo: String,
    system: &'static dyn GameSystem,
}

pub(super) fn parse(system: &'static dyn GameSystem, word: &str) -> Parsed {
    let read = Cursor::new(word, system.settings().rounding)
        .read(|at| Some((at.atom()?, at.one_of(&[("TY", false), ("TZ", true)])?, at.atom()?)));
    let Some((count, shows_zeros, sides)) = Fault::unless_malformed(read)? else { return Ok(None) };
    if !count.is_positive() || !sides.is_positive() {
        return Ok(None);
    }
    let echo = format!("({count}{}{sides})", if shows_zeros { "TZ" } else { "TY" });
    if sides > MOST_SIDES.into() {
        return matched(Notice(move |page: &mut Page| {
            page.push(&echo).then();
            say!(
                page,
                "集計できるのは1面から{MOST_SIDES}面までのダイスです",
                "A tally takes dice of 1 to {MOST_SIDES} sides"
            );
        }));
    }
    matched(Tally { batch: Batch::new(&count, &sides)?, shows_zeros, echo, system })
}

impl Rollable for Tally {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let faces = self.batch.roll_pool(self.system, roller)?;
        Ok(Outcome::new(move |page| {
            let counts = (1..=self.batch.sides).filter_map(|face| {
                let count = faces.iter().filter(|&&rolled| rolled == face).count();
                (count > 0 || self.shows_zeros).then(|| format!("[{face}]×{count}"))
            });
            page.push(&self.echo).then().list(&faces, ",").then().list(counts, ", ");
        }))
    }
}
