//! The characters of a line of chat, and the form in which a system reads its command.

use std::borrow::Cow;

use super::{Fault, evaluate};
use crate::system::GameSystem;
use crate::{BigInt, Refusal};

/// What Japanese keyboards type, and rulebooks print, in place of ASCII.
pub(super) const LOOKALIKES: [(char, char); 8] = [
    ('\u{3000}', ' '),
    ('\u{a0}', ' '),
    ('\u{2009}', ' '),
    ('\u{202f}', ' '),
    ('\u{2212}', '-'),
    ('\u{2013}', '-'),
    ('×', '*'),
    ('÷', '/'),
];
const WIDE_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The ASCII twin of a full-width character, or of one of the [`LOOKALIKES`].
pub(super) fn narrow(character: char) -> char {
    match character {
        ..='\x7f' => character,
        '！'..='～' => char::from((character as u32 - WIDE_OFFSET) as u8),
        _ => LOOKALIKES.iter().find(|(it, _)| *it == character).map_or(character, |it| it.1),
    }
}

/// The full-width twin of an ASCII character.
pub(super) fn wide(character: char) -> Option<char> {
    char::from_u32(character as u32 + WIDE_OFFSET).filter(|_| character.is_ascii_graphic())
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

/// How deep the parentheses of `word` go.
pub(super) fn depth(word: &str) -> usize {
    let depths = word.bytes().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(byte == b'(')).saturating_sub(usize::from(byte == b')'));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// `word` as a system reads it: parentheses worked out, sides filled in, and in upper case.
pub(super) fn prepare<'a>(system: &dyn GameSystem, word: &'a str) -> Result<Cow<'a, str>, Refusal> {
    let rewritten = match work_out_parentheses(system, word)? {
        Cow::Borrowed(word) => system.rewrite(word)?,
        Cow::Owned(word) => system.rewrite(&word)?.into_owned().into(),
    };
    let bytes = rewritten.as_bytes();
    let is_ready = |(at, &byte): (usize, &u8)| match byte {
        b'D' => bytes.get(at + 1).is_some_and(u8::is_ascii_alphanumeric),
        _ => !byte.is_ascii_lowercase(),
    };
    if bytes.iter().enumerate().all(is_ready) {
        return Ok(rewritten);
    }
    let settings = system.settings();
    let mut prepared = String::with_capacity(rewritten.len());
    let mut characters = rewritten.chars().peekable();
    while let Some(character) = characters.next() {
        let lacks_sides = matches!(character, 'D' | 'd')
            && prepared.ends_with(|last: char| last.is_ascii_digit())
            && !characters.peek().is_some_and(|&next| next.is_ascii_alphanumeric() || next == '_');
        let is_kept = settings.keeps_case && !lacks_sides;
        prepared.push(if is_kept { character } else { character.to_ascii_uppercase() });
        if lacks_sides {
            prepared.push_str(&settings.implicit_sides.to_string());
        }
    }
    Ok(prepared.into())
}

fn work_out_parentheses<'a>(
    system: &dyn GameSystem,
    word: &'a str,
) -> Result<Cow<'a, str>, Refusal> {
    if !word.bytes().any(|it| it == b'(') {
        return Ok(word.into());
    }
    let is_arithmetic = |sign: char| sign.is_ascii_digit() || "+-*/CURF".contains(sign);
    let mut text = String::with_capacity(word.len());
    for character in word.chars() {
        if character == ')'
            && let Some(before) = text.trim_end_matches(is_arithmetic).strip_suffix('(')
            && let sum = evaluate::<BigInt>(&text[before.len() + 1..], system.settings().rounding)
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
        prepare(&Common, word).unwrap().into()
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
