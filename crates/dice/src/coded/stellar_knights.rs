//! Stellar Knights: an attack, whose dice can be turned to other faces one rule after another.

use super::described_in_its_file;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Batch, Cursor, Fault, Rounding};
use crate::outcome::{Outcome, Verdict};
use crate::roller::Roller;
use crate::system::{About, GameSystem};
use crate::words::{say, words};

pub(super) struct StellarKnights;

impl GameSystem for StellarKnights {
    fn about(&self) -> About {
        described_in_its_file("StellarKnights", &[r"[()+/\d]+SK"])
    }

    fn parse(&self, command: &str) -> Parsed {
        let digit = |at: &mut Cursor| u32::try_from(at.digits()?).ok().filter(|&digit| digit < 10);
        let change = |at: &mut Cursor| Some((digit(at)?, at.marked(">", digit)?));
        let typed = Cursor::new(command, Rounding::Floor).read(|at| {
            let count = at.sum()?;
            at.expect("SK")?;
            let echo = format!("({count}SK{})", at.rest());
            let defence = at.attempt(digit);
            Some((count, echo, defence, std::iter::from_fn(|| at.marked(",", change)).collect()))
        });
        let Some((count, echo, defence, changes)) = Fault::unless_invalid(typed)? else {
            return Ok(None);
        };
        matched(Attack { echo, count: Batch::new(&count, &6.into())?.count, defence, changes })
    }
}

struct Attack {
    echo: String,
    count: u32,
    defence: Option<u32>,
    /// From one face to another, in order.
    changes: Vec<(u32, u32)>,
}

impl Attack {
    fn changed(&self, face: u32) -> u32 {
        self.changes.iter().fold(face, |face, &(from, to)| if face == from { to } else { face })
    }
}

impl Rollable for Attack {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        if self.count == 0 {
            return Ok(Outcome::new(|page| {
                let complaint = words("振るダイスがありません", "There are no dice to roll");
                page.push(&self.echo).then().say(complaint);
            }));
        }
        let mut faces = roller.pool(self.count, 6)?;
        faces.sort_unstable();
        roller.charge(self.changes.len() as u64 * u64::from(self.count));
        let mut changed: Vec<_> = faces.iter().map(|&face| self.changed(face)).collect();
        changed.sort_unstable();
        let hits = self.defence.map(|least| changed.iter().filter(|&&face| face >= least).count());
        let outcome = Outcome::new(move |page| {
            page.push(&self.echo).then().list(&faces, ",");
            if !self.changes.is_empty() {
                page.then().push("[").list(&changed, ",").push("]");
            }
            if let Some(hits) = hits {
                page.then();
                say!(page, "成功数: {hits}", "Successes: {hits}");
            }
        });
        Ok(match hits {
            Some(hits) => outcome.value(hits).verdict(Verdict::of(hits > 0)),
            None => outcome,
        })
    }
}
