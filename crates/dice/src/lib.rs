//! Dice, roll tables and exact odds, with the commands of BCDice.
//!
//! ```
//! use delvekit_dice::{Language, Scripted, System};
//!
//! let command = System::common().parse("2D6+3>=7")?.ok_or("not a command")?;
//! let roll = command.roll(&mut Scripted::new([1, 6]))?;
//! assert_eq!(roll.text(Language::Ja), "(2D6+3>=7) ＞ 7[1,6]+3 ＞ 10 ＞ 成功");
//! assert!(roll.flags().success);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod api;
mod command;
#[cfg(feature = "encodings")]
pub mod encoding;
mod language;
mod notation;
pub mod odds;
mod outcome;
mod percentile;
mod refusal;
mod rng;
mod roller;
mod source;
mod system;
pub mod table;
mod words;

pub use command::Command;
pub use language::{Language, Localized, UnknownLanguage};
pub use notation::{BCDICE_VERSION, Dice, NotationError};
pub use num_bigint::BigInt;
pub use outcome::{Flags, Roll};
pub use percentile::Grade;
pub use refusal::Refusal;
pub use rng::{InvalidState, Rng, derive_seed};
pub use roller::{Die, DieKind};
pub use source::{RollError, Scripted, Source, Unpredictable};
pub use system::System;
pub use table::{RangeTable, Table, TableError, TableRoll};
pub use words::Words;
