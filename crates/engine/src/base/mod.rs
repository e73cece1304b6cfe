//! What knows no rules: numbers, ids, catalogues, the board, chance and refusals.

mod aim;
mod board;
mod catalog;
mod chance;
mod handful;
mod lots;
mod near_miss;
mod number;
mod outcome;
mod power;
mod ratio;
mod refusal;
mod reuse;
mod trail;
mod unit_id;

pub use aim::{Aim, Whom};
pub(crate) use board::Cells;
pub use board::{Board, Cell};
pub(crate) use catalog::ById;
pub use catalog::{Catalog, Id, Key, Meta, Tag, Tags, Text};
pub(crate) use chance::{Chance, Rigging, Strata};
pub use chance::{Throw, Unknown};
pub use handful::{Handful, Sieve};
pub use near_miss::near_miss;
pub(crate) use number::{DECIMALS, MathError, SCALE};
pub use number::{Fixed, InvalidNumber};
pub use outcome::Outcome;
pub(crate) use power::{raised, square_root};
pub use ratio::Ratio;
pub(crate) use refusal::{Flow, Halt, Snag, Stop, require};
pub use refusal::{PackFault, Refusal};
pub(crate) use reuse::clone_by_field;
pub(crate) use trail::Trail;
pub use unit_id::{MOST_UNITS, Side, UnitId};
