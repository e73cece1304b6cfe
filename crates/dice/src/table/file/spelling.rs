//! Rolls and dice, with the faults of a file.

use std::ops::RangeInclusive;

use super::Fault;
use crate::table::TableDice;
use crate::table::spelling::{self, NotARoll};
pub(super) use crate::table::spelling::{dice_within, plain};

pub(super) fn roll(text: &str) -> Result<RangeInclusive<i64>, Fault> {
    spelling::roll(text).map_err(|instead| match instead {
        NotARoll::Date => Fault::Date(text.into()),
        NotARoll::Other => Fault::NotARoll(text.into()),
    })
}

pub(super) fn dice(text: &str) -> Result<TableDice, Fault> {
    spelling::dice(text).ok_or_else(|| Fault::NotDice(text.into()))
}
