//! Excel's workbooks up to 2003.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::{Fault, MOST_WORKBOOK_BYTES, Room, Tab, biff, shown_tabs, unreadable, value};

/// Of all tabs, each from its first cell to its farthest, since calamine holds the blank ones too.
const MOST_CELLS: usize = 4 << 20;

pub(super) fn tabs(bytes: &[u8], room: &mut Room) -> Result<Vec<Tab>, Fault> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    let mut records = Vec::new();
    let mut stream = stream.map_err(unreadable)?.take(MOST_WORKBOOK_BYTES as u64);
    stream.read_to_end(&mut records).map_err(unreadable)?;
    let surveys = biff::survey(&records)?;
    // A program that cannot calculate leaves each formula blank, and gives the file no summary.
    let is_from_a_spreadsheet = file.is_stream("\u{5}SummaryInformation");

    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|it| match it {
            XlsError::CellLimitExceeded { .. } => Fault::WorkbookTooLarge,
            other => unreadable(other),
        })?;
    let mut tabs = Vec::new();
    for (place, name) in shown_tabs(workbook.sheets_metadata())? {
        let survey = surveys.get(place).ok_or(Fault::NotAWorkbook)?;
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(unreadable)?;
        let mut tab = Tab { name, merged, cells: Vec::new() };
        room.take(range.width() * range.height())?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            let at = (top + row as u32, left + column as u32);
            tab.put(at, &value::content(data, survey.percentages.contains(&at)), room)?;
        }
        let is_blank =
            |&at: &_| range.get_value(at).is_none_or(|it| *it == Data::Empty || it == "");
        if !is_from_a_spreadsheet && survey.formulas.iter().all(is_blank) {
            survey.formulas.iter().try_for_each(|&at| tab.put(at, &value::uncalculated(), room))?;
        }
        tabs.push(tab);
    }
    Ok(tabs)
}
