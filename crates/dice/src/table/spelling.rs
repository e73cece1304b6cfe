//! Rolls and dice, however people and spreadsheets write them.

use std::ops::RangeInclusive;

use crate::table::TableDice;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Lower-case ASCII for full-width characters, and `-` for every dash and tilde.
pub fn plain(text: &str) -> String {
    let plain = |letter| match letter {
        '‐'..='―' | '−' | 'ー' | '~' | '～' | '〜' | '‥' | '…' => '-',
        '！'..='｝' => char::from_u32(u32::from(letter) - 0xFEE0).unwrap_or(letter),
        _ => letter,
    };
    text.trim().chars().map(|letter| plain(letter).to_ascii_lowercase()).collect()
}

/// What a cell holds in place of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotARoll {
    Date,
    Other,
}

/// A number, or a range such as `1-3`, `1..3` or `96-00`.
pub fn roll(text: &str) -> Result<RangeInclusive<i64>, NotARoll> {
    let plain = plain(text);
    // `'1-3` and `="1-3"` are how people keep Excel from making a date.
    let bare = plain.trim_matches(['\'', '=', '"']);
    let ends = ["..", "-", "to"].into_iter().find_map(|joint| bare.split_once(joint));
    let (first, last) = ends.unwrap_or((bare, bare));
    match (number(first), number(last)) {
        // `00-05` starts at nought.
        (Some(100), Some(last @ ..100)) if first.trim() == "00" => Ok(0..=last),
        (Some(first), Some(last)) => Ok(first..=last),
        _ if is_date(bare) => Err(NotARoll::Date),
        _ => Err(NotARoll::Other),
    }
}

fn number(text: &str) -> Option<i64> {
    match text.trim().trim_end_matches(".0") {
        "00" => Some(100),
        "000" => Some(1000),
        digits if digits.starts_with('+') => None,
        digits => digits.parse::<u32>().ok().map(i64::from),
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

/// Dice and nothing else: `2D6`, `d100`, `d%` or `D66A`.
pub fn dice(text: &str) -> Option<TableDice> {
    let plain = plain(text).replace("d%", "d100");
    let count = if plain.starts_with('d') { "1" } else { "" };
    plain.parse().or_else(|_| format!("{count}{plain}").parse()).ok()
}

/// The first dice that a heading or a title mentions, as in `Weather (2D6)`.
pub fn dice_within(text: &str) -> Option<TableDice> {
    plain(text)
        .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '%')
        .find_map(dice)
}

/// A column as spreadsheets name it: 1 is `A`, and 27 is `AA`.
pub fn column_letters(column: usize) -> String {
    column.checked_sub(1).map_or_else(String::new, |index| {
        format!("{}{}", column_letters(index / 26), char::from(b'A' + (index % 26) as u8))
    })
}
