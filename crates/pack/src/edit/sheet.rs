//! Edits to values that a sheet holds. A CSV file's cells are rewritten; a workbook is left to
//! the spreadsheet, which alone can keep its formulas and formats.

use delvekit_dice::encoding::decode;
use delvekit_dice::table::spelling::column_letters;

use super::cells::{self, Cells};
use super::revision::{Deed, Revision};
use super::{Manuscript, Refusal, head, no_such_place, value};
use crate::fault::File;
use crate::source::{Cell, Sheet, sheet};
use crate::tree::sheet::cell::Kind;
use crate::tree::sheet::spell::written;
use crate::tree::{Node, Origin};

impl Sheet {
    pub(super) fn is_writable(&self) -> bool {
        self.tab.is_none() && !sheet::is_table_document(self.file.as_ref())
    }

    /// As a person would look it up: `beasts.xlsx, Creatures!C5`.
    pub(super) fn address(&self, cell: &Cell) -> String {
        let file = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let tab = self.tab.as_ref().map(|tab| format!("{tab}!")).unwrap_or_default();
        format!("{file}, {tab}{}{}", column_letters(cell.column as usize), cell.row)
    }
}

impl Manuscript {
    /// The cell that `at` is in, if that is in one of the pack's own sheets.
    pub(super) fn cell(&self, at: Origin) -> Option<(&Sheet, &Cell)> {
        match self.file(at).filter(|_| self.is_own(at))?.1 {
            File::Sheet(sheet) => Some((sheet, sheet.cells.get(at.cell)?)),
            File::Text(..) => None,
        }
    }

    /// The same for the value at `path`, unless `like` has only copied it there.
    fn cell_of(&self, path: &[String], node: &Node) -> Option<(&Sheet, &Cell)> {
        self.cell(node.origin).filter(|_| self.model(path, node).is_none())
    }

    /// The blank cell for a key of a card or of a table's row: in the column where another has it.
    fn blank_cell(&self, path: &[String]) -> Option<(Origin, (u32, u32))> {
        (4..path.len()).rev().find_map(|end| {
            let rows = self.get(&path[..end - 1]).filter(|it| value::is_list(it))?;
            let own = value::child(rows, &path[end - 1])?.origin;
            let column = |row: &Node| {
                let value = value::get(row, &path[end..]).filter(|it| fills_a_cell(it))?;
                let (cell, first) = (self.cell(value.origin)?.1, self.cell(row.origin)?.1);
                (value.origin.file == own.file && cell.row == first.row).then_some(cell.column)
            };
            let (sheet, first) = self.cell(own).filter(|it| it.0.is_writable())?;
            let place = (first.row, rows.children().find_map(column)?);
            sheet.cells.iter().all(|it| (it.row, it.column) != place).then_some((own, place))
        })
    }
}

/// What the cell at `path` of a card, a table or a lookup says to give `node`.
fn spelled(node: &Node, path: &[String], old: &str) -> String {
    let kind = match path.last().map(String::as_str) {
        Some("actions") => Kind::List,
        Some("roll") => Kind::Roll,
        Some("en" | "ja" | "dice" | "terrain" | "battle" | "happening") => Kind::Text,
        _ => Kind::Figure,
    };
    cells::spelled(&written(node, kind), old)
}

/// A table of several columns has its keys in the header.
fn fills_a_cell(node: &Node) -> bool {
    node.children().all(|it| it.key.cell == node.origin.cell && fills_a_cell(it))
}

impl<'m> Revision<'m> {
    /// The value on the way along `path` that is one whole cell, after the length of its path.
    pub(super) fn cell_on(&self, path: &[String]) -> Option<(usize, &'m Node)> {
        let manuscript = self.manuscript;
        let mut along =
            (3..=path.len()).map_while(|end| Some((end, manuscript.get(&path[..end])?)));
        along.find(|&(end, it)| manuscript.cell_of(&path[..end], it).is_some() && fills_a_cell(it))
    }

