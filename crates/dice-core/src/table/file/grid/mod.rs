//! Bytes of CSV, TSV or a workbook as cells that know where they are.

pub(super) mod delimited;
mod workbook;

pub(super) use workbook::{MOST_SHEETS, is_workbook};

use super::{FileError, Place, decode_any_size, stem};
use crate::encoding;
pub use crate::table::layout::{Cell, CellKind};

/// Reads the tabs that a workbook shows. Anything else is read as one sheet, named after the file, with
/// commas, semicolons, tabs or bars between its cells.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<Sheet>, FileError> {
    let sheets = if is_workbook(bytes) {
        workbook::sheets(bytes)
    } else {
        decode_any_size(bytes).and_then(|text| {
            let (delimiter, cells) = delimited::read(&text)?;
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
        self.cells.chunk_by(|left, right| left.row() == right.row())
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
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
