//! Users' tables, read from spreadsheets, text, Markdown, TOML or Foundry's JSON.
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
mod folder;
mod format;
mod foundry;
#[doc(hidden)]
pub mod grid;
mod lines;
mod markdown;
mod text;
mod toml;

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;

use draft::Draft;
pub use error::{FileError, Place};
use fault::Fault;
pub use folder::Purpose;
use format::{Found, Home};
pub use grid::guessed_encoding;

use unicode_normalization::UnicodeNormalization;

use super::layout::{self, Guess, Listing};
use super::{ChainTable, Link, Table, TableDice, TableRoll};
use crate::{Language, Refusal, Source, encoding};

/// The most bytes in a file of any format but a workbook.
pub const MOST_TEXT_BYTES: usize = 1 << 20;
/// The most bytes in a workbook, once it is unpacked.
pub const MOST_WORKBOOK_BYTES: usize = 64 << 20;

/// A table from a file.
#[derive(Clone, Debug)]
pub struct UserTable {
    id: String,
    guess: Option<Guess>,
    pub(crate) table: ChainTable<String>,
}

impl UserTable {
    /// Its key in a TOML file, the file's name if it is alone in a document, or else its own name.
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

    /// Whether its file leaves the dice unsaid, so that they come from its rows.
    pub fn has_guessed_dice(&self) -> bool {
        self.guess.is_some()
    }

    /// What its dice were guessed from, for whoever wrote it to check.
    pub fn note(&self, language: Language) -> Option<String> {
        self.guess.as_ref().map(|guess| guess.message(self.dice(), language))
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

/// Reads the tables of a file, of which there is at least one. The extension of `name`, or failing
/// that the content, gives the format. No file is opened.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<UserTable>, FileError> {
    read_in(name, bytes, Language::En)
}

/// As [`read`], preferring `language` where a file gives its text in two.
pub fn read_in(name: &str, bytes: &[u8], language: Language) -> Result<Vec<UserTable>, FileError> {
    tables(name, bytes, language).map_err(|error| error.in_file(name))
}

/// Reads one table in BCDice's text format.
pub fn read_text(text: &str) -> Result<UserTable, FileError> {
    let text = decode(text.as_bytes())?;
    if text.trim().is_empty() {
        return Err(Fault::NoTable.at(Place::File));
    }
    let home = Home::Bcdice;
    let listing = text::listing(&text, "").map_err(|it| FileError::of(it, |at| home.place(at)))?;
    Draft::new(Found { listing, home }, Language::En)?.unlinked()
}

/// The tables of a file in any format but TOML, as they are written, once they are known to read.
#[doc(hidden)]
pub fn listings(name: &str, bytes: &[u8]) -> Result<Vec<Listing>, FileError> {
    let ids = read(name, bytes)?.into_iter().map(|table| table.id);
    let found = format::find(name, bytes)?.into_iter().zip(ids);
    Ok(found.map(|(found, name)| Listing { name, ..found.listing }).collect())
}

fn tables(name: &str, bytes: &[u8], language: Language) -> Result<Vec<UserTable>, FileError> {
    if format::has_extension(name, &["toml"]) {
        return draft::link(toml::drafts(&decode(bytes)?, language)?);
    }
    let mut found = format::find(name, bytes)?;
    layout::name_apart(found.iter_mut().map(|it| &mut it.listing.name), stem(name));
    let count = found.len();
    let is_bcdice = found.iter().any(|it| it.home == Home::Bcdice);
    let draft =
        |found| Draft::new(found, language).and_then(|it| it.refuse_blank_rows().map(|()| it));
    let mut drafts = found.into_iter().map(draft).collect::<Result<Vec<_>, _>>()?;
    // A Mac may write `が` as two characters, in a file's name too, and a player types it as one.
    let compose = |text: &mut String| *text = text.nfc().collect();
    for draft in &mut drafts {
        if draft.is_document && count == 1 {
            stem(name).clone_into(&mut draft.id);
        }
        let texts = draft.rows.iter_mut().map(|row| &mut row.text);
        texts.chain([&mut draft.id, &mut draft.name]).for_each(compose);
    }
    if is_bcdice { drafts.iter().map(Draft::unlinked).collect() } else { draft::link(drafts) }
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
