//! Finding out which command a line of chat is, if any.

use super::input::{self, is_space, narrow};
use super::{
    BCDICE_VERSION, MOST_DEPTH, add, barabara, calc, choice, d66, repeat, reroll, spacing, tally,
    upper,
};
use crate::command::{Notice, Parsed, matched};
use crate::system::GameSystem;
use crate::words::{Page, words};
use crate::{Command, Refusal};

const MOST_BYTES: usize = 4096;

type Found = Result<Option<Command>, Refusal>;

/// Reads a line that is no command of the system, nor a common one.
pub(super) type Otherwise<'a> = &'a dyn Fn(&str) -> Option<Command>;

/// Gives the first of several readings that matches or is refused, and tries no more.
macro_rules! first_match {
    ($($reading:expr),+ $(,)?) => {
        $(if let Some(found) = $reading? {
            return Ok(Some(found));
        })+
    };
}

/// Offers `line` to the system, and then to the common commands.
pub(crate) fn parse(system: &'static dyn GameSystem, line: &str, otherwise: Otherwise) -> Found {
    if line.len() > MOST_BYTES {
        return Err(words("コマンドは4096バイトまでです", "a command is at most 4 KiB long").into());
    }
    Ok(find(system, line, otherwise)?.map(|command| Command { line: line.to_owned(), ..command }))
}

fn find(system: &'static dyn GameSystem, line: &str, otherwise: Otherwise) -> Found {
    let readings = spacing::readings(line)?;
    for (place, reading) in readings.iter().enumerate().rev() {
        let Some(command) = one_word(system, &reading.word)? else { continue };
        return match readings.get(place + 1).and_then(|longer| reading.left_over(longer)) {
            Some(more) => Err(cannot_take(&reading.word, more)),
            None => Ok(Some(Command { comment_bytes: reading.comment.len(), ..command })),
        };
    }
    let trimmed = line.trim_start_matches(|character| is_space(narrow(character)));
    first_match!(
        perhaps_secret(trimmed, choice::parse),
        perhaps_secret(line, |line| repeat::parse(system, line, otherwise)),
    );
    Ok(otherwise(trimmed))
}

fn cannot_take(command: &str, more: &str) -> Refusal {
    Refusal::new(
        format!("`{command}` に `{more}` は続けられません。コメントなら言葉から始めてください"),
        format!(
            "`{command}` cannot go on with `{more}`; if that is a comment, start it with a word"
        ),
    )
}

fn one_word(system: &'static dyn GameSystem, word: &str) -> Found {
    if input::depth(word) > MOST_DEPTH {
        return Err(words("括弧の入れ子は64段までです", "parentheses nest at most 64 deep").into());
    }
    let typed = system.rewrite(word);
    first_match!(
        perhaps_secret(&input::prepare(system, word)?, |word| system.parse(word)),
        perhaps_secret(&typed, |word| common(system, word, &typed)),
    );
    Ok(version(word)?.map(|body| Command::new(body, false)))
}

fn common(system: &'static dyn GameSystem, word: &str, typed: &str) -> Parsed {
    first_match!(
        add::parse(system, word),
        barabara::parse(system, word),
        tally::parse(system, word),
        calc::parse(system, word),
        d66::parse(word),
        reroll::parse(system, word, typed),
    );
    upper::parse(system, word)
}

fn version(word: &str) -> Parsed {
    if !word.eq_ignore_ascii_case("BCDiceVersion") {
        return Ok(None);
    }
    matched(Notice(|page: &mut Page| write!(page, "BCDice {BCDICE_VERSION}")))
}

/// A leading `S` makes a secret roll, unless only with it is there a command.
fn perhaps_secret(text: &str, parse: impl Fn(&str) -> Parsed) -> Found {
    if let Some(rest) = input::after(text, "S") {
        first_match!(parse(rest).map(|body| body.map(|body| Command::new(body, true))));
    }
    Ok(parse(text)?.map(|body| Command::new(body, false)))
}