    /// Says whether a sheet took the change.
    pub(super) fn change_in_sheet(&mut self, path: &[String], deed: Deed) -> Result<bool, Refusal> {
        let manuscript = self.manuscript;
        if self.change_in_row(path, deed)? {
            return Ok(true);
        } else if let Some((end, node)) = self.cell_on(path) {
            let old = &manuscript.cell(node.origin).ok_or(Refusal::Unreadable)?.1.text;
            let new = deed.done_to(node, &path[end..]).map(|it| spelled(&it, &path[..end], old));
            let blank = (end == path.len() && matches!(deed, Deed::Remove)).then(String::new);
            let new = new.or(blank).ok_or_else(|| no_such_place(path))?;
            return self.write_cell(node.origin, &new).map(|()| true);
        }
        if let Deed::Set(value) = deed
            && value.table().is_none()
            && manuscript.get(path).is_none_or(|it| {
                !manuscript.is_own(it.origin) || manuscript.model(path, it).is_some()
            })
            && let Some((row, place)) = manuscript.blank_cell(path)
        {
            return self
                .edit_cells(row, |it| it.set(place, &spelled(value, path, "")))
                .map(|()| true);
        }
        // What is left is whole rows, or the keys of several columns at once.
        let in_list =
            (2..=path.len()).find(|&end| manuscript.get(&path[..end]).is_some_and(value::is_list));
        let (whole, mut held) = (&path[..in_list.unwrap_or(path.len())], Vec::new());
        if let Some(node) = manuscript.get(whole) {
            held.extend(
                manuscript.cell(node.key).filter(|_| whole == head(path)).map(|it| (node.key, it)),
            );
            value::walk(node, &mut whole.to_vec(), &mut |path, it| {
                held.extend(manuscript.cell_of(path, it).map(|cell| (it.origin, cell)));
                true
            });
        }
        let Some(&(first, (sheet, cell))) = held.first() else { return Ok(false) };
        let is_one_row = held.iter().all(|(at, it)| (at.file, it.1.row) == (first.file, cell.row));
        match deed {
            Deed::Remove if path == head(path) && is_one_row => {
                self.edit_cells(first, |it| it.remove_row(cell.row)).map(|()| true)
            }
            _ => Err(Refusal::InSheet(sheet.address(cell))),
        }
    }

    pub(super) fn write_cell(&mut self, at: Origin, text: &str) -> Result<(), Refusal> {
        let (_, cell) = self.manuscript.cell(at).ok_or(Refusal::Unreadable)?;
        self.edit_cells(at, |it| it.set((cell.row, cell.column), text))
    }

    pub(super) fn edit_cells(
        &mut self,
        at: Origin,
        edit: impl FnOnce(&mut Cells) -> Option<()>,
    ) -> Result<(), Refusal> {
        let (sheet, cell) = self.manuscript.cell(at).ok_or(Refusal::Unreadable)?;
        let refusal = || Refusal::InSheet(sheet.address(cell));
        let delimiter = sheet.delimiter.filter(|_| sheet.is_writable()).ok_or_else(refusal)?;
        if !self.sheets.contains_key(&at.file) {
            let is_as_loaded = |bytes: &Vec<u8>| {
                sheet::read(&sheet.file, bytes).is_ok_and(|it| it.first() == Some(sheet))
            };
            let read = (self.read)(&sheet.file).filter(is_as_loaded);
            let read = read.and_then(|bytes| Some((decode(&bytes).ok()?, bytes)));
            let (text, bytes) = read.ok_or_else(|| Refusal::Changed(sheet.file.clone()))?;
            self.sheets.insert(at.file, (&sheet.file, bytes, Cells { text, delimiter }));
        }
        self.sheets.get_mut(&at.file).and_then(|it| edit(&mut it.2)).ok_or_else(refusal)
    }
}
