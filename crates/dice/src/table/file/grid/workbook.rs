//! The cells of an xlsx file.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::{Cell, CellKind, Sheet};
use crate::table::file::{Fault, FileError, MOST_WORKBOOK_BYTES, Place};

pub(in crate::table::file) const MOST_SHEETS: usize = 1000;
/// In bytes, and well over Excel's own limit. Every position in a sheet repeats its name.
const LONGEST_SHEET_NAME: usize = 255;

/// A zip archive, or the older container of xls and of workbooks with a password.
pub(in crate::table::file) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, FileError> {
    measure(bytes).and_then(|()| read(bytes)).map_err(|fault| fault.at(Place::File))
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
fn measure(bytes: &[u8]) -> Result<(), Fault> {
    Room(MOST_WORKBOOK_BYTES).take(bytes.len())?;
    let mut room = Room(MOST_WORKBOOK_BYTES);
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(room.0 as u64 + 1);
        room.take(io::copy(&mut part, &mut io::sink()).map_err(unreadable)? as usize)?;
    }
    Ok(())
}

fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let tabs = workbook.sheets_metadata().iter().filter(|tab| tab.typ == SheetType::WorkSheet);
    let names: Vec<_> = tabs.map(|tab| tab.name.clone()).collect();
    Room(MOST_SHEETS).take(names.len())?;
    if names.iter().any(|name| name.len() > LONGEST_SHEET_NAME) {
        return Err(Fault::NotXlsx);
    }
    // A text is stored once however many cells show it, so the cells are measured again.
    let mut room = Room(MOST_WORKBOOK_BYTES);
    let mut sheets = Vec::new();
    for name in names {
        // Cell by cell: a whole range would be as large as the distance to the farthest one.
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        let mut cells = Vec::new();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            let format = reader.styles().get(style).and_then(|it| it.number_format.as_ref());
            let is_percentage = format.is_some_and(|it| shows_percentage(&it.format_code));
            let (row, column) = cell.get_position();
            let (kind, text) = content(cell.get_value(), is_percentage);
            room.take("<c/>".len() + text.len())?;
            cells.extend(Cell::new(row as usize + 1, column as usize + 1, kind, &text));
        }
        cells.sort_by_key(|cell| (cell.row, cell.column));
        sheets.push(Sheet { name, delimiter: None, cells });
    }
    Ok(sheets)
}

/// Whether a number format multiplies by 100, as `0%` does and `0"%"` does not.
fn shows_percentage(format: &str) -> bool {
    format.replace("\\%", "").split('"').step_by(2).any(|unquoted| unquoted.contains('%'))
}

/// To 15 digits, as a spreadsheet shows it, so that `0.1 + 0.2` is 0.3.
fn shown(number: f64, is_percentage: bool) -> String {
    let (number, sign) = if is_percentage { (number * 100.0, "%") } else { (number, "") };
    format!("{}{sign}", format!("{number:.14e}").parse().unwrap_or(number))
}

fn content(data: &DataRef, is_percentage: bool) -> (CellKind, String) {
    let text = match data {
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            return (CellKind::Date, format!("{year}-{month:02}-{day:02}"));
        }
        DataRef::DateTimeIso(date) => return (CellKind::Date, date.chars().take(10).collect()),
        DataRef::Error(error) => return (CellKind::Error, error.to_string()),
        DataRef::Empty => String::new(),
        DataRef::Int(number) => return (CellKind::Number, shown(*number as f64, is_percentage)),
        DataRef::Float(number) => return (CellKind::Number, shown(*number, is_percentage)),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::SharedString(text) => text.replace("\r\n", "\n"),
        DataRef::String(text) | DataRef::DurationIso(text) => text.replace("\r\n", "\n"),
    };
    (CellKind::Text, text)
}

fn unreadable(_: impl std::error::Error) -> Fault {
    Fault::NotXlsx
}
