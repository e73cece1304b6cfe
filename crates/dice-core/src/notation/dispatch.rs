//! Finding out which command a line of chat is, if any.

use super::input::{self, is_space, narrow};
use super::{
    BCDICE_VERSION, MOST_DEPTH, add, barabara, calc, choice, d66, repeat, reroll, spacing, tally,
    upper,
};
use crate::command::{Notice, Parsed, matched};
use crate::system::{GameSystem, House};
use crate::words::{Page, words};
use crate::{Command, Refusal, Words};

pub const MOST_BYTES: usize = 4096;
pub const TOO_LONG: Words =
    words("コマンドは4096バイトまでです", "a command is at most 4 KiB long");

type Found = Result<Option<Command>, Refusal>;

/// Gives the first of several readings that matches or is refused, and tries no more.
macro_rules! first_match {
    ($($reading:expr),+ $(,)?) => {
        $(if let Some(found) = $reading? {
            return Ok(Some(found));
        })+
    };
}

/// Offers `line` to the system, and then to the common commands.
pub fn parse(system: &'static dyn GameSystem, line: &str, house: &dyn House) -> Found {
    if line.len() > MOST_BYTES {
        return Err(TOO_LONG.into());
    }
    Ok(find(system, line, house)?.map(|command| Command { line: line.to_owned(), ..command }))
}

fn find(system: &'static dyn GameSystem, line: &str, house: &dyn House) -> Found {
    // Most lines are one plain word, which has only the one reading.
    let is_one_word = line.bytes().all(|it| it.is_ascii_graphic() && it != b'[');
    if is_one_word && let Some(command) = one_word(system, line, house)? {
        return Ok(Some(Command { comment_bytes: 0, ..command }));
    }
    let readings = if is_one_word { Vec::new() } else { spacing::readings(system, line)? };
    for (place, reading) in readings.iter().enumerate().rev() {
        let Some(command) = one_word(system, &reading.word, house)? else { continue };
        return match readings.get(place + 1).and_then(|longer| reading.left_over(longer)) {
            Some(more) => Err(cannot_take(&reading.word, more)),
            None => Ok(Some(Command { comment_bytes: reading.comment.len(), ..command })),
        };
    }
    let trimmed = line.trim_start_matches(|character| is_space(narrow(character)));
    first_match!(
        perhaps_secret(trimmed, choice::parse),
        perhaps_secret(line, |line| repeat::parse(system, line, house)),
    );
    Ok(house.command(trimmed))
}

fn cannot_take(command: &str, more: &str) -> Refusal {
    Refusal::new(
        format!("`{command}` に `{more}` は続けられません。コメントなら言葉から始めてください"),
        format!(
            "`{command}` cannot go on with `{more}`; if that is a comment, start it with a word"
        ),
    )
}

fn one_word(system: &'static dyn GameSystem, word: &str, house: &dyn House) -> Found {
    if word.len() > MOST_DEPTH && input::depth(word) > MOST_DEPTH {
        return Err(words("括弧の入れ子は64段までです", "parentheses nest at most 64 deep").into());
    }
    let typed = system.rewrite(word)?;
    first_match!(
        perhaps_secret(&input::prepare(system, word)?, |word| system.parse_with(word, house)),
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
        d66::parse(system.settings().d66, word),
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
        let body = parse(rest)?.filter(|body| body.may_be_secret());
        if let Some(body) = body {
            return Ok(Some(Command::new(body, true)));
        }
    }
    Ok(parse(text)?.map(|body| Command::new(body, false)))
}
