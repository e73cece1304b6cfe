//! Bytes of CSV, TSV or xlsx as cells that know where they are.

mod delimited;
mod workbook;

pub(super) use workbook::{MOST_SHEETS, is_workbook};

use super::{FileError, Place, decode_any_size, stem};
use crate::encoding;

/// Reads the sheets of a workbook. Anything else is read as one sheet, named after the file, with
/// commas, semicolons or tabs between its cells.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<Sheet>, FileError> {
    let sheets = if is_workbook(bytes) {
        workbook::sheets(bytes)
    } else {
        decode_any_size(bytes).and_then(|text| {
            let delimiter = delimited::delimiter(&text);
            let cells = delimited::cells(&text, delimiter)?;
            Ok(vec![Sheet { name: stem(name).to_owned(), delimiter: Some(delimiter), cells }])
        })
    };
    sheets.map_err(|error| error.in_file(name))
}

/// The encoding that is guessed for a file which is neither Unicode nor a workbook.
pub fn guessed_encoding(bytes: &[u8]) -> Option<&'static str> {
    if is_workbook(bytes) { None } else { encoding::guessed(bytes) }
}

/// The cells of one sheet that have something in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    name: String,
    /// A workbook has none.
    delimiter: Option<u8>,
    /// In reading order.
    cells: Vec<Cell>,
}

impl Sheet {
    /// The name on its tab, or the file's without the extension.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What stands between its cells, unless it is in a workbook.
    pub fn delimiter(&self) -> Option<u8> {
        self.delimiter
    }

    /// The rows from the top, each with at least one cell.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|left, right| left.row == right.row)
    }

    /// How a message names a position in this sheet.
    pub fn place(&self, row: usize, column: usize) -> Place {
        if self.delimiter.is_none() {
            Place::Cell { sheet: self.name.clone(), row, column }
        } else {
            Place::Line(row)
        }
    }
}

/// A cell that is not blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    row: usize,
    column: usize,
    kind: CellKind,
    text: String,
}

/// What a workbook says that a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellKind {
    /// Text or a truth value. Every cell of a CSV file is this.
    Text,
    /// A number, with a point before its decimals. One shown as a percentage ends in `%`.
    Number,
    /// A date or a time. Its text is the day, as `2026-01-03`.
    Date,
    /// A formula that failed. Its text is the error, such as `#NAME?`.
    Error,
}

impl Cell {
    fn new(row: usize, column: usize, kind: CellKind, text: &str) -> Option<Self> {
        let is_blank = text.trim().is_empty();
        (!is_blank).then(|| Self { row, column, kind, text: text.trim_ascii().to_owned() })
    }

    /// Counted from 1. In a text file, the line that its row starts on.
    pub fn row(&self) -> usize {
        self.row
    }

    /// Counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What it holds.
    pub fn kind(&self) -> CellKind {
        self.kind
    }

    /// Its content, without ASCII white space at the ends.
    pub fn text(&self) -> &str {
        &self.text
    }
}
