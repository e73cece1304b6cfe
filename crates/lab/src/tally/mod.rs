//! What runs add up to. It is all whole numbers, so the order of adding cannot show.

mod counter;
mod interval;
mod ledger;
mod pairs;
mod sums;
mod totals;

pub(crate) use ledger::Ledger;
pub(crate) use pairs::Pairs;
pub(crate) use totals::Totals;
