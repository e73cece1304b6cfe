//! Users' table files.
#![cfg(feature = "files")]

mod any_bytes;
mod by_name;
mod delimited;
mod documents;
mod layouts;
mod saving;
mod text;
mod toml;
mod workbook;

use delvekit_dice::table::file::{self, UserTable};
use delvekit_dice::{Language, Scripted, Table};

/// A table on one line: `Weather 1D6 1..3=Rain 4..6=Sun`.
fn outline(table: &UserTable) -> String {
    let rows = table.rows().map(|(it, text)| format!(" {}..{}={text}", it.start(), it.end()));
    format!("{} {}{}", table.name(), table.dice(), String::from_iter(rows))
}

/// The outlines of a file's tables, or its fault.
fn read(name: &str, bytes: impl AsRef<[u8]>) -> String {
    match file::read(name, bytes.as_ref()) {
        Ok(tables) => Vec::from_iter(tables.iter().map(outline)).join("\n"),
        Err(error) => error.to_string(),
    }
}

fn roll(table: &UserTable, faces: &[u32]) -> String {
    table.roll(&mut Scripted::new(faces.to_vec()), Language::Ja).unwrap()
}

#[track_caller]
fn assert_starts(text: &str, start: &str) {
    assert!(text.starts_with(start), "{text:?} does not start with {start:?}");
}
