//! Tables that dice choose a row of.
//!
//! ```
//! use delvekit_dice::{Language, RangeTable, Scripted, Table};
//!
//! let rows = [(2..=6, "Rain"), (7..=11, "Sun"), (12..=12, "Hail")];
//! let weather = RangeTable::new("2D6".parse()?, rows)?.named("Weather");
//! assert_eq!(weather.roll(&mut Scripted::new([5, 3]), Language::En)?, "Weather(8) > Sun");
//!
//! let roll = weather.roll_in_detail(&mut Scripted::new([6, 6]))?;
//! assert_eq!((roll.sum(), *roll.entry()), (12, "Hail"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod chart;
mod coverage;
mod d66;
mod dice;
#[cfg(feature = "files")]
pub mod file;
#[doc(hidden)]
pub mod layout;
mod range;
mod roll;
#[doc(hidden)]
pub mod spelling;

pub use chain::{ChainTable, Link};
#[doc(hidden)]
pub use chart::Chart;
pub use coverage::TableError;
pub use d66::D66Table;
pub use dice::TableDice;
pub use range::RangeTable;
pub use roll::{Table, TableRoll};

pub use crate::notation::DiceSum;
pub use crate::roller::D66Order;
