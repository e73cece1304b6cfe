//! Changes to the cells of a CSV file that leave every other byte as it is.

use std::ops::Range;

use delvekit_dice::table::spelling::needs_guard;

use super::document::spell;
use crate::tree::{Node, Value};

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

/// What a cell says to give `node`. A number keeps the decimal comma and the `%` of the `old` one.
pub(super) fn spelled(node: &Node, old: &str) -> String {
    let item = |item: &Node| match item.text() {
        Some(id) if id.chars().all(|it| it.is_alphanumeric() || it == '_') => id.to_owned(),
        _ => spell::inline(item),
    };
    match &node.value {
        Value::Text(text) if needs_guard(text) => format!("'{text}"),
        Value::Text(text) => text.clone(),
        Value::Number(digits) => {
            // Three decimals could be taken for thousands.
            let has_three = digits.split_once('.').is_some_and(|it| it.1.len() == 3);
            let has_comma =
                old.rsplit_once(',').is_some_and(|it| it.1.trim_end_matches('%').len() < 3);
            let digits = if has_comma { digits.replace('.', ",") } else { digits.clone() };
            let [zero, sign] = [(has_three, "0"), (old.ends_with('%'), "%")]
                .map(|(is_wanted, suffix)| if is_wanted { suffix } else { "" });
            format!("{digits}{zero}{sign}")
        }
        Value::List(items) if !items.is_empty() => {
            items.iter().map(item).collect::<Vec<_>>().join(", ")
        }
        _ => spell::inline(node),
    }
}
