//! A spreadsheet's cells. A source keeps these and not the file, so a save opens without a reader
//! for workbooks.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{Diagnostic, Diagnostics};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sheet {
    pub(crate) file: String,
    /// Its name in a workbook.
    pub(crate) tab: Option<String>,
    /// What stands between the cells of a text file.
    pub(crate) delimiter: Option<char>,
    /// Those that are not blank, in reading order.
    pub(crate) cells: Vec<Cell>,
    #[serde(default)]
    pub(crate) form: Form,
}

/// How much of a sheet is there. One in a save has loaded before, so nothing in it is in doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    /// As its author left it.
    File,
    /// Every cell, as the first saves have it. It keeps the rows that it had when it was played.
    #[default]
    Whole,
    /// Only the cells that are read.
    Trimmed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cell {
    /// Counted from 1, as the column is.
    pub(crate) row: u32,
    pub(crate) column: u32,
    pub(crate) content: Content,
    pub(crate) text: String,
}

/// What a workbook says that a cell holds. In a text file, all is text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Content {
    Text,
    Number,
    Date,
    Error,
}

impl Sheet {
    /// Its tab's name, or its file's without the extension.
    pub(crate) fn name(&self) -> &str {
        // The file may have been named on another platform.
        let stem = || Path::new(self.file.rsplit(['/', '\\']).next()?).file_stem()?.to_str();
        self.tab.as_deref().or_else(stem).unwrap_or_default()
    }

    /// In bytes, as CSV.
    pub(super) fn size(&self) -> usize {
        self.cells.iter().map(|cell| cell.text.len() + 1).sum()
    }
}

pub(super) fn is_spreadsheet(path: impl AsRef<Path>) -> bool {
    let extension = path.as_ref().extension().unwrap_or_default();
    // The last three are taken up only to be refused, so that they are not passed over in silence.
    ["csv", "tsv", "xlsx", "xlsm", "xls", "ods", "numbers"]
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

#[cfg(feature = "sheets")]
pub(super) fn read(file: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostics> {
    use delvekit_dice::table::file::grid::{self, CellKind};
    use unicode_normalization::UnicodeNormalization;

    let cell = |cell: &grid::Cell| Cell {
        row: cell.row() as u32,
        column: cell.column() as u32,
        content: match cell.kind() {
            CellKind::Number => Content::Number,
            CellKind::Date => Content::Date,
            CellKind::Error => Content::Error,
            _ => Content::Text,
        },
        // A Mac may write `é` as two characters, which would make another id.
        text: cell.text().trim().nfc().collect(),
    };
    let sheet = |sheet: &grid::Sheet| Sheet {
        file: file.to_owned(),
        tab: sheet.delimiter().is_none().then(|| sheet.name().to_owned()),
        delimiter: sheet.delimiter().map(char::from),
        cells: sheet.rows().flatten().map(cell).collect(),
        form: Form::File,
    };
    let sheets = grid::read(file, bytes).map_err(|it| Diagnostic::unlocated(it.to_string()))?;
    Ok(sheets.iter().filter(|it| !it.name().starts_with('_')).map(sheet).collect())
}

#[cfg(not(feature = "sheets"))]
pub(super) fn read(file: &str, _: &[u8]) -> Result<Vec<Sheet>, Diagnostics> {
    let message = format!("`{file}` is a spreadsheet, and this build has no `sheets` feature");
    Err(Diagnostic::unlocated(message).into())
}
