//! Users' tables, read from BCDice text, TOML, CSV, TSV or xlsx.
//!
//! ```
//! use delvekit_dice::{Language, Scripted, Table, table::file};
//!
//! let tables = file::read("Weather.csv", b"2D6,Result\n2-6,Rain\n7-12,Sun\n")?;
//! assert_eq!(tables[0].roll(&mut Scripted::new([5, 3]), Language::En)?, "Weather(8) > Sun");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod error;
mod fault;
#[doc(hidden)]
pub mod grid;
mod sheet;
mod spelling;
mod text;
mod toml;

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;

pub use error::{FileError, Place};
use fault::Fault;
pub use grid::guessed_encoding;

use super::{ChainTable, Link, Table, TableDice, TableRoll};
use crate::{Language, Refusal, Source, encoding};

/// The most bytes in a file of any format but xlsx.
pub const MOST_TEXT_BYTES: usize = 1 << 20;
/// The most bytes in a workbook, once it is unpacked.
pub const MOST_WORKBOOK_BYTES: usize = 64 << 20;

/// A table from a file.
#[derive(Clone, Debug)]
pub struct UserTable {
    id: String,
    pub(crate) table: ChainTable<String>,
}

impl UserTable {
    /// Its key in a TOML file, and otherwise its name.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name that its text starts with.
    pub fn name(&self) -> &str {
        self.table.links().name()
    }

    /// What it is rolled with.
    pub fn dice(&self) -> TableDice {
        self.table.links().dice()
    }

    /// The rows in ascending order. One that chains to another table has that table's name.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (RangeInclusive<i64>, &str)> {
        self.table.links().rows().map(|(range, link)| match link {
            Link::Entry(text) => (range, text.as_str()),
            Link::Table(table) => (range, table.links().name()),
        })
    }
}

impl Table for UserTable {
    type Entry = String;

    fn roll_in_detail(&self, source: &mut dyn Source) -> Result<TableRoll<'_, String>, Refusal> {
        self.table.roll_in_detail(source)
    }
}

/// Reads the tables of a file, of which there is at least one. `name` gives the format by its
/// extension, and is never opened.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<UserTable>, FileError> {
    read_in(name, bytes, Language::En)
}

/// As [`read`], preferring `language` where a TOML file gives its text in two.
pub fn read_in(name: &str, bytes: &[u8], language: Language) -> Result<Vec<UserTable>, FileError> {
    tables(name, bytes, language).map_err(|error| error.in_file(name))
}

/// Reads one table in BCDice's text format.
pub fn read_text(text: &str) -> Result<UserTable, FileError> {
    text::table(&decode(text.as_bytes())?, "")
}

fn tables(name: &str, bytes: &[u8], language: Language) -> Result<Vec<UserTable>, FileError> {
    let is = |format: &str| {
        Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(format))
    };
    if !(is("csv") || is("tsv") || grid::is_workbook(bytes)) {
        let text = decode(bytes)?;
        if is("toml") {
            return draft::link(toml::drafts(&text, language)?);
        }
        // Excel gives the extension `txt` to cells that it saves with tabs between them.
        if text::has_rows(&text) || !text.contains('\t') {
            return Ok(vec![text::table(&text, stem(name))?]);
        }
    }
    if !grid::is_workbook(bytes) {
        require_fit(bytes)?;
    }
    let sheets = grid::read(name, bytes)?;
    let drafts = sheets.iter().filter_map(|it| sheet::draft(it).transpose());
    draft::link(drafts.collect::<Result<_, _>>()?)
}

fn require_fit(text: &[u8]) -> Result<(), FileError> {
    if text.len() > MOST_TEXT_BYTES { Err(Fault::TextTooLarge.at(Place::File)) } else { Ok(()) }
}

fn decode(bytes: &[u8]) -> Result<String, FileError> {
    require_fit(bytes)?;
    decode_any_size(bytes)
}

fn decode_any_size(bytes: &[u8]) -> Result<String, FileError> {
    encoding::decode(bytes).map_err(|error| Fault::Encoding.at(Place::Line(error.line)))
}

fn stem(name: &str) -> &str {
    Path::new(name).file_stem().and_then(OsStr::to_str).unwrap_or(name)
}
