//! The rows below a header that are no part of the pack: comments, sums and the header again.

use delvekit_dice::table::spelling;

use super::cell::{self, Placed};
use super::column::Role;
use super::header::Header;
use super::subject::Subject;
use crate::source::Extent;

const SUMS: [&str; 7] = ["total", "totals", "sum", "average", "mean", "合計", "平均"];

pub(super) fn is_aside(
    row: &[Placed],
    headings: &[Placed],
    header: &Header,
    extent: Extent,
) -> bool {
    let Some(first_read) = row.iter().find(|cell| !header.holds_note(cell)) else { return true };
    let is_header = || row.iter().map(|it| &it.text).eq(headings.iter().map(|it| &it.text));
    match extent {
        Extent::Trimmed => false,
        Extent::Whole => is_comment(&row[0]) || is_sum(&row[0]) || is_header(),
        Extent::File => {
            // `Average` may be a note or a name, in a row that says what it is in another cell.
            let is_only = |label: &Placed| {
                row.iter().all(|cell| cell.column == label.column || !header.identifies(cell))
            };
            // A card needs no cell that says what it is, so there a note tells nothing.
            let is_remark = header.subject != Subject::Cards && is_only(&row[0]);
            let is_struck_out = row[0].text == "#" || is_comment(first_read);
            is_struck_out
                || is_comment(&row[0]) && is_remark
                || [&row[0], first_read].into_iter().any(|it| is_sum(it) && is_only(it))
                || is_header()
        }
    }
}

pub(super) fn is_comment(cell: &Placed) -> bool {
    cell.text.starts_with('#') && !cell::is_failed_formula(cell)
}

pub(super) fn is_sum(cell: &Placed) -> bool {
    SUMS.contains(&spelling::plain(&cell.text).trim_end_matches(':'))
}

impl Header {
    /// Whether a cell says which definition or card its row is.
    fn identifies(&self, cell: &Placed) -> bool {
        match self.column(cell) {
            Some((Role::Id, _)) => self.subject.list().is_none(),
            Some((Role::Key(column), _)) => {
                ["terrain", "battle", "happening"].contains(&column.path[0].as_str())
            }
            _ => false,
        }
    }
}
