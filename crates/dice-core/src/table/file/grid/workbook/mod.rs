//! The cells of the tabs that a workbook shows.

mod biff;
mod ods;
mod value;
mod xls;
mod xlsx;

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read};

use calamine::{Dimensions, SheetType, SheetVisible};
use zip::ZipArchive;

use super::{Cell, CellKind, Sheet};
use crate::table::file::{Fault, FileError, MOST_WORKBOOK_BYTES, Place};

pub(in crate::table::file) const MOST_SHEETS: usize = 1000;
/// In bytes, and well over Excel's own limit. Every position in a sheet repeats its name.
const LONGEST_SHEET_NAME: usize = 255;
/// What a cell counts for beside its text, which is about its size in an xlsx file.
const CELL_BYTES: usize = 16;
const ZIP: &[u8] = b"PK\x03\x04";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;
/// A row and a column, counted from 0.
type Position = (u32, u32);
type Content = (CellKind, String);

/// A zip archive, or the older container of xls and of workbooks with a password.
pub(in crate::table::file) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, FileError> {
    // A text is stored once however many cells show it, so the cells are measured too.
    let room = &mut Room(MOST_WORKBOOK_BYTES);
    let sheets = tabs(bytes, room)
        .and_then(|tabs| tabs.into_iter().map(|tab| tab.into_sheet(room)).collect());
    sheets.map_err(|fault| fault.at(Place::File))
}

fn tabs(bytes: &[u8], room: &mut Room) -> Result<Vec<Tab>, Fault> {
    Room(MOST_WORKBOOK_BYTES).take(bytes.len())?;
    if !bytes.starts_with(ZIP) {
        return xls::tabs(bytes, room);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    measure(&mut archive)?;
    match part(&mut archive, "content.xml") {
        Some(content) => ods::tabs(&content, room),
        None => xlsx::tabs(bytes, &part(&mut archive, "xl/workbook.xml").unwrap_or_default(), room),
    }
}

/// What is left of the limit.
struct Room(usize);

impl Room {
    fn take(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(bytes).ok_or(Fault::WorkbookTooLarge)?;
        Ok(())
    }
}

/// Unpacks every part and keeps none, since the sizes that an archive declares may be false.
fn measure(archive: &mut Archive) -> Result<(), Fault> {
    let mut room = Room(MOST_WORKBOOK_BYTES);
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(room.0 as u64 + 1);
        room.take(io::copy(&mut part, &mut io::sink()).map_err(unreadable)? as usize)?;
    }
    Ok(())
}

fn part(archive: &mut Archive, name: &str) -> Option<String> {
    io::read_to_string(archive.by_name(name).ok()?).ok()
}

/// The names of the tabs that hold cells and are not hidden, each with its place among all.
fn shown_tabs(tabs: &[calamine::Sheet]) -> Result<Vec<(usize, String)>, Fault> {
    Room(MOST_SHEETS).take(tabs.len())?;
    let is_shown = |(_, it): &(usize, &calamine::Sheet)| {
        it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible
    };
    Ok(tabs.iter().enumerate().filter(is_shown).map(|(at, it)| (at, it.name.clone())).collect())
}

/// A sheet as it is stored, with the text of merged cells in the first of them alone.
#[derive(Default)]
struct Tab {
    name: String,
    cells: Vec<Cell>,
    merged: Vec<Dimensions>,
}

impl Tab {
    fn put(&mut self, at: Position, (kind, text): &Content, room: &mut Room) -> Result<(), Fault> {
        let [row, column] = [at.0, at.1].map(|index| (index as usize).saturating_add(1));
        let cell = Cell::new(row, column, *kind, text);
        room.take(text.len() + if cell.is_some() { CELL_BYTES } else { 1 })?;
        self.cells.extend(cell);
        Ok(())
    }

    fn into_sheet(mut self, room: &mut Room) -> Result<Sheet, Fault> {
        if self.name.len() > LONGEST_SHEET_NAME {
            return Err(Fault::NotAWorkbook);
        }
        self.cells.sort_by_key(|cell| cell.at);
        // The sort is stable, so a copy wins over what the merging hides.
        let mut cells = self.copies(room)?;
        cells.append(&mut self.cells);
        cells.sort_by_key(|cell| cell.at);
        cells.dedup_by_key(|cell| cell.at);
        Ok(Sheet { name: self.name, delimiter: None, cells })
    }

    /// The cells of each merged range. A title across the table stays one cell, and so does a cell
    /// that is only made wider or taller, over rows or columns with nothing of their own.
    fn copies(&self, room: &mut Room) -> Result<Vec<Cell>, Fault> {
        let rows = BTreeSet::from_iter(self.cells.iter().map(Cell::row));
        let columns = BTreeSet::from_iter(self.cells.iter().map(Cell::column));
        let counted = |index: u32| (index as usize).saturating_add(1);
        let mut copies = Vec::new();
        for &Dimensions { start, end } in &self.merged {
            let (top, left) = (counted(start.0), counted(start.1));
            let found = self.cells.binary_search_by_key(&(top, left), |it| (it.row(), it.column()));
            let Ok(at) = found else { continue };
            let neighbours = [at.wrapping_sub(1), at + 1].map(|at| self.cells.get(at));
            let is_title = neighbours.into_iter().flatten().all(|it| it.row() != top);
            let right = if is_title { left } else { left.max(counted(end.1)) };
            let first = &self.cells[at];
            for &row in rows.range(top..=top.max(counted(end.0))) {
                for &column in columns.range(left..=right) {
                    room.take(CELL_BYTES + first.text().len())?;
                    copies.extend(Cell::new(row, column, first.kind(), first.text()));
                }
            }
        }
        Ok(copies)
    }
}

fn unreadable(_: impl std::error::Error) -> Fault {
    Fault::NotAWorkbook
}
