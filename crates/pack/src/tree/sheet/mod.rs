//! From a spreadsheet to the tree. Its header tells whether each row is a definition, a card, or a
//! row of a table or of a lookup.

mod aside;
pub(crate) mod cell;
pub(crate) mod chart;
pub(crate) mod column;
mod header;
pub(crate) mod ids;
pub(crate) mod keys;
mod number;
mod reading;
#[cfg(feature = "edit")]
pub(crate) mod roster;
#[cfg(any(feature = "export", feature = "edit"))]
pub(crate) mod spell;
#[cfg(any(feature = "export", feature = "edit"))]
pub(crate) mod spread;
pub(crate) mod subject;
pub(crate) mod table;

use delvekit_dice::Localized;

use self::cell::Placed;
use self::header::Header;
use self::ids::Known;
use self::reading::Reading;
use super::{Node, Origin, Value};
use crate::fault::Faults;
use crate::source::{Cell, Extent, Sheet};

/// The part of a sheet that is read.
struct Layout<'c, 's> {
    headings: &'c [Placed<'s>],
    header: Header,
    rows: Vec<&'c [Placed<'s>]>,
}

impl<'c, 's> Layout<'c, 's> {
    fn of(
        cells: &'c [Placed<'s>],
        extent: Extent,
        known: Known,
        faults: &mut Faults,
    ) -> Option<Self> {
        let (subject, headings, body) = header::find(cells, extent)?;
        let header = Header::new(subject, headings, extent, known, faults);
        let rows = cell::rows(body).filter(|row| !aside::is_aside(row, headings, &header, extent));
        Some(Self { headings, rows: rows.collect(), header })
    }

    /// Which cells are read depends neither on the rest of the pack nor on what is wrong in them.
    fn alone(cells: &'c [Placed<'s>], extent: Extent) -> Option<Self> {
        Self::of(cells, extent, Known::default(), &mut Faults::new(Vec::new()))
    }
}

pub(crate) fn read(sheet: &Sheet, file: usize, known: Known, faults: &mut Faults) -> Node {
    let cells = cell::place(sheet, file);
    let mut root = Node::empty_table(Origin { file, ..Origin::default() });
    if let Some(charts) = chart::find(sheet, &cells) {
        chart::read(sheet, &charts, &mut root, known, faults);
        return root;
    } else if let Some(listings) = table::listings(sheet) {
        return table::read(sheet, &cells, listings, known, faults);
    }
    if let Some(layout) = Layout::of(&cells, sheet.extent, known, faults) {
        let section = Reading::new(sheet, &layout, known, faults).section(&layout.rows);
        put(&mut root, &[layout.header.subject.section()], layout.headings[0].node(section));
    }
    root
}

/// A sheet without its titles, notes and asides, unless nothing at all is read from it.
pub(crate) fn trim(sheet: &Sheet) -> Option<Sheet> {
    let cells = read_cells(sheet)?;
    (!cells.is_empty()).then(|| Sheet {
        file: sheet.file.clone(),
        tab: sheet.tab.clone(),
        delimiter: sheet.delimiter,
        cells,
        extent: Extent::Trimmed,
    })
}

fn read_cells(sheet: &Sheet) -> Option<Vec<Cell>> {
    let cells = cell::place(sheet, 0);
    if let Some(charts) = chart::find(sheet, &cells) {
        return Some(chart::cells(&charts));
    } else if let Some(listings) = table::listings(sheet) {
        return Some(table::cells(listings.ok()?));
    }
    let Layout { headings, header, rows } = Layout::alone(&cells, sheet.extent)?;
    rows.first()?;
    let read =
        headings.iter().chain(rows.into_iter().flatten()).filter(|it| !header.holds_note(it));
    Some(read.map(|cell| Cell::clone(cell)).collect())
}

/// Why a sheet that has something in it gives the pack nothing.
pub(crate) struct Unread {
    pub(crate) cause: &'static str,
    pub(crate) remedy: String,
    /// The part of the remedy that the reader of tables has worded.
    pub(crate) flaw: Option<Localized<String>>,
}

pub(crate) fn why_unread(sheet: &Sheet) -> Option<Unread> {
    let cells = cell::place(sheet, 0);
    let has_rows = match table::listings(sheet) {
        _ if let Some(charts) = chart::find(sheet, &cells) => Some(!charts.is_empty()),
        Some(listings) => Some(!listings.is_ok_and(|it| it.is_empty())),
        None => Layout::alone(&cells, sheet.extent).map(|it| !it.rows.is_empty()),
    };
    match has_rows {
        None if cells.is_empty() || header::is_lab_report(&cells) => None,
        None if let Some(flaw) = table::flaw(sheet) => Some(Unread {
            cause: "weights or ranges that make no roll table",
            remedy: format!("{}; or start the sheet's name with `_`", flaw.en),
            flaw: Some(flaw),
        }),
        None => Some(Unread {
            cause: "no header that delvekit knows",
            remedy: "head a column `creature`, `skill`, `modifier`, `item`, `encounter`, `happening`, `roll` or `lookup` and another with one of its keys, or start the sheet's name with `_`".into(),
            flaw: None,
        }),
        // A header alone is a sheet that is yet to be filled in.
        Some(has_rows) => (!has_rows && cell::rows(&cells).nth(1).is_some()).then_some(Unread {
            cause: "no rows under its header but notes, comments and sums",
            remedy: "put the header above the rows, or start the sheet's name with `_`".into(),
            flaw: None,
        }),
    }
}

fn refuse_stray(cell: &Placed, faults: &mut Faults) {
    let hint = "head it `notes` to have it ignored; in CSV, quote a cell that has a comma";
    faults.add(cell.origin, "this cell's column has no heading").suggest(hint);
}

/// Sets a value deep in a table, making the tables on the way.
fn put(mut node: &mut Node, path: &[impl AsRef<str>], value: Node) {
    for key in path {
        let Value::Table(table) = &mut node.value else { return };
        node = table.entry(key.as_ref().to_owned()).or_insert(Node::empty_table(value.origin));
    }
    *node = value;
}
