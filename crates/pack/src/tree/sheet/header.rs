//! Finding a sheet's header, and what each of its columns is for.

use std::collections::{HashMap, HashSet};

use delvekit_dice::table::spelling;

use super::cell::{Kind, Placed, rows};
use super::column::{Glossary, Role};
use super::ids::{Known, fold};
use super::subject::Subject;
use crate::fault::Faults;
use crate::source::Extent;
use crate::tree::Origin;

/// Titles above the header can take this many rows.
const MOST_TITLES: usize = 50;
const NOTES: [&str; 8] =
    ["note", "notes", "comment", "comments", "memo", "remarks", "備考", "メモ"];

pub(super) fn is_notes(heading: &str) -> bool {
    heading.starts_with('#') || NOTES.contains(&fold(heading).as_str())
}

/// Whether a `#` sets a column aside. On the first heading, it may mark the header as a whole.
pub(super) fn is_muted(heading: &Placed, headings: &[Placed], extent: Extent) -> bool {
    extent == Extent::File && heading.text.starts_with('#') && heading.column != headings[0].column
}

/// The header, with what it says that the rows are, and the cells below it.
pub(super) fn find<'c, 's>(
    cells: &'c [Placed<'s>],
    extent: Extent,
) -> Option<(Subject, &'c [Placed<'s>], &'c [Placed<'s>])> {
    let mut passed = 0;
    let most = if is_lab_report(cells) { 0 } else { MOST_TITLES };
    rows(cells).take(most).find_map(|row| {
        passed += row.len();
        Some((Subject::of(row, extent)?, row, &cells[passed..]))
    })
}

/// Whether a row that could be the header starts with `roll` or with dice.
pub(super) fn names_rolls(cells: &[Placed]) -> bool {
    let names = |it: &Placed| fold(&it.text) == "roll" || spelling::dice(&it.text).is_some();
    rows(cells).take(MOST_TITLES).any(|row| names(&row[0]))
}

/// Designers keep these beside their packs.
pub(super) fn is_lab_report(cells: &[Placed]) -> bool {
    rows(cells).next().is_some_and(|row| row.iter().any(|cell| cell.text == "ci95_low"))
}

pub(super) struct Header {
    pub(super) subject: Subject,
    /// Those whose stats keep three decimals or more.
    pub(super) fine_columns: HashSet<u32>,
    columns: HashMap<u32, (Role, Origin)>,
}

impl Header {
    pub(super) fn new(
        subject: Subject,
        headings: &[Placed],
        extent: Extent,
        known: Known,
        faults: &mut Faults,
    ) -> Self {
        let glossary = Glossary::new(subject, known);
        let mut header = Self { subject, fine_columns: HashSet::new(), columns: HashMap::new() };
        let mut seen = HashMap::new();
        for cell in headings {
            let muted = is_muted(cell, headings, extent).then_some(Role::Notes);
            let role = muted.unwrap_or_else(|| glossary.role(&cell.text));
            if let Some(first) = role.path().and_then(|path| seen.insert(path.to_vec(), &cell.text))
            {
                faults.add(cell.origin, format!("the column `{first}` holds this already"));
            }
            header.fine_columns.extend(glossary.is_fine(&role).then_some(cell.column));
            header.columns.insert(cell.column, (role, cell.origin));
        }
        header
    }

    /// What a cell's column is for, and where its heading is.
    pub(super) fn column(&self, cell: &Placed) -> Option<&(Role, Origin)> {
        self.columns.get(&cell.column)
    }

    pub(super) fn holds_note(&self, cell: &Placed) -> bool {
        matches!(self.column(cell), Some((Role::Notes, _)))
    }

    pub(super) fn holds_figure(&self, cell: &Placed) -> bool {
        matches!(self.column(cell), Some((Role::Key(it), _)) if [Kind::Figure, Kind::Any].contains(&it.kind))
    }
}
