//! A fault, and where in a file it is.

use super::fault::Fault;
use crate::Language;
use crate::table::layout::{Misread, Spot};
use crate::table::spelling::column_letters;
use crate::words::{Page, say, words};

/// Where in a file something is. Lines, rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The file as a whole.
    File,
    /// A line of a text file.
    Line(usize),
    /// A cell of a workbook.
    Cell { sheet: String, row: usize, column: usize },
    /// One of the `results` of a table in a JSON file.
    Result { table: usize, result: usize },
}

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::En))]
pub struct FileError {
    file: String,
    place: Place,
    fault: Box<Fault>,
}

impl Fault {
    pub(super) fn at(self, place: Place) -> FileError {
        FileError { file: String::new(), place, fault: Box::new(self) }
    }
}

impl FileError {
    pub(super) fn of(misread: Misread, place: impl Fn(Spot) -> Place) -> Self {
        Fault::Layout(*misread.fault).at(place(misread.at))
    }

    /// Whether the file holds no table at all, and so may never have been meant as one.
    pub fn found_no_table(&self) -> bool {
        *self.fault == Fault::NoTable
    }

    pub(super) fn in_file(self, name: &str) -> Self {
        Self { file: name.to_owned(), ..self }
    }

    /// Where the fault is.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The file, the place, what is wrong and what to do.
    pub fn message(&self, language: Language) -> String {
        let mut page = Page::new(language);
        page.push(&self.file);
        if !self.file.is_empty() && self.place != Place::File {
            page.say(words("、", ", "));
        }
        match &self.place {
            Place::File => {}
            Place::Line(line) => say!(page, "{line}行目", "line {line}"),
            Place::Result { table: 1, result } => {
                say!(page, "{result}番目の結果", "result {result}")
            }
            Place::Result { table, result } => {
                say!(page, "{table}番目の表の{result}番目の結果", "table {table}, result {result}");
            }
            Place::Cell { sheet, row, column } => {
                let column = column_letters(*column);
                say!(
                    page,
                    "シート「{sheet}」のセル{column}{row}",
                    "sheet `{sheet}`, cell {column}{row}"
                );
            }
        }
        if !page.text.is_empty() {
            page.push(": ");
        }
        self.fault.tell(&mut page);
        page.text
    }
}
