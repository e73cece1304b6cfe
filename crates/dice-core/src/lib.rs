//! The part of `delvekit-dice` that knows no game system: the common commands, roll tables and
//! exact odds. The engine depends on this crate, and everything else should use that one.
//!
//! The hidden modules are what game systems are made from, and are not a stable interface.

#![allow(missing_debug_implementations, reason = "commands and outcomes hold closures")]

#[doc(hidden)]
pub mod command;
#[cfg(feature = "encodings")]
pub mod encoding;
mod language;
#[doc(hidden)]
pub mod notation;
pub mod odds;
#[doc(hidden)]
pub mod outcome;
mod percentile;
#[doc(hidden)]
pub mod refusal;
mod rng;
#[doc(hidden)]
pub mod roller;
mod source;
#[doc(hidden)]
pub mod system;
pub mod table;
#[doc(hidden)]
pub mod words;

pub use command::Command;
pub use language::{Language, Localized, UnknownLanguage};
pub use notation::{BCDICE_VERSION, Dice, NotationError};
pub use num_bigint::BigInt;
pub use outcome::{Flags, Roll};
pub use percentile::{Grade, Grader};
pub use refusal::Refusal;
pub use rng::{InvalidState, Rng, derive_seed};
pub use roller::{Die, DieKind};
pub use source::{RollError, Scripted, Source, Unpredictable};
pub use table::{RangeTable, Table, TableError, TableRoll};
pub use words::Words;
