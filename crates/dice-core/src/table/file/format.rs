//! Telling a file's format, and handing it to the reader for that.

use std::path::Path;

use super::{FileError, Place, decode, foundry, grid, lines, markdown, stem, text};
use crate::table::layout::{self, Cell, Listing, Misread, Spot};

/// A table as it is written, and the kind of file that it is in.
pub(super) struct Found {
    pub(super) listing: Listing,
    pub(super) home: Home,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Home {
    Bcdice,
    Delimited,
    /// With its name.
    Tab(String),
    /// Markdown, or lines of text.
    Document,
    Foundry,
}

impl Home {
    pub(super) fn place(&self, at: Spot) -> Place {
        match self {
            Self::Tab(sheet) => {
                Place::Cell { sheet: sheet.clone(), row: at.row, column: at.column }
            }
            Self::Foundry => foundry::place(at),
            _ => Place::Line(at.row),
        }
    }

    fn holding(self, listings: Result<Vec<Listing>, Misread>) -> Result<Vec<Found>, FileError> {
        let listings = listings.map_err(|misread| FileError::of(misread, |at| self.place(at)))?;
        Ok(listings.into_iter().map(|listing| Found { listing, home: self.clone() }).collect())
    }
}

pub(super) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default();
    extensions.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// The tables of a file in any format but TOML.
pub(super) fn find(name: &str, bytes: &[u8]) -> Result<Vec<Found>, FileError> {
    if grid::is_workbook(bytes) {
        return in_workbook(&grid::read(name, bytes)?);
    }
    let text = unfenced(decode(bytes)?);
    let is = |extensions: &[&str]| has_extension(name, extensions);
    let is_json = text.trim_start().starts_with(['{', '[']) && text.contains("\"results\"");
    if is(&["json"]) || is_json {
        Home::Foundry.holding(Ok(foundry::listings(&text)?))
    } else if is(&["csv", "tsv"]) {
        in_cells(name, &text, &grid::delimited::read(&text)?.1)
    } else if text::is_bcdice(&text) {
        Home::Bcdice.holding(text::listing(&text, stem(name)).map(|it| vec![it]))
    } else if let Some(cells) = pasted_cells(&text).filter(|_| !markdown::has_table(&text)) {
        in_cells(name, &text, &cells)
    } else if is(&["md", "markdown"]) || markdown::has_table(&text) {
        in_markdown(&text)
    } else {
        in_lines(name, &text)
    }
}

/// What is copied from a chat may stand in a code fence. The lines keep their numbers.
fn unfenced(text: String) -> String {
    let inner = text.strip_prefix("```").and_then(|it| it.trim_end().strip_suffix("```"));
    let inner = inner.filter(|it| !it.contains("```")).and_then(|it| it.get(it.find('\n')?..));
    inner.map(str::to_owned).unwrap_or(text)
}

fn in_workbook(sheets: &[grid::Sheet]) -> Result<Vec<Found>, FileError> {
    let (lists, tables): (Vec<_>, Vec<_>) = sheets.iter().partition(|it| is_one_column(it.cells()));
    let mut found = Vec::new();
    for sheet in tables {
        found.extend(
            Home::Tab(sheet.name().into()).holding(layout::read(sheet.name(), sheet.cells()))?,
        );
    }
    // Beside a table, a tab with one column holds notes.
    for sheet in if found.is_empty() { lists } else { Vec::new() } {
        found.extend(in_column(sheet.name(), sheet.cells(), Home::Tab(sheet.name().into()))?);
    }
    Ok(found)
}

fn in_cells(name: &str, text: &str, cells: &[Cell]) -> Result<Vec<Found>, FileError> {
    if is_one_column(cells) {
        return in_column(stem(name), cells, Home::Delimited);
    }
    let found = Home::Delimited.holding(layout::read(stem(name), cells))?;
    // In a list, a few lines may have a comma.
    if found.is_empty() && !is_mostly_rows(cells, |_| true) {
        return in_lines(name, text);
    }
    Ok(found)
}

fn in_lines(name: &str, text: &str) -> Result<Vec<Found>, FileError> {
    Home::Document.holding(lines::listings(stem(name), text))
}

fn is_one_column(cells: &[Cell]) -> bool {
    cells.iter().all(|cell| cell.column() == cells[0].column())
}

fn in_column(name: &str, cells: &[Cell], home: Home) -> Result<Vec<Found>, FileError> {
    let listings = lines::in_column(name, cells).map(|mut listings| {
        if let [only] = &mut listings[..] {
            name.clone_into(&mut only.name);
        }
        listings
    });
    home.holding(listings)
}

fn in_markdown(text: &str) -> Result<Vec<Found>, FileError> {
    let listings = markdown::listings(text).and_then(|listings| match listings[..] {
        // Paragraphs are no list, but they may have rolls.
        [] if !markdown::has_table(text) => lines::tables_among_prose(text),
        _ => Ok(listings),
    });
    Home::Document.holding(listings)
}

/// Cells that were copied from a spreadsheet, or CSV under another name.
fn pasted_cells(text: &str) -> Option<Vec<Cell>> {
    let (delimiter, cells) = grid::delimited::read(text).ok()?;
    let is_row = |row: &[Cell]| delimiter == b'\t' || layout::rolls(row[0].text()).is_ok();
    let is_headed = || layout::is_headed(&cells) && is_mostly_rows(&cells, |_| true);
    // A page may lose the tab after a roll or two on its way through the clipboard.
    let rows = cells.chunk_by(|left, right| left.row() == right.row());
    let lost_a_tab = delimiter == b'\t'
        && rows.clone().all(|row| row.len() <= 2)
        && rows.skip(1).any(|row| matches!(row, [only] if lines::is_row(only.text())));
    (!lost_a_tab && (is_mostly_rows(&cells, is_row) || is_headed())).then_some(cells)
}

fn is_mostly_rows(cells: &[Cell], is_row: impl Fn(&[Cell]) -> bool) -> bool {
    let rows = cells.chunk_by(|left, right| left.row() == right.row());
    let count = rows.clone().filter(|row| row.len() > 1 && is_row(row)).count();
    count > 0 && 2 * count >= rows.count()
}
