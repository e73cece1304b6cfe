//! Dice as people write them: the commands that every system has, and the parts that systems
//! build their own from.

mod add;
mod arithmetic;
mod batch;
mod cursor;
mod dice;
mod expression;
mod input;
mod pool;
mod syntax;

pub(crate) use add::AddDice;
pub(crate) use arithmetic::{Comparison, Condition, Fault, Rounding};
pub(crate) use batch::Batch;
pub(crate) use cursor::{Cursor, evaluate};
pub use dice::{Dice, NotationError};
pub(crate) use expression::{Expression, Operator};
pub(crate) use pool::{Filter, FilterKind, Pool, PoolKind};
pub(crate) use syntax::{Parts, Syntax};

use crate::command::Parsed;
use crate::system::GameSystem;
use crate::words::words;
use crate::{Command, Refusal, Words};

pub(crate) const HELP: Words = words("", "");

const MOST_BYTES: usize = 4096;
const MOST_DEPTH: usize = 64;

/// Offers `input` to the system and then to the common commands.
pub(crate) fn parse(
    system: &'static dyn GameSystem,
    input: &str,
) -> Result<Option<Command>, Refusal> {
    if input.len() > MOST_BYTES {
        return Err(words("コマンドは4096バイトまでです", "a command is at most 4 KiB long").into());
    }
    for word in input::first_words(&input::narrowed(input)) {
        if input::depth(&word) > MOST_DEPTH {
            return Err(
                words("括弧の入れ子は64段までです", "parentheses nest at most 64 deep").into()
            );
        }
        let prepared = input::prepare(system, &word)?;
        if let Some(command) = perhaps_secret(&prepared, |word| system.parse(word))? {
            return Ok(Some(command));
        }
        if let Some(command) =
            perhaps_secret(&system.rewrite(&word), |word| add::parse(system, word))?
        {
            return Ok(Some(command));
        }
    }
    Ok(None)
}

/// A leading `S` makes a secret roll, unless only with it is there a command.
fn perhaps_secret(text: &str, parse: impl Fn(&str) -> Parsed) -> Result<Option<Command>, Refusal> {
    if let Some(rest) = input::after(text, "S")
        && let Some(body) = parse(rest)?
    {
        return Ok(Some(Command { body, secret: true }));
    }
    Ok(parse(text)?.map(|body| Command { body, secret: false }))
}
