//! Finding the table in a sheet: titles, perhaps a header, and then the rows.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::draft::{Draft, Row};
use super::grid::{Cell, CellKind, Sheet};
use super::{Fault, FileError, spelling};
use crate::Dice;
use crate::table::{D66Order, RangeTable, TableDice};

const ROLL_HEADINGS: [&str; 7] = ["roll", "range", "dice", "die", "出目", "ダイス", "範囲"];
const TEXT_HEADINGS: [&str; 5] = ["text", "result", "entry", "内容", "結果"];
/// What a date of these years shows as once its cell is made text.
const DAY_NUMBERS: RangeInclusive<i64> = 40_000..=60_000;

/// `None` for a sheet with no rolls, such as one of notes.
pub(super) fn draft(sheet: &Sheet) -> Result<Option<Draft>, FileError> {
    let lines: Vec<_> = sheet.rows().collect();
    let Some((start, column)) = first_roll(&lines) else { return Ok(None) };
    // A mistyped first roll must not pass for the header.
    let start = lines[..start]
        .iter()
        .rposition(|line| is_plain_header(line, column))
        .map_or(start, |at| at + 1);
    let (head, body) = lines.split_at(start);
    let (header, titles) = match head.split_last() {
        Some((&header, titles)) if header.len() > 1 => (header, titles),
        _ => (&[][..], head),
    };
    let titles = titles.iter().rev().copied().flatten();
    let mentions = cell(header, column).into_iter().chain(titles).map(Cell::text);
    let stated = mentions.chain([sheet.name()]).find_map(spelling::dice_within);

    let layout = Layout { sheet, column, left_out: left_out(header, column), stated };
    let notes = body[1..].iter().rev().take_while(|line| is_note(line, column)).count();
    let is_header = |line: &[Cell]| line.iter().map(Cell::text).eq(header.iter().map(Cell::text));
    let body = body[..body.len() - notes].iter().filter(|line| !is_header(line));
    let mut rows = body.map(|line| layout.row(line)).collect::<Result<Vec<_>, _>>()?;
    read_nought_as_top(&mut rows);

    let place = sheet.place(lines[start][0].row(), column);
    if rows.iter().all(|row| row.text.is_empty()) {
        return Err(Fault::expected("出目の隣に内容", "text beside the rolls").at(place));
    }
    let dice = stated.map_or_else(|| infer(&rows), Ok).map_err(|it| it.at(place.clone()))?;
    let name = sheet.name().to_owned();
    let draft = Draft { id: name.clone(), name, dice, place, rows };
    draft.refuse_idle_rows()?;
    Ok(Some(draft))
}

/// The line and column where the rolls start: under a heading that says so, or else in front.
fn first_roll(lines: &[&[Cell]]) -> Option<(usize, usize)> {
    let is_roll = |cell: &Cell| matches!(roll(cell), Ok(_) | Err(Fault::Date(_)));
    let heads_rolls = |cell: &&Cell| {
        is_one_of(cell, &ROLL_HEADINGS) || spelling::dice_within(cell.text()).is_some()
    };
    let headed = lines.windows(2).zip(1..).find_map(|(pair, next)| {
        let mut columns = pair[0].iter().filter(heads_rolls).map(Cell::column);
        let column = columns.find(|&column| cell(pair[1], column).is_some_and(is_roll))?;
        (pair[0].len() > 1 && !pair[0].iter().any(is_roll)).then_some((next, column))
    });
    // A date on its own is a title.
    let starts = |line: &&[Cell]| roll(&line[0]).is_ok() || line.len() > 1 && is_roll(&line[0]);
    headed.or_else(|| lines.iter().position(starts).map(|start| (start, lines[start][0].column())))
}

/// Whether a line is beyond doubt the header, as `Roll, Result` is and `Dice, 2D6` is not.
fn is_plain_header(line: &[Cell], rolls: usize) -> bool {
    let heads_rolls =
        |cell: &&Cell| is_one_of(cell, &ROLL_HEADINGS) || spelling::dice(cell.text()).is_ok();
    line.len() > 1 && line.iter().filter(heads_rolls).map(Cell::column).eq([rolls])
}

