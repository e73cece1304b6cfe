//! D66: two dice, read as tens and units.

use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::{D66Order, Roller};

const SPELLINGS: [D66; 4] = [
    D66 { name: "D66N", order: D66Order::AsRolled },
    D66 { name: "D66A", order: D66Order::Ascending },
    D66 { name: "D66S", order: D66Order::Ascending },
    D66 { name: "D66D", order: D66Order::Descending },
];

pub(crate) struct D66 {
    pub(crate) order: D66Order,
    name: &'static str,
}

pub(super) fn parse(usual: D66Order, word: &str) -> Parsed {
    let mut spellings = SPELLINGS.into_iter().chain([D66 { name: "D66", order: usual }]);
    spellings.find(|d66| word.eq_ignore_ascii_case(d66.name)).map_or(Ok(None), matched)
}

impl Rollable for D66 {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let value = roller.d66(self.order)?;
        let outcome = Outcome::new(move |page| {
            write!(page.push("(").push(self.name).push(")").then(), "{value}");
        });
        Ok(outcome.value(value))
    }
}
