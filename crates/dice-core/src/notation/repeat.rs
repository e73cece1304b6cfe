//! Repeat: any other command, several times over. `x3 2D6`.

use super::input::{after, is_space, leading_count, narrow};
use crate::Command;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::system::{GameSystem, House};
use crate::words::words;

const MOST_TIMES: usize = 100;

pub(crate) struct Repeat {
    pub(crate) times: usize,
    pub(crate) command: Command,
}

pub(super) fn parse(system: &'static dyn GameSystem, input: &str, house: &dyn House) -> Parsed {
    let Some((times, spaced)) = head(input) else { return Ok(None) };
    let rest = spaced.trim_start_matches(|character| is_space(narrow(character)));
    if rest.is_empty() || rest.len() == spaced.len() {
        return Ok(None);
    }
    if head(after(rest, "S").unwrap_or(rest)).is_some() {
        let nested =
            words("繰り返しの中に繰り返しは書けません", "a repeat cannot hold another repeat");
        return Err(nested.into());
    }
    // Some clients make a repeat of any chat that starts with a number, as `1000 gold` does.
    let Some(command) = super::parse(system, rest, house)? else { return Ok(None) };
    if !(1..=MOST_TIMES).contains(&times) {
        return Err(
            words("繰り返せるのは1回から100回までです", "a repeat is 1 to 100 times").into()
        );
    }
    matched(Repeat { times, command })
}

/// The count of a leading `x3`, `rep3` or `repeat3`, and what follows it.
fn head(text: &str) -> Option<(usize, &str)> {
    let rest = ["repeat", "rep", "x"].into_iter().find_map(|name| after(text, name))?;
    let (times, rest) = leading_count(rest);
    Some((times?, rest))
}

impl Rollable for Repeat {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let rolls = (0..self.times).map(|_| self.command.body.roll(roller));
        let outcomes = rolls.collect::<Result<Vec<_>, _>>()?;
        Ok(Outcome::new(move |page| {
            for (number, outcome) in (1..).zip(&outcomes) {
                writeln!(page, "{}#{number}", if number == 1 { "" } else { "\n\n" });
                (outcome.tell)(page);
            }
        }))
    }

    fn is_secret(&self) -> bool {
        self.command.secret
    }

    fn comment_bytes(&self) -> usize {
        self.command.comment_bytes
    }
}
