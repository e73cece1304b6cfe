//! A sheet of definitions as an editor needs it: which column is which, and which row is whose.

use std::collections::BTreeMap;

use super::cell::{self, Placed};
use super::column::{Glossary, Role};
use super::ids::Known;
use super::reading::Reading;
use super::spread::Spreader;
use super::{Layout, chart, table};
use crate::fault::Faults;
use crate::source::Sheet;
use crate::tree::{Node, Origin, Value};

/// Rows go by the lines that they start on.
pub(crate) struct Roster<'n> {
    pub(crate) header_row: u32,
    pub(crate) last_row: u32,
    pub(crate) id_column: u32,
    pub(crate) last_column: u32,
    /// By the path of their values.
    pub(crate) columns: BTreeMap<Vec<String>, u32>,
    /// Those in which the row gives a value. A cell that could not be read gives none, and so is
    /// not blanked in passing.
    pub(crate) filled: Vec<Vec<String>>,
    pub(crate) spreader: Spreader<'n>,
    /// That of the definition that was asked for, if it has one.
    pub(crate) row: Option<u32>,
    /// What that row gives, and the text of its cells by column.
    pub(crate) value: Node,
    pub(crate) texts: BTreeMap<u32, String>,
}

impl<'n> Roster<'n> {
    /// Nothing, unless each row of the sheet is a definition of `section`.
    pub(crate) fn of(sheet: &Sheet, section: &str, id: &str, known: Known<'n>) -> Option<Self> {
        let (cells, faults) = (cell::place(sheet, 0), &mut Faults::new(Vec::new()));
        let layout = Layout::of(&cells, sheet.extent, known, faults)?;
        let Layout { headings, header, rows } = &layout;
        let is_other = || chart::find(sheet, &cells).is_some() || table::listings(sheet).is_some();
        if header.subject.section() != section || header.subject.list().is_some() || is_other() {
            return None;
        }
        let role = |cell: &Placed| header.column(cell).map(|it| &it.0);
        let path = |cell: &Placed| {
            if let Role::Key(column) = role(cell)? { Some(column.path.clone()) } else { None }
        };
        let id_column = headings.iter().find(|it| matches!(role(it), Some(Role::Id)))?.column;
        let row = rows
            .iter()
            .copied()
            .find(|row| row.iter().any(|it| it.column == id_column && it.text == id));
        let read = Reading::new(sheet, &layout, known, faults).section(row.as_slice());
        let value = if let Value::Table(mut read) = read { read.swap_remove(id) } else { None };
        let value = value.unwrap_or(Node::empty_table(Origin::default()));
        let own = row.unwrap_or_default();
        let mut spreader = Spreader::new(Glossary::new(header.subject, known));
        spreader.columns = headings.iter().filter_map(path).collect();
        let given = |cell: &Placed| {
            let path = path(cell)?;
            let node = value_of(cell, &value, path.len())?;
            Some((path, node))
        };
        let read = own.iter().filter_map(given);
        let (filled, values): (Vec<_>, Vec<_>) = read.unzip();
        let unparted = filled.iter().zip(values).filter(|it| it.1.children().next().is_some());
        spreader.unparted = unparted.map(|it| it.0.clone()).collect();
        Some(Self {
            header_row: headings[0].row,
            last_row: rows.last().unwrap_or(headings)[0].row,
            id_column,
            last_column: cells.iter().map(|it| it.column).max()?,
            columns: headings.iter().filter_map(|it| Some((path(it)?, it.column))).collect(),
            spreader,
            row: own.first().map(|it| it.row),
            value,
            filled,
            texts: own.iter().map(|it| (it.column, it.text.clone())).collect(),
        })
    }
}

/// What a cell gives, which is `depth` steps into its row.
fn value_of<'n>(cell: &Placed, node: &'n Node, depth: usize) -> Option<&'n Node> {
    match depth {
        0 => (node.origin.cell == cell.origin.cell).then_some(node),
        _ => node.children().find_map(|it| value_of(cell, it, depth - 1)),
    }
}