/// Where a column is headed as the text, the other headed columns are no part of it.
fn left_out(header: &[Cell], rolls: usize) -> BTreeSet<usize> {
    let beside = header.iter().filter(|cell| cell.column() != rolls);
    let (text, others): (Vec<_>, Vec<_>) = beside.partition(|cell| is_one_of(cell, &TEXT_HEADINGS));
    others.into_iter().map(Cell::column).filter(|_| !text.is_empty()).collect()
}

/// Whether a line below the table is a remark on it.
fn is_note(line: &[Cell], rolls: usize) -> bool {
    matches!(line, [only] if only.column() <= rolls && !only.text().starts_with(char::is_numeric))
}

struct Layout<'a> {
    sheet: &'a Sheet,
    /// Of the rolls.
    column: usize,
    left_out: BTreeSet<usize>,
    stated: Option<TableDice>,
}

impl Layout<'_> {
    fn row(&self, line: &[Cell]) -> Result<Row, FileError> {
        let place = |column| self.sheet.place(line[0].row(), column);
        let range = self.range(line).map_err(|fault| fault.at(place(self.column)))?;
        let is_text = |column| column != self.column && !self.left_out.contains(&column);
        let parts =
            line.iter().filter(|cell| is_text(cell.column())).map(|cell| match cell.kind() {
                CellKind::Error => Err(Fault::Formula(cell.text().into()).at(place(cell.column()))),
                CellKind::Date => Err(Fault::Date(cell.text().into()).at(place(cell.column()))),
                CellKind::Text | CellKind::Number => Ok(cell.text()),
            });
        let text = parts.collect::<Result<Vec<_>, _>>()?.join(", ");
        Ok(Row { range, text, place: place(self.column) })
    }

    fn range(&self, line: &[Cell]) -> Result<RangeInclusive<i64>, Fault> {
        let cell = cell(line, self.column)
            .ok_or_else(|| Fault::expected("この行の出目", "a roll for this row"))?;
        let range = roll(cell)?;
        let first = *range.start();
        if DAY_NUMBERS.contains(&first) && !self.stated.is_some_and(|dice| dice.can_roll(first)) {
            return Err(Fault::Date(cell.text().into()));
        }
        Ok(range)
    }
}

/// A spreadsheet shortens the `00` of a d100 to `0`, which is also how a d10 shows 10.
fn read_nought_as_top(rows: &mut [Row]) {
    if let Some(highest @ (9 | 99)) = rows.iter().map(|row| *row.range.end()).max()
        && let Some(row) = rows.iter_mut().find(|row| row.range == (0..=0))
    {
        row.range = highest + 1..=highest + 1;
    }
}

/// The dice whose rolls the rows span: one die of any size, a D66, or a few common dice.
fn infer(rows: &[Row]) -> Result<TableDice, Fault> {
    let ends = rows.iter().flat_map(|row| [*row.range.start(), *row.range.end()]);
    let (lowest, highest) = (ends.clone().min().unwrap_or(0), ends.max().unwrap_or(0));
    if (lowest, highest) == (11, 66) {
        let fits = |&order: &D66Order| {
            RangeTable::with_dice(order, rows.iter().map(|row| (row.range.clone(), ()))).is_ok()
        };
        let orders = [D66Order::AsRolled, D66Order::Ascending, D66Order::Descending];
        return Ok(orders.into_iter().find(fits).unwrap_or_default().into());
    }
    let one = u32::try_from(highest).ok().map(|sides| (1, sides));
    let several = (2..=4).flat_map(|count| [4, 6, 8, 10, 12, 20].map(|sides| (count, sides)));
    let mut all = one.into_iter().chain(several).flat_map(|(count, sides)| Dice::new(count, sides));
    let dice = all.find(|dice| dice.sums() == (lowest..=highest));
    dice.map(TableDice::Sum).ok_or(Fault::NoDice(lowest..=highest))
}

fn roll(cell: &Cell) -> Result<RangeInclusive<i64>, Fault> {
    match cell.kind() {
        CellKind::Date => Err(Fault::Date(cell.text().into())),
        _ => spelling::roll(cell.text()),
    }
}

fn cell(line: &[Cell], column: usize) -> Option<&Cell> {
    line.get(line.binary_search_by_key(&column, Cell::column).ok()?)
}

fn is_one_of(cell: &Cell, headings: &[&str]) -> bool {
    headings.contains(&spelling::plain(cell.text()).as_str())
}
