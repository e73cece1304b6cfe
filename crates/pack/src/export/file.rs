//! Rows of cells as CSV, TSV or xlsx.

use std::error::Error;

use rust_xlsxwriter::{Format, Workbook};

use super::SheetFormat;
use crate::tree::sheet::spell::Entry;

/// A double holds this many decimal digits.
const EXACT_DIGITS: usize = 15;

type Written<T> = Result<T, Box<dyn Error>>;

pub(super) struct Grid {
    pub(super) name: &'static str,
    /// Where in a pack its rows go.
    pub(super) section: &'static str,
    /// The first is the header.
    pub(super) rows: Vec<Vec<Option<Entry>>>,
}

impl Grid {
    pub(super) fn file_name(&self, format: SheetFormat) -> String {
        match format {
            SheetFormat::Csv => format!("{}.csv", self.name),
            SheetFormat::Tsv => format!("{}.tsv", self.name),
            SheetFormat::Xlsx => "sheets.xlsx".to_owned(),
        }
    }
}

pub(super) fn write(grids: &[Grid], format: SheetFormat) -> Written<Vec<(String, Vec<u8>)>> {
    let delimiter = match (format, grids) {
        (_, []) => return Ok(Vec::new()),
        (SheetFormat::Csv, _) => b',',
        (SheetFormat::Tsv, _) => b'\t',
        (SheetFormat::Xlsx, [first, ..]) => {
            return Ok(vec![(first.file_name(format), workbook(grids)?)]);
        }
    };
    let file = |grid: &Grid| Ok((grid.file_name(format), delimited(grid, delimiter)?));
    grids.iter().map(file).collect()
}

fn delimited(grid: &Grid, delimiter: u8) -> Written<Vec<u8>> {
    // Without this mark, Excel takes the file for the local code page.
    let start = "\u{feff}".as_bytes().to_vec();
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(start);
    for row in &grid.rows {
        writer.write_record(
            row.iter().map(|cell| cell.as_ref().map(Entry::text).unwrap_or_default()),
        )?;
    }
    Ok(writer.into_inner()?)
}

fn workbook(grids: &[Grid]) -> Written<Vec<u8>> {
    let mut workbook = Workbook::new();
    for grid in grids {
        let sheet = workbook.add_worksheet().set_name(grid.name)?;
        sheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
        for (row, cells) in (0..).zip(&grid.rows) {
            for (column, cell) in (0..=u16::MAX).zip(cells) {
                match cell {
                    Some(Entry::Number(digits)) if digits.len() <= EXACT_DIGITS => {
                        sheet.write_number(row, column, digits.parse::<f64>()?)?
                    }
                    Some(entry) => sheet.write_string(row, column, entry.text())?,
                    None => continue,
                };
            }
        }
        sheet.set_autofit_max_width(320).autofit();
    }
    Ok(workbook.save_to_buffer()?)
}
