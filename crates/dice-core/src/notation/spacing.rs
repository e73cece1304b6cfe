//! Where a roll ends and its comment starts, in a line such as `1D8 [fire] + 2 sneak attack`.

use super::Comparison;
use super::input::{is_space, narrow, narrowed};
use crate::Refusal;
use crate::system::GameSystem;
use crate::words::words;

/// Each may have to be parsed, so their number is bounded.
const MOST_READINGS: usize = 256;
const OPERATORS: [char; 8] = ['+', '-', '*', '/', '<', '>', '=', '@'];
const FILTERS: [&str; 4] = ["KH", "KL", "DH", "DL"];
const PUNCTUATION: [char; 6] = [',', ';', ':', '.', '、', '。'];

/// One place where the roll may end.
#[derive(Debug)]
pub(super) struct Reading<'a> {
    /// The roll in ASCII, without its spaces and labels.
    pub(super) word: String,
    pub(super) comment: &'a str,
}

impl Reading<'_> {
    /// The number that `longer` goes on with, such as the `+10` of `CC<=50 + 10`. No one means that
    /// as a comment, so if the command cannot take it, rolling without it would be wrong.
    pub(super) fn left_over<'l>(&self, longer: &'l Self) -> Option<&'l str> {
        let more = longer.word.strip_prefix(&self.word)?;
        let is_arithmetic = |it: char| it.is_ascii_digit() || "+-*/().!Dd".contains(it);
        let is_term = more.starts_with(['+', '-', '*', '/']) && more.chars().all(is_arithmetic);
        is_term.then_some(more)
    }
}

/// From the shortest to the longest. If a long one is no command, what it took in was a comment.
pub(super) fn readings<'a>(
    system: &dyn GameSystem,
    line: &'a str,
) -> Result<Vec<Reading<'a>>, Refusal> {
    let (mut word, mut after) = piece(system, line.trim_start_matches(is_blank));
    let may_go_on = !is_prose(&word);
    let (mut readings, mut is_joined) = (Vec::new(), false);
    loop {
        let rest = past_gap(system, after);
        let gap = &after[..after.len() - rest.len()];
        // A label alone does not start a comment.
        let is_apart = gap.starts_with(is_blank) || gap.ends_with(is_blank);
        let is_open = is_joined && word.ends_with(OPERATORS);
        if !is_open && (is_apart || rest.chars().next().is_none_or(is_blank)) {
            let word = if is_joined { word.trim_end_matches(PUNCTUATION) } else { &word };
            readings.push(Reading { word: word.to_owned(), comment: rest });
        }
        if readings.len() > MOST_READINGS {
            let limit = words(
                "空白で区切れる項は256個までです",
                "a roll has at most 256 terms with spaces between them",
            );
            return Err(limit.into());
        }
        let (next, beyond) = piece(system, rest);
        if !may_go_on || !continues(&word, &next) {
            return Ok(readings);
        }
        word.push_str(&next);
        (after, is_joined) = (beyond, true);
    }
}

fn is_blank(character: char) -> bool {
    is_space(narrow(character))
}

/// What stands before the next space or label, in ASCII, and what follows it.
fn piece<'a>(system: &dyn GameSystem, text: &'a str) -> (String, &'a str) {
    let mut piece = String::with_capacity(text.len().min(32));
    for (at, character) in text.char_indices() {
        match narrow(character) {
            '[' if past_label(system, &text[at..]).is_some() => return (piece, &text[at..]),
            space if is_space(space) => return (piece, &text[at..]),
            '≥' | '≧' => piece.push_str(">="),
            '≤' | '≦' => piece.push_str("<="),
            other => piece.push(other),
        }
    }
    (piece, "")
}

/// A roll does not go on past the end of its line.
fn past_gap<'a>(system: &dyn GameSystem, mut text: &'a str) -> &'a str {
    loop {
        text = text.trim_start_matches(|it| is_blank(it) && !matches!(it, '\n' | '\r'));
        match past_label(system, text) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// A label has words in it. Numbers and dice in brackets, as in `3U6[6]`, belong to the command.
fn past_label<'a>(system: &dyn GameSystem, text: &'a str) -> Option<&'a str> {
    let inside = text.strip_prefix(|it| narrow(it) == '[')?;
    let (label, end) = inside.split_at(inside.find(|it| matches!(narrow(it), '[' | ']' | '\n'))?);
    let rest = end.strip_prefix(|it| narrow(it) == ']')?;
    let has_digits = label.contains(|it| narrow(it).is_ascii_digit());
    let mut words = label.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    let is_suffix =
        |word: &str| word.chars().count() == 1 && word.chars().all(|it| narrow(it).is_ascii());
    let is_label = words.any(|word| !has_digits || !is_suffix(word))
        && !system.takes_brackets(&narrowed(&text[..text.len() - rest.len()]));
    is_label.then_some(rest)
}

/// Chat that could be joined into a roll: a bullet, or the start of `C++ 17` or `S - d6`.
fn is_prose(first: &str) -> bool {
    let stem = first.trim_end_matches(OPERATORS);
    ["", "S", "C", "SC"].iter().any(|it| stem.eq_ignore_ascii_case(it))
}

fn continues(so_far: &str, next: &str) -> bool {
    let unsigned = next.trim_start_matches(|it| OPERATORS.contains(&it) || it == '!');
    let signs = &next[..next.len() - unsigned.len()];
    let is_open = |opener, closer| so_far.matches(opener).count() > so_far.matches(closer).count();
    if !signs.is_empty() {
        let is_dash = signs.starts_with("--");
        let is_shout = signs.starts_with('!') && Comparison::spelled(signs).is_none();
        !is_dash && !is_shout && (unsigned.is_empty() || starts_operand(unsigned))
    } else if so_far.ends_with(OPERATORS) || so_far.ends_with(['(', '[']) {
        starts_operand(next)
    } else if is_open('(', ')') || is_open('[', ']') {
        so_far.ends_with(',') || next.starts_with([')', ']', ',', '[']) || starts_filter(next)
    } else if ends_in_filter(so_far) && next.starts_with(|it: char| it.is_ascii_digit()) {
        true
    } else {
        let has_number = so_far.contains(|it: char| it.is_ascii_digit());
        has_number && (next.starts_with('[') || starts_filter(next))
    }
}

fn starts_operand(text: &str) -> bool {
    match text.as_bytes() {
        [b'D' | b'd', sides, ..] => sides.is_ascii_digit() || b"%Ff(".contains(sides),
        [first, ..] => first.is_ascii_digit() || b"(?".contains(first),
        [] => false,
    }
}

fn starts_filter(text: &str) -> bool {
    let name = text.split(|it: char| !it.is_ascii_alphabetic()).next().unwrap_or_default();
    let is_bare_keep = matches!(text.as_bytes(), [b'K' | b'k', b'0'..=b'9', ..]);
    is_bare_keep || FILTERS.iter().any(|filter| name.eq_ignore_ascii_case(filter))
}

fn ends_in_filter(text: &str) -> bool {
    text.get(text.len().saturating_sub(2)..)
        .is_some_and(|end| FILTERS.iter().any(|filter| end.eq_ignore_ascii_case(filter)))
}
