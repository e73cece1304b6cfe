//! Dice over HTTP: the BCDice API under `/v2`, and the dice page's routes under `/api/dice`.

mod bcdice;
mod house;
mod page;
mod raw_signs;
mod source;

use std::sync::Arc;

pub use house::{HouseTables, HouseTablesError};
pub(crate) use raw_signs::AcceptRawSigns;

use crate::heavy::Heavy;
use crate::routes::Routes;

/// What the routes share.
#[derive(Debug)]
struct Dice {
    house: HouseTables,
    heavy: Heavy,
}

pub(crate) fn routes(house: HouseTables, heavy: Heavy) -> Routes {
    let dice = Arc::new(Dice { house, heavy });
    page::routes(dice.clone()).merge(bcdice::routes(dice))
}
