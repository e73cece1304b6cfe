//! A step of a choice, as text.

use delvekit::text::say;

use super::{Leads, Menu};
use crate::cli::layout::*;
use crate::cli::play::words::Words;

/// A list this long goes into columns, if its entries are short and have no notes.
const LONG_LIST: usize = 7;
const WIDEST_IN_COLUMNS: usize = 25;

/// A longer label does not push the other entries' notes to the right.
const WIDEST_ALIGNED: usize = 38;

impl Menu {
    pub(in crate::cli::play) fn draw(&self, words: Words) -> Vec<String> {
        let (unlisted, listed): (Vec<_>, Vec<_>) = {
            let by_name = self.goes_by_names();
            self.entries.iter().zip(1..).partition(|(entry, _)| by_name && entry.cell.is_some())
        };
        let rows = listed.into_iter().map(|(entry, number): (_, usize)| {
            let (number_style, label_style, note) = match &entry.leads {
                Leads::Nowhere(reason) => (DIM, DIM, format!("× {reason}  {}", entry.note)),
                _ => (NOTICE, PLAIN, entry.note.clone()),
            };
            let number = paint(number_style, format!("{number:>3}"));
            (format!("{number} {}", paint(label_style, &entry.label)), note)
        });
        let rows: Vec<_> = rows.collect();
        let mut lines = paragraph("", BOLD, &self.title);
        if let Some((first, _)) = unlisted.first() {
            let advice = say!(
                words,
                "name-a-cell",
                count = unlisted.len(),
                cell = first.cell.map(|it| words.cell(it)).unwrap_or_default()
            );
            let is_risky = unlisted.iter().any(|(entry, _)| entry.is_hazardous);
            let warning = is_risky.then(|| say!(words, "hazard-sign"));
            lines.extend(
                [advice].iter().chain(&warning).flat_map(|it| paragraph("    ", PLAIN, it)),
            );
        }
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
