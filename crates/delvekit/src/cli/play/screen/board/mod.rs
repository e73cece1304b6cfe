//! The map, with its units, what lies on the floor and in the air, and what is marked on it.

mod key;
mod square;
mod window;

use delvekit::engine::Cell;
use delvekit::engine::view::{MapView, View};
use delvekit::text::say;

pub(in crate::cli::play) use square::Mark;
use window::Window;

use crate::cli::layout::*;
use crate::cli::play::words::Words;

const ROW_LABEL: usize = 4;
/// On a drawn map: a sign, and a tag as long as `R12`.
const MAP_CELL: usize = 4;
/// The cells of a field have room for names.
const NARROWEST_FIELD_CELL: usize = 6;
const WIDEST_FIELD_CELL: usize = 12;
const MOST_LINES: usize = 28;

/// What to draw of a map that is larger than the screen.
#[derive(Clone, Copy, Default)]
pub(in crate::cli::play) enum Focus {
    /// The marked cells, or else whoever is to act.
    #[default]
    Action,
    On(Cell),
    /// All of it, a part at a time.
    Whole,
}

struct Board<'a> {
    words: Words<'a>,
    view: &'a View,
    map: &'a MapView,
    marks: &'a [(Cell, Mark)],
    /// The width of a cell.
    room: usize,
}

/// Draws the map, if there is one.
pub(in crate::cli::play) fn board(
    words: Words,
    view: &View,
    marks: &[(Cell, Mark)],
    focus: Focus,
) -> Vec<String> {
    let Some(map) = &view.map else { return Vec::new() };
    let room = match view.field {
        Some(_) => ((SCREEN_WIDTH - ROW_LABEL - 2) / usize::from(map.columns))
            .clamp(NARROWEST_FIELD_CELL, WIDEST_FIELD_CELL),
        None => MAP_CELL,
    };
    let board = Board { words, view, map, marks, room };
    let (size, most) = ([map.columns, map.rows], board.largest_window());
    let windows = match focus {
        Focus::Action => vec![Window::around(board.action(), most, size)],
        Focus::On(cell) => vec![Window::around(cell, most, size)],
        Focus::Whole => Window::covering(most, size),
    };
    let mut lines =
        windows.iter().map(|it| board.draw(it)).collect::<Vec<_>>().join(&String::new());
    if let [window] = &windows[..]
        && let Some([first, last]) = window.corners_within(size)
    {
        let end = words.cell(Cell::new(map.columns - 1, map.rows - 1));
        let text =
            say!(words, "window", first = words.cell(first), last = words.cell(last), end = end);
        lines.extend(paragraph("    ", DIM, &text));
    }
    [lines, board.key(), vec![String::new()]].concat()
}

impl Board<'_> {
    fn largest_window(&self) -> [u8; 2] {
        let grid = self.map.grid;
        let lean = if grid.is_hex() && !grid.is_by_columns() { self.room / 2 } else { 0 };
        let divider = if self.view.field.is_some() { 2 } else { 0 };
        let columns = (SCREEN_WIDTH - ROW_LABEL - lean - divider) / self.room;
        [columns, if grid.is_by_columns() { MOST_LINES / 2 } else { MOST_LINES }].map(|it| it as u8)
    }

    /// The cell that the decision at hand is about.
    fn action(&self) -> Cell {
        let middle = |axis: fn(Cell) -> u8| {
            let all = self.marks.iter().map(|&(cell, _)| axis(cell));
            Some(u8::midpoint(all.clone().min()?, all.max()?))
        };
        let marked = middle(Cell::column).zip(middle(Cell::row)).map(Cell::from);
        let battle = self.view.battle.as_ref();
        let in_play = self.view.units.iter().filter(|unit| unit.standing && unit.cell.is_some());
        let first = in_play.min_by_key(|unit| {
            let has_turn = battle.and_then(super::roster::awaited) == Some(unit.id);
            (!has_turn, battle.is_some_and(|it| it.faction != unit.faction))
        });
        marked.or(first.and_then(|unit| unit.cell)).unwrap_or(Cell::new(0, 0))
    }

    fn draw(&self, window: &Window) -> Vec<String> {
        let (grid, middle) = (self.map.grid, self.view.field.map(|[columns, _]| columns));
        let line = |lead: String, divider: &str, content: &dyn Fn(u8) -> String| {
            let cells =
                window.columns.clone().map(|column| match pad(&content(column), self.room) {
                    cell if Some(column) == middle => format!("{divider} {cell}"),
                    cell => cell,
                });
            lead + &cells.collect::<String>()
        };
        let inset = if middle.is_some() { "" } else { "  " };
        let name = |column| self.words.cell(Cell::new(column, 0)).replace(char::is_numeric, "");
        let head = |column| paint(DIM, format!("{inset}{}", name(column)));
        let mut lines = vec![line(pad("", ROW_LABEL), " ", &head)];
        let divider = paint(DIM, "│");
        for row in window.rows.clone() {
            let label = paint(DIM, format!("{:>2}", row + 1));
            let is_shifted = |column| grid.is_shifted(Cell::new(column, row));
            let square = |column| self.square(Cell::new(column, row));
            if grid.is_by_columns() {
                for (label, is_lower) in [(&*label, false), ("", true)] {
                    let half =
                        |it| if is_shifted(it) == is_lower { square(it) } else { String::new() };
                    lines.push(line(pad(label, ROW_LABEL), &divider, &half));
                }
            } else {
                let lean = if is_shifted(0) { self.room / 2 } else { 0 };
                lines.push(line(pad(&label, ROW_LABEL + lean), &divider, &square));
            }
        }
        lines
    }
}
