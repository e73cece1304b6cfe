//! Rolls and dice, however people and spreadsheets write them.

use std::ops::{Range, RangeInclusive};

use crate::table::TableDice;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// What follows the number of a row such as `12+`.
const UPWARDS: [&str; 13] = [
    "+",
    "..",
    "or more",
    "or higher",
    "or above",
    "or greater",
    "or over",
    "or better",
    "and up",
    "and above",
    "and over",
    "and higher",
    "以上",
];
const DOWNWARDS: [&str; 11] = [
    "-",
    "or less",
    "or lower",
    "or below",
    "or fewer",
    "or under",
    "or worse",
    "and below",
    "and under",
    "and lower",
    "以下",
];
/// Text that starts with one of these is a formula to a spreadsheet, unless a `'` comes first.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];
/// In characters, of dice within a text.
const LONGEST_MENTION: usize = 40;

/// Lower-case ASCII for full-width characters, and `-` for every dash and tilde.
pub fn plain(text: &str) -> String {
    text.trim().chars().map(plain_letter).collect()
}

pub(super) fn plain_letter(letter: char) -> char {
    let letter = match letter {
        '‐'..='―' | '−' | 'ー' | '~' | '～' | '〜' | '‥' | '…' => '-',
        '！'..='｝' => char::from_u32(u32::from(letter) - 0xFEE0).unwrap_or(letter),
        '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => ' ',
        _ => letter,
    };
    letter.to_ascii_lowercase()
}

/// What a cell holds in place of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotARoll {
    Date,
    Other,
}

/// A number, or a range such as `1-3`, `1..3` or `96-00`. The open end of one such as `12+` is
/// the least or greatest `i64`, until [`TableDice::close`] is applied.
pub fn roll(text: &str) -> Result<RangeInclusive<i64>, NotARoll> {
    let plain = plain(text);
    // `'1-3` and `="1-3"` are how people keep Excel from making a date.
    let bare = plain.trim_matches(['\'', '=', '"']);
    let unpunctuated = bare.strip_suffix(['.', ')', ':']).unwrap_or(bare);
    let range = [bare, unpunctuated].into_iter().find_map(|it| closed(it).or_else(|| open(it)));
    range.ok_or_else(|| if is_date(bare) { NotARoll::Date } else { NotARoll::Other })
}

fn closed(text: &str) -> Option<RangeInclusive<i64>> {
    // A dash in front is a minus.
    let sign = usize::from(text.starts_with('-'));
    let ends = ["..", "to", "-"].into_iter().find_map(|joint| {
        let at = sign + text[sign..].find(joint)?;
        Some((text[..at].trim(), text[at + joint.len()..].trim_end_matches('%').trim()))
    });
    let is_pair = |&(first, last): &(&str, &str)| number(first).map(|it| it + 1) == number(last);
    let (first, last) = ends.or(text.split_once(" or ").filter(is_pair)).unwrap_or((text, text));
    Some(match (number(first)?, number(last)?) {
        // `00-05` starts at nought, and a d10's `9-0` ends at ten.
        (top, last) if last < top && matches!(first, "00" | "000") => 0..=last,
        (first @ 1..=9, 0) => first..=10,
        (first, last) => first..=last,
    })
}

fn open(text: &str) -> Option<RangeInclusive<i64>> {
    let before = |marks: &[&str]| marks.iter().find_map(|mark| number(text.strip_suffix(mark)?));
    let after = |marks: &[&str]| marks.iter().find_map(|mark| number(text.strip_prefix(mark)?));
    let least = before(&UPWARDS)
        .or_else(|| after(&[">=", "≥", "≧"]))
        .or_else(|| Some(after(&[">", "over", "above", "more than"])? + 1));
    let most = before(&DOWNWARDS)
        .or_else(|| after(&["<=", "≤", "≦", "..", "up to"]))
        .or_else(|| Some(after(&["<", "under", "below", "less than"])? - 1));
    least.map(|least| least..=i64::MAX).or(most.map(|most| i64::MIN..=most))
}

fn number(text: &str) -> Option<i64> {
    match text.trim().trim_end_matches(".0") {
        "00" => Some(100),
        "000" => Some(1000),
        digits if digits.starts_with('+') => None,
        digits if digits.contains("e+") => {
            digits.parse::<f64>().ok()?.to_string().parse::<i32>().ok().map(i64::from)
        }
        digits => digits.parse::<i32>().ok().map(i64::from),
    }
}

/// `3-jan`, `1月3日`, `2026/1/3`, `03.01.2026 00:00` and their like.
pub fn is_date(text: &str) -> bool {
    let is_number = |part: &str| number(part).is_some();
    let day = text.split([' ', 't']).next().unwrap_or(text);
    let by_numbers = day.split(['/', '-', '.']).all(is_number)
        && (day.contains('/') || day.split(['-', '.']).count() == 3);
    let mut parts = text.split(['/', '-', '.', ',', ' ']);
    let by_name = parts.clone().any(is_number)
        && parts.clone().count() <= 4
        && parts.any(|part| MONTHS.iter().any(|month| part.starts_with(month)));
    let in_japanese =
        text.split_once('月').is_some_and(|(before, _)| before.split('年').all(is_number));
    by_numbers || by_name || in_japanese
}

