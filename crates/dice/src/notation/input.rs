//! From a line of chat to the word that a command is read from.

use std::borrow::Cow;

use super::{Comparison, Fault, evaluate};
use crate::system::GameSystem;
use crate::{BigInt, Refusal};

/// Enough for both sides of both comparisons of a reroll.
const MOST_GAPS: usize = 4;

/// The ASCII twin of a full-width character, or of the minus sign that Japanese keyboards type.
pub(super) fn narrow(character: char) -> char {
    match character {
        '\u{3000}' => ' ',
        '\u{2212}' => '-',
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

pub(super) fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

pub(super) fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t'..='\r')
}

/// What follows `prefix`, which `text` may spell in either case and width.
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    prefix.chars().try_fold(text, |rest, letter| {
        rest.strip_prefix(|next| narrow(next).eq_ignore_ascii_case(&narrow(letter)))
    })
}

/// The number that `text` starts with in either width, as large as fits, and what follows it.
pub(super) fn leading_count(text: &str) -> (Option<usize>, &str) {
    let rest = text.trim_start_matches(|character| narrow(character).is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    ((!digits.is_empty()).then(|| narrowed(digits).parse().unwrap_or(usize::MAX)), rest)
}

/// The first word, with up to `MOST_GAPS` more joined on across the spaces round a comparison.
/// The longest reading comes first. If it is no command, what it joined on was a comment.
pub(super) fn first_words(text: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let text = text.trim_start_matches(is_space);
    let (first, rest) = text.split_at(text.find(is_space).unwrap_or(text.len()));
    let line = rest.split(['\n', '\r']).next().unwrap_or_default();
    let mut joined: Vec<String> = Vec::new();
    for next in line.split(is_space).filter(|word| !word.is_empty()).take(MOST_GAPS) {
        let so_far = joined.last().map_or(first, String::as_str);
        let before = so_far.rsplit(|sign| !Comparison::SIGNS.contains(&sign)).next();
        let after = next.split(|sign| !Comparison::SIGNS.contains(&sign)).next();
        if before.into_iter().chain(after).all(|run| Comparison::spelled(run).is_none()) {
            break;
        }
        joined.push(format!("{so_far}{next}"));
    }
    joined.into_iter().rev().map(Cow::Owned).chain([first.into()])
}

/// How deep the parentheses of `word` go.
pub(super) fn depth(word: &str) -> usize {
    let depths = word.bytes().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(byte == b'(')).saturating_sub(usize::from(byte == b')'));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// `word` as a system reads it: parentheses worked out, sides filled in, and in upper case.
pub(super) fn prepare(system: &dyn GameSystem, word: &str) -> Result<String, Refusal> {
    let worked_out = work_out_parentheses(system, word)?;
    let rewritten = system.rewrite(&worked_out);
    let mut prepared = String::with_capacity(rewritten.len());
    let mut characters = rewritten.chars().peekable();
    while let Some(character) = characters.next() {
        let lacks_sides = matches!(character, 'D' | 'd')
            && prepared.ends_with(|last: char| last.is_ascii_digit())
            && !characters.peek().is_some_and(|&next| next.is_ascii_alphanumeric() || next == '_');
        prepared.push(character.to_ascii_uppercase());
        if lacks_sides {
            prepared.push_str(&system.implicit_sides().to_string());
        }
    }
    Ok(prepared)
}

fn work_out_parentheses<'a>(
    system: &dyn GameSystem,
    word: &'a str,
) -> Result<Cow<'a, str>, Refusal> {
    if !word.contains('(') {
        return Ok(word.into());
    }
    let is_arithmetic = |sign: char| sign.is_ascii_digit() || "+-*/CURF".contains(sign);
    let mut text = String::with_capacity(word.len());
    for character in word.chars() {
        if character == ')'
            && let Some(before) = text.trim_end_matches(is_arithmetic).strip_suffix('(')
            && let sum = evaluate::<BigInt>(&text[before.len() + 1..], system.rounding())
            && let Some(value) = Fault::unless_invalid(sum)?
        {
            text.replace_range(before.len().., &value.to_string());
        } else {
            text.push(character);
        }
    }
    Ok(text.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::Common;

    fn prepared(word: &str) -> String {
        prepare(&Common, word).unwrap()
    }

    #[test]
    fn parentheses_are_worked_out_from_the_inside() {
        assert_eq!(prepared("zap((2+5)/2U)+(1-4)"), "ZAP4+-3");
    }

    #[test]
    fn parentheses_that_are_not_plain_arithmetic_stay() {
        assert_eq!(prepared("(7/2u)(3,4)(1+(1/0))()"), "(7/2U)(3,4)(1+(1/0))()");
    }

    #[test]
    fn sides_are_filled_in_where_nothing_follows_the_d() {
        assert_eq!(prepared("3d+2dx+d+(1+1)d"), "3D6+2DX+D+2D6");
    }
}
