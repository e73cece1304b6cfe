//! The two fields, with their units, what lies on the floor and in the air, and what is threatened.

use delvekit::engine::Cell;
use delvekit::engine::view::{Bearer, CellView, IntentView, UnitView, View};
use delvekit::text::{Noun, say};

use crate::cli::layout::*;
use crate::cli::play::words::{Words, tag};

const ROW_LABEL: usize = 4;
const NARROWEST_CELL: usize = 6;
const WIDEST_CELL: usize = 12;
const THREAT: char = '!';

/// Draws the board, if there is one, with the menu's numbers on the cells in `numbered`.
pub(in crate::cli::play) fn board(
    words: Words,
    view: &View,
    numbered: &[(Cell, usize)],
) -> Vec<String> {
    let Some([columns, rows]) = view.field else { return Vec::new() };
    let room = (SCREEN_WIDTH - ROW_LABEL - 2) / usize::from(2 * columns);
    let room = room.clamp(NARROWEST_CELL, WIDEST_CELL);
    let line = |label: &str, divider: &str, content: &dyn Fn(u8) -> String| {
        let field =
            |first| (first..first + columns).map(|it| pad(&content(it), room)).collect::<String>();
        format!("{}{}{divider} {}", pad(&paint(DIM, label), ROW_LABEL), field(0), field(columns))
    };
    let column_name = |column| words.cell(Cell::new(column, 0)).replace(char::is_numeric, "");
    let mut lines = vec![line("", " ", &|column| paint(DIM, column_name(column)))];
    lines.extend((0..rows).map(|row| {
        line(&format!("{:>2}", row + 1), &paint(DIM, "│"), &|column| {
            square(words, view, Cell::new(column, row), numbered, room - 1)
        })
    }));
    lines.extend(legend(words, view));
    lines.extend(threats(words, view));
    lines.push(String::new());
    lines
}

fn square(
    words: Words,
    view: &View,
    cell: Cell,
    numbered: &[(Cell, usize)],
    room: usize,
) -> String {
    let number = numbered.iter().find(|(numbered, _)| *numbered == cell);
    let number = number.map(|(_, number)| paint(NOTICE.bold(), format!("[{number}]")));
    let has = |layer: &Bearer| cell_modifiers(view).any(|it| it.cell == cell && it.layer == *layer);
    let marks: String = [Bearer::Floor, Bearer::Air].into_iter().filter(has).map(mark).collect();
    let is_threatened = intents(view).any(|(_, intent)| intent.cells.contains(&cell));
    let threat = if is_threatened { paint(BAD.bold(), THREAT) } else { String::new() };
    let lead = number.clone().unwrap_or_default() + &threat + &paint(NOTICE, &marks);
    match view.units.iter().find(|unit| unit.standing && unit.cell == Some(cell)) {
        Some(unit) => {
            let style = if unit.object { PLAIN } else { side_style(unit.id.side()) };
            let name = if number.is_some() { tag(unit.id) } else { words.tagged(unit.id) };
            let name = paint(style, clip(&name, room.saturating_sub(width(&lead))));
            lead + &name
        }
        None if width(&lead) == 0 => paint(DIM, "."),
        None => lead,
    }
}

fn cell_modifiers(view: &View) -> impl Iterator<Item = &CellView> {
    view.battle.iter().flat_map(|battle| &battle.cells)
}

fn intents(view: &View) -> impl Iterator<Item = (&UnitView, &IntentView)> {
    view.units.iter().filter_map(|unit| Some((unit, unit.intent.as_ref()?)))
}

/// Each intent that is aimed at the board, with the cells that it will reach.
fn threats(words: Words, view: &View) -> Vec<String> {
    let lines = intents(view).filter(|(_, it)| !it.cells.is_empty()).flat_map(|(unit, intent)| {
        let (unit, skill) = (words.tagged(unit.id), words.name(Noun::Skill, &intent.skill));
        let cells: Vec<_> = intent.cells.iter().map(|&cell| words.cell(cell)).collect();
        let text = say!(words, "threat", unit = unit, skill = skill, cells = cells.join(" "));
        paragraph(&format!("    {} ", paint(BAD.bold(), THREAT)), PLAIN, &text)
    });
    lines.collect()
}

fn mark(layer: Bearer) -> char {
    if layer == Bearer::Air { '^' } else { '~' }
}

/// Each modifier of a floor or the air, once, with the cells that have it.
fn legend(words: Words, view: &View) -> Vec<String> {
    let mut groups: Vec<(&CellView, Vec<String>)> = Vec::new();
    for found in cell_modifiers(view) {
        match groups.iter_mut().find(|(first, _)| first.modifier == found.modifier) {
            Some((_, cells)) => cells.push(words.cell(found.cell)),
            None => groups.push((found, vec![words.cell(found.cell)])),
        }
    }
    let lines = groups.into_iter().flat_map(|(first, cells)| {
        let phrase = if first.layer == Bearer::Air { "in-air" } else { "on-floor" };
        let text = say!(
            words,
            phrase,
            modifier = words.modifier(&first.modifier),
            cells = cells.join(" ")
        );
        paragraph(&format!("    {} ", paint(NOTICE, mark(first.layer))), PLAIN, &text)
    });
    lines.collect()
}
