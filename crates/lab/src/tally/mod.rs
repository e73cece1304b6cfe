//! What runs add up to. It is all whole numbers, so the order of adding cannot show.

mod cards;
mod counter;
mod faction;
mod interval;
mod journal;
mod ledger;
mod pairs;
mod sums;
mod totals;

pub(crate) use cards::CardCounts;
pub(crate) use journal::Journal;
pub(crate) use ledger::Ledger;
pub(crate) use pairs::Pairs;
pub(crate) use totals::Totals;
