//! Dice over HTTP: the BCDice API under `/v2`, and the dice page's routes under `/api/dice`.

mod bcdice;
mod house;
mod page;
mod raw_signs;
mod source;

use std::sync::Arc;

use axum::Router;
pub use house::{HouseTables, HouseTablesError};
pub(crate) use raw_signs::AcceptRawSigns;

use crate::heavy::Heavy;

/// What the routes share.
#[derive(Debug)]
struct Dice {
    house: HouseTables,
    heavy: Heavy,
}

pub(crate) fn routes(house: HouseTables, heavy: Heavy) -> Router {
    bcdice::routes().merge(page::routes()).with_state(Arc::new(Dice { house, heavy }))
}
