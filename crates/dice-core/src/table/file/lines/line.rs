//! One line of a pasted text, and the roll that it may start with.

use std::ops::RangeInclusive;

use crate::table::layout::Spot;
use crate::table::spelling::{self, ends_word, plain_letter};

/// In bytes. `１２ or greater` fits.
const LONGEST_ROLL: usize = 24;
const BULLETS: [&str; 7] = ["- ", "* ", "+ ", "– ", "•", "・", "●"];

pub(super) struct Line<'a> {
    pub(super) at: Spot,
    /// Without its bullet or `#`.
    pub(super) text: &'a str,
    pub(super) is_heading: bool,
    pub(super) follows_gap: bool,
    pub(super) row: Option<Row<'a>>,
}

/// A line read as a roll and its text.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) rolls: RangeInclusive<i64>,
    pub(super) text: &'a str,
    /// Whether a range or punctuation shows that the number is no count, as that of `2 orcs` may be.
    pub(super) is_marked: bool,
    /// Whether a dash parts the two.
    is_dashed: bool,
}

/// Those of some numbered lines that are not blank.
pub(super) fn read<'a>(typed: impl Iterator<Item = (&'a str, Spot)>) -> Vec<Line<'a>> {
    let (mut lines, mut last) = (Vec::new(), None);
    for (typed, at) in typed.map(|(typed, at)| (typed.trim(), at)) {
        let follows_gap = last.is_some_and(|last| at.row > last + 1);
        let heading = typed.strip_prefix('#').map(|it| it.trim_start_matches('#'));
        let heading = heading.filter(|it| !it.starts_with(|it: char| it.is_ascii_digit()));
        let bulleted = BULLETS.iter().find_map(|bullet| typed.strip_prefix(bullet));
        let text = heading.or(bulleted).unwrap_or(typed).trim();
        let is_rule = text.len() > 2 && text.chars().all(|it| "-=_*".contains(it));
        if !text.is_empty() && !is_rule {
            let is_heading = heading.is_some();
            lines.push(Line { at, text, is_heading, follows_gap, row: None });
        }
        last = if text.is_empty() { last } else { Some(at.row) };
    }
    // `6 - 10 gold` is a range and its text, unless the other lines have a dash before theirs.
    let has_dash = |line: &&Line| {
        readings(line.text).any(|it| it.is_dashed && !it.text.starts_with(char::is_numeric))
    };
    let numbered = lines.iter().filter(|line| readings(line.text).next().is_some());
    let are_dashed = 2 * numbered.clone().filter(has_dash).count() > numbered.count();
    for line in lines.iter_mut().filter(|line| !line.is_heading) {
        let dashed = readings(line.text).find(|it| are_dashed && it.is_dashed);
        line.row = dashed.or_else(|| readings(line.text).next());
    }
    lines
}

/// Each way to read a roll from the start of `text`, the longest first.
pub(super) fn readings(text: &str) -> impl Iterator<Item = Row<'_>> {
    let start = &text[..text.floor_char_boundary(LONGEST_ROLL)];
    let has_digit = start.contains(char::is_numeric);
    let ends = (1..=start.len()).rev().filter(move |&end| has_digit && text.is_char_boundary(end));
    ends.filter_map(|end| {
        let (roll, rest) = text.split_at(end);
        let (last, next) = (roll.chars().next_back()?, rest.chars().next().map(plain_letter));
        // In `3 +1 sword` and `3 - Rain`, the sign is no open end.
        let is_sign = "+-".contains(plain_letter(last));
        let is_loose = is_sign && roll.trim_end_matches(last).ends_with(' ');
        let goes_on =
            !ends_word(rest) || next == Some('/') || is_sign && next.is_some_and(|it| it != ' ');
        if last.is_whitespace()
            || "'\"=".contains(last)
            || is_loose
            || goes_on
            || roll.starts_with('"')
        {
            return None;
        }
        let rolls = spelling::roll(roll).ok()?;
        let rest = rest.trim_start();
        let mut letters = rest.chars().map(plain_letter);
        let (mark, then) = (letters.next(), letters.next());
        let is_dashed = mark == Some('-') && then.is_some_and(|it| !it.is_ascii_digit());
        let is_parted = is_dashed || mark.is_some_and(|it| ".):|,;、".contains(it));
        let text = rest.strip_prefix(|_| is_parted).unwrap_or(rest).trim_start();
        let is_marked = is_parted || !roll.chars().all(char::is_numeric) || roll.starts_with('0');
        Some(Row { rolls, text, is_marked, is_dashed })
    })
}
