//! Dice, roll tables and exact odds, with the commands and game systems of BCDice.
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
#[cfg(feature = "systems")]
mod coded;
#[cfg(feature = "systems")]
mod format;
mod system;

#[cfg(feature = "encodings")]
pub use delvekit_dice_core::encoding;
pub use delvekit_dice_core::{
    BCDICE_VERSION, BigInt, Command, Dice, Die, DieKind, Flags, Grade, Grader, InvalidState,
    Language, Localized, NotationError, RangeTable, Refusal, Rng, Roll, RollError, Scripted,
    Source, Table, TableError, TableRoll, UnknownLanguage, Unpredictable, Words, derive_seed, odds,
    table,
};
#[cfg(feature = "systems")]
use delvekit_dice_core::{command, outcome, refusal, roller};
use delvekit_dice_core::{notation, words};
#[cfg(feature = "systems")]
pub use format::SystemFault;
pub use system::{System, SystemCheck, Systems};
