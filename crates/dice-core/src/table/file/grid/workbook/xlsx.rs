//! Excel's workbooks since 2007.

use std::collections::BTreeSet;
use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx};

use super::{Fault, Position, Room, Tab, shown_tabs, unreadable, value};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// `settings` is the text of the workbook's own part.
pub(super) fn tabs(bytes: &[u8], settings: &str, room: &mut Room) -> Result<Vec<Tab>, Fault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let names = shown_tabs(workbook.sheets_metadata())?;
    let formulas = names.iter().map(|(_, name)| Formulas::of(&mut workbook, name, room));
    let formulas = formulas.collect::<Result<Vec<_>, _>>()?;
    // A program that cannot calculate writes 0 for each formula, and asks for them to be worked out.
    let are_stand_ins =
        settings.contains(r#"fullCalcOnLoad="1""#) && !formulas.iter().any(|it| it.has_others);
    let mut tabs = Vec::new();
    for ((_, name), mut formulas) in names.into_iter().zip(formulas) {
        formulas.unsaved.extend(formulas.noughts.into_iter().filter(|_| are_stand_ins));
        tabs.push(tab(&mut workbook, name, &formulas.unsaved, room)?);
    }
    Ok(tabs)
}

fn tab(
    workbook: &mut Workbook,
    name: String,
    unsaved: &BTreeSet<Position>,
    room: &mut Room,
) -> Result<Tab, Fault> {
    let merged = workbook.merge_cells_by_sheet_name(&name).map_err(unreadable)?;
    // Cell by cell: a whole range would be as large as the distance to the farthest one.
    let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
    let mut tab = Tab { name, merged, cells: Vec::new() };
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
        let format = reader.styles().get(style).and_then(|it| it.number_format.as_ref());
        let is_percentage = format.is_some_and(|it| value::shows_percentage(&it.format_code));
        let content = match cell.get_position() {
            at if unsaved.contains(&at) => value::uncalculated(),
            _ => value::content(&cell.get_value().clone().into(), is_percentage),
        };
        tab.put(cell.get_position(), &content, room)?;
    }
    Ok(tab)
}

/// A tab's formulas, by the value that is saved with them.
#[derive(Default)]
struct Formulas {
    unsaved: BTreeSet<Position>,
    noughts: Vec<Position>,
    has_others: bool,
}

impl Formulas {
    fn of(workbook: &mut Workbook, name: &str, room: &mut Room) -> Result<Self, Fault> {
        let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        let mut formulas = Self::default();
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(unreadable)? {
            room.take(1)?;
            match cell.value {
                _ if cell.formula.is_none() => {}
                DataRef::Empty => _ = formulas.unsaved.insert(cell.pos),
                DataRef::Float(0.0) => formulas.noughts.push(cell.pos),
                _ => formulas.has_others = true,
            }
        }
        Ok(formulas)
    }
}
