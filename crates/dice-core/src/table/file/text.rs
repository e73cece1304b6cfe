//! BCDice's text format: a name, the dice, and a line of `roll:text` for each row.

use std::collections::BTreeSet;

use crate::table::layout::{self, Entry, Fault, Listing, Misread, Spot};
use crate::table::spelling;

const LINE_BREAKS: [char; 6] = ['\n', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
const COLONS: [char; 2] = [':', '：'];

/// Whether a line of nothing but dice has a row below it.
pub(super) fn is_bcdice(text: &str) -> bool {
    let lines = text.split(LINE_BREAKS).filter(|line| !line.trim().is_empty());
    lines
        .clone()
        .zip(lines.skip(1))
        .any(|(dice, row)| is_row(row) && spelling::dice(dice).is_some())
}

fn is_row(line: &str) -> bool {
    line.split_once(COLONS).is_some_and(|(roll, _)| spelling::roll(roll).is_ok())
}

/// `fallback` names a table that starts with its dice.
pub(super) fn listing(text: &str, fallback: &str) -> Result<Listing, Misread> {
    let spots = (1..).map(|row| Spot { row, column: 1 });
    let lines = text.split(LINE_BREAKS).map(str::trim_ascii_end).zip(spots);
    let lines: Vec<_> = lines.filter(|(line, _)| !line.trim().is_empty()).collect();
    // A name may look like a row or like dice, so the first line is tried last.
    let head = lines.iter().skip(1).take_while(|(line, _)| !is_row(line)).count() + 1;
    let is_dice =
        |&at: &usize| lines.get(at).is_some_and(|(line, _)| spelling::dice(line).is_some());
    let position = (1..head).chain([0]).find(is_dice).unwrap_or(head - 1);
    let (dice, at) = lines.get(position).copied().unwrap_or_default();
    let fault = || match position {
        0 => Fault::expected(
            "表の名前の次の行に `2D6` のようなダイス",
            "the table's name, and then a line with its dice, such as `2D6`",
        ),
        _ => Fault::NotDice(dice.into()),
    };
    let dice = Some(spelling::dice(dice).ok_or_else(|| fault().at(at))?);
    let name = lines[..position].last().map_or(fallback, |(name, _)| name).to_owned();

    let mut entries = lines[position + 1..].iter().map(entry).collect::<Result<Vec<_>, _>>()?;
    // As in BCDice, the first of two lines for the same number wins.
    let mut seen = BTreeSet::new();
    entries
        .retain(|Entry { rolls, .. }| rolls.start() != rolls.end() || seen.insert(*rolls.start()));
    Ok(Listing { name, at, dice, dice_at: Some(at), entries, ..Listing::default() })
}

fn entry(&(line, at): &(&str, Spot)) -> Result<Entry, Misread> {
    let Some((roll, text)) = line.split_once(COLONS) else {
        let fault =
            Fault::expected("`1:内容` の形の行", "a roll, a colon and the text, as in `1:Rain`");
        return Err(fault.at(at));
    };
    let rolls = layout::rolls(roll).map_err(|fault| fault.at(at))?;
    Ok(Entry::new(rolls, at, text.replace("\\n", "\n").trim_ascii().to_owned()))
}
