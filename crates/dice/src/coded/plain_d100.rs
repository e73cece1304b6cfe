//! What the percentile systems roll when a check has no target.

use crate::command::{Rollable, Rolled};
use crate::outcome::Outcome;
use crate::roller::Roller;

pub(super) struct PlainD100;

impl Rollable for PlainD100 {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = roller.single(100)?;
        Ok(Outcome::new(move |page| write!(page.push("(1D100)").then(), "{roll}")).value(roll))
    }
}
