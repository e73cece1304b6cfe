//! A spreadsheet's cells. A source keeps these and not the file, so a save opens without a reader
//! for workbooks.

use std::path::Path;

use delvekit_dice::table::layout::{self, CellKind};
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
    #[serde(default, rename = "form")]
    pub(crate) extent: Extent,
}

/// How much of a sheet is there. One in a save has loaded before, so nothing in it is in doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Extent {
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
    /// A formula that was saved without its value.
    Uncalculated,
}

const KINDS: [(Content, CellKind); 5] = [
    (Content::Text, CellKind::Text),
    (Content::Number, CellKind::Number),
    (Content::Date, CellKind::Date),
    (Content::Error, CellKind::Error),
    (Content::Uncalculated, CellKind::Uncalculated),
];

impl Cell {
    pub(crate) fn for_layout(&self) -> Option<layout::Cell> {
        let &(_, kind) = KINDS.iter().find(|(content, _)| *content == self.content)?;
        layout::Cell::new(self.row as usize, self.column as usize, kind, &self.text)
    }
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

/// Whether a file is read as cells.
pub(super) fn is_spreadsheet(path: impl AsRef<Path>) -> bool {
    // The last is taken up only to be refused, so that it is not passed over in silence.
    has_extension(path.as_ref(), &["csv", "tsv", "xlsx", "xlsm", "xls", "ods", "numbers"])
        || is_table_document(path.as_ref())
}

/// Any text passes for a list, so only those in a folder `tables` are taken for roll tables.
pub(crate) fn is_table_document(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("tables"))
        && has_extension(path, &["md", "markdown", "txt", "json"])
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

#[cfg(feature = "sheets")]
pub(crate) fn read(file: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostics> {
    use delvekit_dice::table::file::grid;
    use unicode_normalization::UnicodeNormalization;

    if is_table_document(file.as_ref()) {
        return read_tables(file, bytes);
    } else if has_extension(file.as_ref(), &["csv", "tsv"]) {
        // The reader of workbooks has a limit of its own.
        let pieces = bytes.split(|byte| b",;\t|\r\n".contains(byte));
        super::check_cells(pieces.filter(|it| !it.is_empty()).count())?;
    }
    let cell = |cell: &grid::Cell| Cell {
        row: cell.row() as u32,
        column: cell.column() as u32,
        content: KINDS.iter().find(|it| it.1 == cell.kind()).map_or(Content::Text, |it| it.0),
        // A Mac may write `é` as two characters, which would make another id.
        text: cell.text().trim().nfc().collect(),
    };
    let sheet = |sheet: &grid::Sheet| Sheet {
        file: file.to_owned(),
        tab: sheet.delimiter().is_none().then(|| sheet.name().to_owned()),
        delimiter: sheet.delimiter().map(char::from),
        cells: sheet.rows().flatten().map(cell).collect(),
        extent: Extent::File,
    };
    let sheets = grid::read(file, bytes)
        .map_err(|it| Diagnostic::worded(|language| it.message(language)))?;
    Ok(sheets.iter().filter(|it| !it.name().starts_with('_')).map(sheet).collect())
}

/// The tables of a document, as one sheet.
#[cfg(feature = "sheets")]
fn read_tables(name: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostics> {
    use delvekit_dice::table::file::{self, Purpose};

    if Purpose::of(name) == Purpose::Stray {
        return Ok(Vec::new());
    }
    let cells = match file::listings(name, bytes) {
        Ok(listings) => crate::tree::sheet::table::cells(listings),
        // A cell under no header is reported as a sheet from which nothing is read.
        Err(error) if error.found_no_table() => {
            vec![Cell { row: 1, column: 1, content: Content::Text, text: "…".to_owned() }]
        }
        Err(error) => return Err(Diagnostic::worded(|it| error.message(it)).into()),
    };
    Ok(vec![Sheet {
        file: name.to_owned(),
        tab: None,
        delimiter: Some(','),
        cells,
        extent: Extent::File,
    }])
}

#[cfg(not(feature = "sheets"))]
pub(super) fn read(file: &str, _: &[u8]) -> Result<Vec<Sheet>, Diagnostics> {
    let message = format!("`{file}` is a spreadsheet, and this build has no `sheets` feature");
    Err(Diagnostic::unlocated(message).into())
}
