//! A step of a choice, as text.

use super::{Leads, Menu};
use crate::cli::layout::*;

/// A list this long goes into columns, if its entries are short and have no notes.
const LONG_LIST: usize = 7;
const WIDEST_IN_COLUMNS: usize = 25;

/// A longer label does not push the other entries' notes to the right.
const WIDEST_ALIGNED: usize = 38;

impl Menu {
    pub(in crate::cli::play) fn draw(&self) -> Vec<String> {
        let rows = self.entries.iter().zip(1..).map(|(entry, number)| {
            let (number_style, label_style, note) = match &entry.leads {
                Leads::Nowhere(reason) => (DIM, DIM, format!("× {reason}  {}", entry.note)),
                _ => (NOTICE, PLAIN, entry.note.clone()),
            };
            let number = paint(number_style, format!("{number:>3}"));
            (format!("{number} {}", paint(label_style, &entry.label)), note)
        });
        let rows: Vec<_> = rows.collect();
        let mut lines = paragraph("", BOLD, &self.title);
        let is_short =
            |(label, note): &(String, String)| note.is_empty() && width(label) <= WIDEST_IN_COLUMNS;
        if rows.len() >= LONG_LIST && rows.iter().all(is_short) {
            lines.extend(grid(&rows.into_iter().map(|(label, _)| label).collect::<Vec<_>>()));
        } else {
            let noted = rows.iter().filter(|(_, note)| !note.is_empty());
            let columns = widest(noted.map(|(label, _)| label)).min(WIDEST_ALIGNED);
            for (label, note) in &rows {
                lines.extend(paragraph(&(pad(label, columns) + "  "), DIM, note));
            }
        }
        lines
    }
}
