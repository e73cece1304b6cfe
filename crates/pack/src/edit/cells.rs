//! Changes to the cells of a CSV file that leave every other byte as it is.

use std::ops::Range;

use crate::tree::sheet::spell::Entry;

/// The text of a file whose cells have `delimiter` between them.
#[derive(Debug)]
pub(super) struct Cells {
    pub(super) text: String,
    pub(super) delimiter: char,
}

impl Cells {
    /// A row goes by the line that it starts on. Both count from 1.
    pub(super) fn set(&mut self, (row, column): (u32, u32), cell: &str) -> Option<()> {
        let fields = self.fields(row)?;
        let is_awkward = cell.contains([self.delimiter, '"', '\n']);
        let cell =
            if is_awkward { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() };
        match fields.get(column as usize - 1) {
            // A quote opens a cell only right after the delimiter.
            Some(field) if is_awkward => {
                let start = self.text[..field.start].trim_end_matches(' ').len();
                let end = self.text.len() - self.text[field.end..].trim_start_matches(' ').len();
                self.text.replace_range(start..end, &cell);
            }
            Some(field) => self.text.replace_range(field.clone(), &cell),
            None => {
                let padding = self.delimiter.to_string().repeat(column as usize - fields.len());
                self.text.insert_str(fields.last()?.end, &(padding + &cell));
            }
        }
        Some(())
    }

    pub(super) fn remove_row(&mut self, row: u32) -> Option<()> {
        let fields = self.fields(row)?;
        let start = self.text[..fields.first()?.start].rfind('\n').map_or(0, |end| end + 1);
        let last = fields.last()?.end;
        let end = self.text[last..].find('\n').map_or(self.text.len(), |end| last + end + 1);
        self.text.replace_range(start..end, "");
        Some(())
    }

    /// Adds an empty row under one that is there, and returns its number.
    pub(super) fn add_row(&mut self, under: u32) -> Option<u32> {
        let last = self.fields(under)?.last()?.end;
        let end = self.text[last..].find('\n').map_or(self.text.len(), |end| last + end);
        self.text.insert_str(end, if end == self.text.len() { "\n\n" } else { "\n" });
        u32::try_from(self.text[..end].matches('\n').count() + 2).ok()
    }

    /// The bytes of each cell of a row, without the spaces around it.
    fn fields(&self, row: u32) -> Option<Vec<Range<usize>>> {
        let mut lines = self.text.split_inclusive('\n');
        let first: usize = lines.by_ref().take(row as usize - 1).map(str::len).sum();
        lines.next()?;
        let (mut fields, mut start, mut is_quoted) = (Vec::new(), first, false);
        let letters = self.text[first..].char_indices().map(|(at, letter)| (first + at, letter));
        for (at, letter) in letters.chain([(self.text.len(), '\n')]) {
            let field = &self.text[start..at];
            if letter == '"' && field.chars().chain(['"']).find(|&it| it != ' ') == Some('"') {
                is_quoted = !is_quoted;
            } else if !is_quoted && (letter == self.delimiter || letter == '\n') {
                let begin = at - field.trim_start_matches(' ').len();
                fields.push(begin..begin + field.trim_matches(' ').len());
                start = at + 1;
                if letter == '\n' {
                    return Some(fields);
                }
            }
        }
        None
    }
}

/// What a cell says to give `entry`. A number keeps the decimal comma and the `%` of the `old` one.
pub(super) fn spelled(entry: &Entry, old: &str) -> String {
    let text = entry.text();
    if !matches!(entry, Entry::Number(_)) {
        return text;
    }
    let decimals = old.rsplit_once(',').map(|it| it.1.trim_end_matches('%'));
    let has_comma =
        decimals.is_some_and(|it| it.len() != 3 && it.bytes().all(|it| it.is_ascii_digit()));
    let digits = if has_comma { text.replace('.', ",") } else { text };
    if old.ends_with('%') { digits + "%" } else { digits }
}
