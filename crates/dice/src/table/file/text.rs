//! BCDice's text format: a name, the dice, and a line of `roll:text` for each row.

use std::collections::BTreeSet;

use super::draft::{Draft, Row};
use super::{Fault, FileError, Place, UserTable, spelling};
use crate::table::Link;

const LINE_BREAKS: [char; 6] = ['\n', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
const COLONS: [char; 2] = [':', '：'];

pub(super) fn has_rows(text: &str) -> bool {
    text.split(LINE_BREAKS).any(is_row)
}

fn is_row(line: &str) -> bool {
    line.split_once(COLONS).is_some_and(|(roll, _)| spelling::roll(roll).is_ok())
}

/// `fallback` names a table that starts with its dice.
pub(super) fn table(text: &str, fallback: &str) -> Result<UserTable, FileError> {
    let lines = text.split(LINE_BREAKS).map(str::trim_ascii_end).zip(1..);
    let lines: Vec<_> = lines.filter(|(line, _)| !line.trim().is_empty()).collect();
    // A name may look like a row or like dice, so the first line is tried last.
    let head = lines.iter().skip(1).take_while(|(line, _)| !is_row(line)).count() + 1;
    let is_dice = |&at: &usize| lines.get(at).is_some_and(|(line, _)| spelling::dice(line).is_ok());
    let at = (1..head).chain([0]).find(is_dice).unwrap_or(head - 1);
    let &(dice, line) = lines.get(at).ok_or_else(|| Fault::NoTable.at(Place::File))?;
    let dice = spelling::dice(dice).map_err(|fault| match at {
        0 => Fault::expected(
            "表の名前の次の行に `2D6` のようなダイス",
            "the table's name, and then a line with its dice, such as `2D6`",
        ),
        _ => fault,
    });
    let dice = dice.map_err(|fault| fault.at(Place::Line(line)))?;
    let name = lines[..at].last().map_or(fallback, |(name, _)| name).to_owned();

    let mut rows = lines[at + 1..].iter().map(row).collect::<Result<Vec<_>, _>>()?;
    // As in BCDice, the first of two lines for the same number wins.
    let mut seen = BTreeSet::new();
    rows.retain(|Row { range, .. }| range.start() != range.end() || seen.insert(*range.start()));

    let draft = Draft { id: name.clone(), name, dice, place: Place::Line(line), rows };
    draft.refuse_idle_rows()?;
    draft.finish(draft.rows.iter().map(|row| Link::Entry(row.text.clone())))
}

fn row(&(line, number): &(&str, usize)) -> Result<Row, FileError> {
    let place = Place::Line(number);
    let Some((roll, text)) = line.split_once(COLONS) else {
        let fault =
            Fault::expected("`1:内容` の形の行", "a roll, a colon and the text, as in `1:Rain`");
        return Err(fault.at(place));
    };
    let range = spelling::roll(roll).map_err(|fault| fault.at(place.clone()))?;
    Ok(Row { range, text: text.replace("\\n", "\n").trim_ascii().to_owned(), place })
}
