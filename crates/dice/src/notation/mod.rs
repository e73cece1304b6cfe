//! Dice as people write them: the commands that every system has, and the parts that systems
//! build their own from.

mod arithmetic;
mod dice;

pub(crate) use arithmetic::{Comparison, Rounding};
pub use dice::{Dice, NotationError};

use crate::system::GameSystem;
use crate::words::words;
use crate::{Command, Refusal, Words};

pub(crate) const HELP: Words = words("", "");

pub(crate) fn parse(
    _system: &'static dyn GameSystem,
    _input: &str,
) -> Result<Option<Command>, Refusal> {
    Ok(None)
}
