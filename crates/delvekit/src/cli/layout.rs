//! Colours, and fitting text to columns. Widths count wide characters twice and colours not at all.

use std::fmt::Display;

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use delvekit::engine::{Fixed, Side};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) const SCREEN_WIDTH: usize = 80;

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default();
pub(super) const BAD: Style = AnsiColor::Red.on_default();
pub(super) const NOTICE: Style = AnsiColor::Yellow.on_default();

/// Japanese does not begin a line with these.
const CLOSING_MARKS: &str = "、。）」』！？：ー";

pub(super) fn side_style(side: Side) -> Style {
    if side == Side::Left { AnsiColor::Cyan } else { AnsiColor::Magenta }.on_default()
}

pub(super) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub(super) fn width(text: &str) -> usize {
    strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub(super) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts.into_iter().map(|text| width(text.as_ref())).max().unwrap_or(0)
}

pub(super) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// As much of an uncoloured text as fits.
pub(super) fn clip(text: &str, columns: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= columns
    };
    text.chars().take_while(fits).collect()
}

/// An uncoloured text, ending in `...` if it does not fit.
pub(super) fn abridge(text: &str, columns: usize) -> String {
    if width(text) <= columns { text.into() } else { clip(text, columns.saturating_sub(3)) + "..." }
}

pub(super) fn heading(title: &str) -> String {
    let rule = "─".repeat(SCREEN_WIDTH.saturating_sub(width(title) + 4));
    format!("{} {} {}", paint(DIM, "──"), paint(BOLD, title), paint(DIM, rule))
}

/// A gauge that is empty only at zero and full only at the maximum.
pub(super) fn bar(value: Fixed, max: Fixed, columns: usize, style: Style) -> String {
    bar_parts([value, max].map(|it| it.millionths().into()), columns, style).concat()
}

/// The same below zero, filling from the right.
pub(super) fn leftward_bar(value: Fixed, min: Fixed, columns: usize, style: Style) -> String {
    let depths = [value, min].map(|it| -i128::from(it.millionths()));
    bar_parts(depths, columns, style).into_iter().rev().collect()
}

fn bar_parts([value, max]: [i128; 2], columns: usize, style: Style) -> [String; 2] {
    let share = (value * columns as i128 / max.max(1)).clamp(0, columns as i128) as usize;
    let filled = share.max((value > 0).into());
    [paint(style, "█".repeat(filled)), paint(DIM, "░".repeat(columns - filled))]
}

/// Packs items into lines, with `gap` between neighbours, and splits none of them.
pub(super) fn flow(
    items: impl IntoIterator<Item = String>,
    gap: &str,
    columns: usize,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if width(line) + width(gap) + width(item.trim_end()) <= columns => {
                line.extend([gap, &item]);
            }
            _ => lines.push(item),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// Breaks uncoloured text after spaces and between wide characters.
pub(super) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let is_wide = |letter: char| letter.width() == Some(2);
    let mut pieces: Vec<String> = Vec::new();
    for letter in text.chars().map(|letter| if letter == '\n' { ' ' } else { letter }) {
        let breaks_after = |last| last == ' ' || is_wide(last) || is_wide(letter);
        let clings = letter == ' ' || CLOSING_MARKS.contains(letter);
        match pieces.last_mut() {
            Some(piece) if clings || !piece.ends_with(breaks_after) => piece.push(letter),
            _ => pieces.push(letter.into()),
        }
    }
    flow(pieces, "", columns)
}

/// Puts `lead` before the first line, and as much space before the others.
pub(super) fn hang(lead: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let (mut lines, indent) = (lines.into_iter(), " ".repeat(width(lead)));
    let first = format!("{lead}{}", lines.next().unwrap_or_default());
    [first].into_iter().chain(lines.map(|line| format!("{indent}{line}"))).collect()
}

/// The columns that are left after `lead`.
pub(super) fn room_after(lead: &str) -> usize {
    SCREEN_WIDTH.saturating_sub(width(lead)).max(SCREEN_WIDTH / 4)
}

/// Uncoloured text, wrapped to the screen beside `lead`.
pub(super) fn paragraph(lead: &str, style: Style, text: &str) -> Vec<String> {
    hang(lead, wrap(text, room_after(lead)).iter().map(|line| paint(style, line)))
}

/// Items in as many columns of equal width as fit the screen.
pub(super) fn grid(items: &[String]) -> Vec<String> {
    let columns = widest(items);
    flow(items.iter().map(|item| pad(item, columns)), "  ", SCREEN_WIDTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_counts_wide_characters_twice_and_colours_not_at_all() {
        assert_eq!(pad(&paint(BAD, "毒"), 4), paint(BAD, "毒") + "  ");
        assert_eq!(clip("a毒沼", 4), "a毒");
    }

    #[test]
    fn lines_break_between_words_and_never_before_a_closing_mark() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("毒の沼。深い", 6), ["毒の", "沼。深", "い"]);
    }

    #[test]
    fn a_bar_shows_the_last_point_of_life_and_the_first_wound() {
        let drawn = |life| strip_str(&bar(Fixed::new(life), Fixed::new(100), 4, GOOD)).to_string();
        assert_eq!([0, 1, 99, 100].map(drawn), ["░░░░", "█░░░", "███░", "████"]);
    }
}
