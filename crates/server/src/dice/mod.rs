//! Dice over HTTP: the BCDice API under `/v2`, and the dice page's routes under `/api/dice`.

mod bcdice;
mod house;
mod page;
mod raw_signs;
mod source;

use std::sync::Arc;

use delvekit_dice::Systems;
pub use house::{HouseTables, HouseTablesError};
pub(crate) use raw_signs::AcceptRawSigns;

use crate::heavy::Heavy;
use crate::routes::Routes;

/// What the routes share.
#[derive(Debug)]
struct Dice {
    house: HouseTables,
    systems: Systems,
    heavy: Heavy,
}

pub(crate) fn routes(house: HouseTables, systems: Systems, heavy: Heavy) -> Routes {
    let dice = Arc::new(Dice { house, systems, heavy });
    page::routes(dice.clone()).merge(bcdice::routes(dice))
}
