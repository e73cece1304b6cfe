//! Cells with commas, semicolons, tabs or bars between them.

use std::cmp::Reverse;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::{Cell, CellKind};
use crate::table::file::{Fault, FileError, Place};

/// A last line of our own. If it is not read as a record, a quotation has swallowed it.
const END: &str = "end";

/// The delimiter, and the cells.
pub(in crate::table::file) fn read(text: &str) -> Result<(u8, Vec<Cell>), FileError> {
    let delimiter = delimiter(text);
    Ok((delimiter, cells(text, delimiter)?))
}

fn cells(text: &str, delimiter: u8) -> Result<Vec<Cell>, FileError> {
    let text = format!("{text}\n{END}");
    let mut reader = reader(&text, delimiter);
    let (mut cells, mut record) = (Vec::new(), StringRecord::new());
    loop {
        let start = reader.position().clone();
        let more = reader.read_record(&mut record).unwrap_or(false);
        let end = reader.position().byte() as usize;
        let spanned = text.get(start.byte() as usize..end).unwrap_or_default();
        // The reader counts the empty lines before a record as part of it.
        let typed = spanned.trim_start_matches('\n');
        let line = start.line() as usize + spanned.len() - typed.len();
        if !more || end >= text.len() {
            return if typed == END {
                Ok(cells)
            } else {
                Err(Fault::OpenQuote.at(Place::Line(line)))
            };
        }
        let fields = fields(&record, typed, delimiter).into_iter().zip(1..);
        cells.extend(fields.filter_map(|(text, at)| Cell::new(line, at, CellKind::Text, text)));
    }
}

/// The fields of a record. One typed as `"Halt!" he cries` keeps its quotation marks.
fn fields<'a>(record: &'a StringRecord, typed: &'a str, delimiter: u8) -> Vec<&'a str> {
    let typed: Vec<_> = typed.split(char::from(delimiter)).map(str::trim_ascii_end).collect();
    if typed.len() != record.len() {
        return record.iter().collect();
    }
    let choose = |(read, typed): (&'a str, &'a str)| match typed.trim_ascii_start() {
        // The reader takes a quotation mark after `, ` for text.
        padded if padded.len() < typed.len() => unquoted(padded).unwrap_or(typed),
        _ if typed.ends_with('"') => read,
        _ => typed,
    };
    record.iter().zip(typed).map(choose).collect()
}

fn unquoted(field: &str) -> Option<&str> {
    field.strip_prefix('"')?.strip_suffix('"').filter(|inner| !inner.contains('"'))
}

/// The one that splits the most lines, and of two such, the one that comes sooner in them.
fn delimiter(text: &str) -> u8 {
    let merit = |&delimiter: &u8| {
        let records = reader(text, delimiter).into_records().flatten();
        let (lines, lead) = records
            .filter(|record| record.len() > 1)
            .fold((0, 0), |(lines, lead), record| (lines + 1, lead + record[0].len()));
        (lines, Reverse(lead))
    };
    b"|\t;,".iter().copied().max_by_key(merit).unwrap_or(b',')
}

fn reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes())
}
