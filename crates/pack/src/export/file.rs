//! Rows of cells as CSV, TSV or xlsx.

use std::collections::BTreeMap;
use std::error::Error;

use rust_xlsxwriter::{Format, Workbook};

use super::SheetFormat;
use crate::tree::sheet::spell::Entry;

/// A double holds this many decimal digits.
const EXACT_DIGITS: usize = 15;
/// Blank ones too, since a column for each key of each row grows as their square.
const MOST_CELLS: usize = 8_000_000;

type Written<T> = Result<T, Box<dyn Error>>;

/// The cells that are not blank, by their columns from 0.
pub(super) type Row = BTreeMap<usize, Entry>;

pub(super) struct Grid {
    pub(super) name: &'static str,
    /// Where in a pack its rows go.
    #[cfg_attr(not(feature = "edit"), allow(dead_code))]
    pub(super) section: &'static str,
    /// The first is the header.
    pub(super) rows: Vec<Row>,
}

impl Grid {
    fn width(&self) -> Written<usize> {
        let last = self.rows.iter().filter_map(|row| row.keys().next_back()).max();
        let (name, width) = (self.name, last.map_or(0, |it| it + 1));
        if self.rows.len().saturating_mul(width) > MOST_CELLS {
            return Err(format!(
                "`{name}` would have {} rows of {width} cells, and the limit is 8,000,000 in all",
                self.rows.len()
            )
            .into());
        }
        Ok(width)
    }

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
    let width = grid.width()?;
    for row in &grid.rows {
        writer
            .write_record((0..width).map(|it| row.get(&it).map(Entry::text).unwrap_or_default()))?;
    }
    Ok(writer.into_inner()?)
}

fn workbook(grids: &[Grid]) -> Written<Vec<u8>> {
    let mut workbook = Workbook::new();
    for grid in grids {
        let sheet = workbook.add_worksheet().set_name(grid.name)?;
        sheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
        for (row, cells) in (0..).zip(&grid.rows) {
            for (&column, cell) in cells {
                let column = u16::try_from(column)?;
                match cell {
                    Entry::Number(digits) if digits.len() <= EXACT_DIGITS => {
                        sheet.write_number(row, column, digits.parse::<f64>()?)?
                    }
                    entry => sheet.write_string(row, column, entry.text())?,
                };
            }
        }
        sheet.set_autofit_max_width(320).autofit();
    }
    Ok(workbook.save_to_buffer()?)
}
