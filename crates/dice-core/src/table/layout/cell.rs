//! Cells that know where they are.

use std::ops::RangeInclusive;

use super::{Fault, Misread};
use crate::table::spelling::{self, NotARoll};

/// A row and a column, counted from 1. In a text file, the row is a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

/// A cell that is not blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub(crate) at: Spot,
    pub(crate) kind: CellKind,
    text: String,
}

/// What a workbook says that a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellKind {
    /// Text or a truth value. Every cell of a CSV file is this.
    Text,
    /// A number, with a point before its decimals. One shown as a percentage ends in `%`.
    Number,
    /// A date or a time. Its text is the day, as `2026-01-03`.
    Date,
    /// A formula that failed. Its text is the error, such as `#NAME?`.
    Error,
    /// A formula that was saved without its value. Its text starts with `=`.
    Uncalculated,
}

impl Cell {
    /// `None` if `text` is blank.
    pub fn new(row: usize, column: usize, kind: CellKind, text: &str) -> Option<Self> {
        let (at, is_blank) = (Spot { row, column }, text.trim().is_empty());
        (!is_blank).then(|| Self { at, kind, text: text.trim_ascii().to_owned() })
    }

    /// Counted from 1. In a text file, the line that its row starts on.
    pub fn row(&self) -> usize {
        self.at.row
    }

    /// Counted from 1.
    pub fn column(&self) -> usize {
        self.at.column
    }

    /// What it holds.
    pub fn kind(&self) -> CellKind {
        self.kind
    }

    /// Its content, without ASCII white space at the ends.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its text, unless the spreadsheet has made something else of it.
    pub(crate) fn content(&self) -> Result<&str, Misread> {
        let fault = match self.kind {
            CellKind::Date => Fault::Date(self.text().into()),
            CellKind::Uncalculated => Fault::Uncalculated,
            _ if self.has_failed() => Fault::Formula(self.text().into()),
            _ => return Ok(spelling::unguarded(&self.text)),
        };
        Err(fault.at(self.at))
    }

    pub(super) fn has_failed(&self) -> bool {
        self.kind == CellKind::Error || spelling::is_formula_error(&self.text)
    }

    pub(super) fn rolls(&self) -> Result<RangeInclusive<i64>, Misread> {
        rolls(self.content()?).map_err(|fault| fault.at(self.at))
    }

    pub(super) fn is_roll(&self) -> bool {
        self.kind != CellKind::Date && spelling::roll(&self.text).is_ok()
    }

    /// Whether it is a roll, or what a spreadsheet may have made of one.
    pub(super) fn may_be_roll(&self) -> bool {
        matches!(self.kind, CellKind::Date | CellKind::Uncalculated)
            || spelling::roll(&self.text) != Err(NotARoll::Other)
    }
}

/// [`spelling::roll`], with the fault to report.
pub(crate) fn rolls(text: &str) -> Result<RangeInclusive<i64>, Fault> {
    spelling::roll(text).map_err(|instead| match instead {
        NotARoll::Date => Fault::Date(text.into()),
        NotARoll::Other => Fault::NotARoll(text.into()),
    })
}

/// The cells of one row, from the left. There is at least one.
pub(super) type Line<'a> = &'a [Cell];

pub(super) fn cell(line: Line<'_>, column: usize) -> Option<&Cell> {
    line.get(line.binary_search_by_key(&column, Cell::column).ok()?)
}