/// Dice and nothing else: `2D6`, `d%`, `D66A`, `d8 + d12`, `4d6 × 100`, or the German `2W6`.
pub fn dice(text: &str) -> Option<TableDice> {
    let text = text.trim();
    if text.chars().nth(2 * LONGEST_MENTION).is_some() {
        return None;
    }
    let plain = plain(text).replace("d%", "d100").replace(['x', '×'], "*").replace('w', "d");
    let is_sign = |letter| "+-*/()".contains(letter);
    let terms = plain.replace(",000", "000");
    let word: String =
        terms.split_inclusive(is_sign).flat_map(|term| split_sign(term, is_sign)).collect();
    // `d6` is `1d6`, but `d66` is not `1d66`.
    let counted = (word.starts_with('d') && !word.starts_with("d66")).then(|| format!("1{word}"));
    counted.and_then(|it| it.parse().ok()).or_else(|| word.parse().ok()).map(simplest)
}

/// A term without the spaces round it, and the sign that ends it.
fn split_sign(term: &str, is_sign: impl Fn(char) -> bool) -> [&str; 2] {
    let operand = term.trim_end_matches(is_sign);
    [operand.trim(), &term[operand.len()..]]
}

/// `2D` is a sum to the parser, and plain dice once it is spelled out.
fn simplest(dice: TableDice) -> TableDice {
    match dice {
        TableDice::Arithmetic(sum) => sum.as_str().parse().map_or(dice, TableDice::Sum),
        _ => dice,
    }
}

/// The first dice that a heading or a title mentions, as in `Weather (2D6)`.
pub fn dice_within(text: &str) -> Option<TableDice> {
    dice(text).or_else(|| Some(mentions(text).next()?.1))
}

/// The first word of a heading, if it starts as dice do and yet is none that a table can take.
pub(super) fn unfit_dice(heading: &str) -> Option<&str> {
    let word = heading.split_whitespace().next()?;
    let plain = plain(word);
    let sides = plain.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix('d')?;
    (sides.starts_with(|it: char| it.is_ascii_digit()) && dice_within(word).is_none())
        .then_some(word)
}

/// All the dice in a text, each with its bytes: `1d6 + 3` of `1d6 + 3 kobolds`.
pub(super) fn mentions(text: &str) -> impl Iterator<Item = (Range<usize>, TableDice)> {
    let mut read = 0;
    let words = text.char_indices().scan(' ', |before, (at, letter)| {
        Some((at, !is_of_a_word(std::mem::replace(before, letter)) && is_of_a_word(letter)))
    });
    words.filter_map(move |(at, starts_word)| {
        let (length, dice) = (starts_word && at >= read).then(|| leading_dice(&text[at..]))??;
        read = at + length;
        Some((at..read, dice))
    })
}

fn leading_dice(text: &str) -> Option<(usize, TableDice)> {
    let mut uncounted = text.chars().take(5).map(plain_letter).skip_while(char::is_ascii_digit);
    let has_count = !text.starts_with(['d', 'D']);
    match (uncounted.next()?, uncounted.next()?) {
        ('d', '0'..='9' | '%') => {}
        ('d', 'f') if has_count => {}
        _ => return None,
    }
    // A slash in a sentence parts two rolls, as in `1d3/1d10`.
    let may_belong =
        |&(_, letter): &(usize, char)| "0123456789adfhklnsx%×+-*, ".contains(plain_letter(letter));
    let letters = text.char_indices().take(LONGEST_MENTION).take_while(may_belong);
    let ends = letters.filter(|&(_, it)| is_of_a_word(it)).map(|(at, it)| at + it.len_utf8());
    let ends = Vec::from_iter(ends.filter(|&end| ends_word(&text[end..])));
    let (end, dice) = ends.into_iter().rev().find_map(|end| Some((end, dice(&text[..end])?)))?;
    // Exploding dice have no highest total, and must not pass for plain ones.
    (!text[end..].starts_with('!')).then_some((end, dice))
}

fn is_of_a_word(letter: char) -> bool {
    matches!(plain_letter(letter), 'a'..='z' | '0'..='9' | '%')
}

/// Whether a word or number is whole where `rest` follows it, as `1` is not before `.5`.
pub(super) fn ends_word(rest: &str) -> bool {
    let mut letters = rest.chars();
    match letters.next() {
        Some('.' | ',') => !letters.next().is_some_and(|it| it.is_ascii_digit()),
        next => !next.is_some_and(is_of_a_word),
    }
}

/// CSV does not mark a formula that failed, but they all look like `#REF!`, `#NAME?` or `#N/A`.
pub fn is_formula_error(text: &str) -> bool {
    let is_shouted =
        text.starts_with('#') && !text.contains(|it: char| it.is_lowercase() || it == ' ');
    is_shouted && (text.ends_with(['!', '?']) || text == "#N/A")
}

/// Whether `text` needs a `'` before it, to stay text in a spreadsheet and to come back whole.
pub fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

/// `text` without the `'` that [`needs_guard`] asks for.
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}

/// A column as spreadsheets name it: 1 is `A`, and 27 is `AA`.
pub fn column_letters(column: usize) -> String {
    column.checked_sub(1).map_or_else(String::new, |index| {
        format!("{}{}", column_letters(index / 26), char::from(b'A' + (index % 26) as u8))
    })
}
