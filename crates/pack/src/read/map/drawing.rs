//! A map that is drawn as text.

use delvekit_engine::def::{Board, Map, TileId};
use delvekit_engine::{Cell, Grid};
use indexmap::IndexMap;

use super::tile::GROUND;
use crate::read::Reader;
use crate::tree::{Node, Origin};

/// A map's tiles, and the marks by which an encounter can point at its cells.
pub(super) struct Drawing {
    pub(super) map: Map,
    pub(super) marks: IndexMap<String, Mark>,
}

pub(super) struct Mark {
    /// Row by row.
    pub(super) cells: Vec<Cell>,
    /// Where it first is, for as long as it is no tile and nothing has named it.
    pub(super) stray: Option<Origin>,
}

/// Tiles by mark, for one map.
pub(super) type Legend = Vec<(String, TileId)>;

/// Whether a letter of a drawing is a cell. Emoji come with an unseen selector after them.
fn is_cell(letter: char) -> bool {
    !letter.is_whitespace() && !matches!(letter, '\u{FE0E}' | '\u{FE0F}')
}

/// The one cell that `text` draws.
pub(super) fn letter(text: &str) -> Option<char> {
    let mut letters = text.chars().filter(|&it| is_cell(it));
    letters.next().filter(|_| letters.next().is_none())
}

/// A cell as a fault names it.
pub(super) fn located(cell: Cell) -> String {
    format!("row {}, column {}", cell.row(), cell.column())
}

/// One line of a drawing.
struct Row {
    at: Origin,
    /// Each with its byte in the line.
    letters: Vec<(usize, char)>,
    /// The line is where `at` says, as it is not if it was written with escapes.
    is_verbatim: bool,
}

impl Row {
    fn origin_of(&self, column: usize) -> Origin {
        let Some(&(byte, letter)) = self.letters.get(column).filter(|_| self.is_verbatim) else {
            return self.at;
        };
        Origin {
            start: self.at.start + byte,
            end: self.at.start + byte + letter.len_utf8(),
            ..self.at
        }
    }
}

impl Reader<'_, '_> {
    pub(super) fn drawing(&mut self, node: &Node, grid: Grid, legend: &Legend) -> Option<Drawing> {
        let rows = self.rows(node)?;
        let board = self.outline(node, &rows, grid)?;
        let mut marks = IndexMap::<String, Mark>::new();
        for cell in board.cells() {
            let (row, column) = (&rows[usize::from(cell.row())], usize::from(cell.column()));
            let first = || Mark { cells: Vec::new(), stray: Some(row.origin_of(column)) };
            marks.entry(row.letters[column].1.into()).or_insert_with(first).cells.push(cell);
        }
        let mut map = Map::plain(board);
        let ground = self.tile_for(&GROUND.to_string(), legend, node.origin).unwrap_or_default();
        for (letter, Mark { cells, stray }) in &mut marks {
            let tile = self.tile_for(letter, legend, stray.unwrap_or(node.origin));
            stray.take_if(|_| tile.is_some());
            cells.iter().for_each(|&cell| map.set_tile(cell, tile.unwrap_or(ground)));
        }
        Some(Drawing { map, marks })
    }

    /// Those that draw anything, and no more than one past the limit.
    fn rows(&mut self, node: &Node) -> Option<Vec<Row>> {
        let (text, mut rest) = (self.text(node)?, node.origin);
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let rows = lines.take(Board::LONGEST_EDGE + 1).map(|line| {
            let at = self.faults.within(rest, line, 0..line.len());
            let is_verbatim = at != rest;
            rest.start = if is_verbatim { at.end } else { rest.start };
            let letters = line.char_indices().filter(|&(_, it)| is_cell(it));
            Row { at, letters: letters.take(Board::LONGEST_EDGE + 1).collect(), is_verbatim }
        });
        Some(rows.collect())
    }

    fn outline(&mut self, node: &Node, rows: &[Row], grid: Grid) -> Option<Board> {
        let most = Board::LONGEST_EDGE;
        let lengths = || rows.iter().map(|row| row.letters.len());
        // The row that is at fault is the odd one out, which may well be the first.
        let usual =
            lengths().rev().max_by_key(|&length| lengths().filter(|&it| it == length).count());
        let Some(columns) = usual else { return self.refuse(node, "the map has no cells") };
        if let Some(row) = rows.get(most) {
            self.faults.add(row.at, format!("a map has at most {most} rows"));
            return None;
        }
        let mut is_even = true;
        for (number, row) in rows.iter().enumerate() {
            let length = row.letters.len();
            if length > most {
                self.faults.add(
                    row.origin_of(most),
                    format!("a map has at most {most} columns, and row {number} has more"),
                );
                return None;
            } else if length != columns {
                let message = format!(
                    "row {number} of the map has {length} cells, and the others have {columns}"
                );
                self.faults
                    .add(row.origin_of(columns.min(length.saturating_sub(1))), message)
                    .suggest("spaces do not count, so draw empty ground as `.`");
                is_even = false;
            }
        }
        Board::drawn(grid, columns, rows.len()).filter(|_| is_even)
    }

    fn tile_for(&mut self, mark: &str, legend: &Legend, at: Origin) -> Option<TileId> {
        if let Some(&(_, tile)) = legend.iter().find(|it| letter(&it.0) == letter(mark)) {
            return Some(tile);
        }
        let tiles = &self.defs.tiles;
        let mut drawn: Vec<_> =
            tiles.iter().filter(|(_, it)| it.glyph == letter(mark)).map(|it| it.0).collect();
        if drawn.len() > 1 {
            drawn.retain(|&it| it != TileId::default());
        }
        if let [one, other, ..] = drawn[..] {
            let message = format!(
                "`{mark}` is the glyph of both `{}` and `{}`",
                tiles.key(one),
                tiles.key(other)
            );
            self.faults
                .add(at, message)
                .suggest("give one another `glyph`, or say which in the encounter's `legend`");
        }
        drawn.pop()
    }
}
