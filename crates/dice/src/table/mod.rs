//! Tables that dice choose a row of.

mod range;

pub use range::{RangeTable, TableError, TableRoll};
