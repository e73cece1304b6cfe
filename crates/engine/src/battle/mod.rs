//! Battles: the board, the units on it, their turns, and how enemies decide.

mod board;
mod course;
pub(crate) mod def;
mod initiative;
mod intent;
mod life;
mod luck;
mod movement;
mod muster;
mod ranks;
mod tactics;
mod turn;
mod unit;

pub use board::Cell;
pub(crate) use course::{Battle, MOST_ROUNDS};
pub use course::{Outcome, Tally};
pub(crate) use intent::Intent;
pub(crate) use luck::{Fortune, Meter};
pub(crate) use ranks::{Ranks, Squad};
pub use tactics::Prospect;
pub(crate) use unit::{Posture, Unit};
pub use unit::{Side, UnitId};
