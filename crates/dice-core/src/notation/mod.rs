//! Dice as people write them: the commands that every system has, and the parts that systems
//! build their own from.

mod add;
mod arithmetic;
mod barabara;
mod batch;
mod calc;
mod choice;
mod cursor;
mod d66;
mod dice;
mod dispatch;
mod expression;
mod help;
mod hint;
mod input;
pub mod pattern;
mod pool;
mod repeat;
mod reroll;
mod spacing;
mod sum;
mod syntax;
mod tally;
mod upper;
#[cfg(feature = "files")]
pub(crate) mod user_table;

pub(crate) use add::AddDice;
pub use arithmetic::{Comparison, Condition, Fault, Rounding};
pub(crate) use barabara::Barabara;
pub use batch::Batch;
pub(crate) use choice::Choice;
pub use cursor::{Cursor, evaluate};
pub use dice::{Dice, NotationError};
pub use dispatch::{MOST_BYTES, TOO_LONG, parse};
pub(crate) use expression::{Expression, Operator};
pub(crate) use help::HELP;
pub use hint::hint;
pub(crate) use pool::{Filter, Pool, PoolKind};
pub(crate) use repeat::Repeat;
pub(crate) use reroll::Reroll;
pub use sum::DiceSum;
pub(crate) use sum::Runs;
pub use syntax::{Parts, Syntax};
pub(crate) use tally::Tally;
pub(crate) use upper::Upper;

/// The version of BCDice whose commands these are.
pub const BCDICE_VERSION: &str = "3.16.1";

/// Of parentheses.
const MOST_DEPTH: usize = 64;
