//! Dice, random sources and roll tables.
//!
//! ```
//! use delvekit_dice::{RangeTable, Scripted};
//!
//! let weather = RangeTable::new("2D6".parse()?, [(2..=5, "rain"), (6..=12, "sun")])?;
//! let roll = weather.roll(&mut Scripted::new([1, 3]))?;
//! assert_eq!((roll.sum(), *roll.entry()), (4, "rain"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod notation;
mod rng;
mod source;
mod table;

pub use notation::{Dice, NotationError};
pub use rng::{InvalidState, Rng, derive_seed};
pub use source::{RollError, Scripted, Source};
pub use table::{RangeTable, TableError, TableRoll};
