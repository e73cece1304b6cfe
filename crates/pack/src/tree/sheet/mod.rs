//! From a spreadsheet to the tree. Its header tells whether each row is a creature, a card or a
//! row of a table.

pub(crate) mod cell;
pub(crate) mod header;
mod number;

use delvekit_dice::table::spelling;

use self::cell::{Placed, Values};
use self::header::{Header, Role};
use super::{Node, Origin, Table, Value};
use crate::fault::Faults;
use crate::source::Sheet;

const SUMS: [&str; 7] = ["total", "totals", "sum", "average", "mean", "合計", "平均"];

/// `known` holds what the pack has declared so far, which headings are matched against.
pub(super) fn read(sheet: &Sheet, file: usize, known: [&Node; 2], faults: &mut Faults) -> Node {
    let cells = cell::place(sheet, file);
    let mut root = Node::empty_table(Origin { file, ..Origin::default() });
    let Some((subject, headings, body)) = header::find(&cells) else { return root };
    let header = Header::new(subject, headings, known, faults);
    let rows: Vec<_> = cell::rows(body).filter(|row| !is_aside(row, headings)).collect();
    let figures = rows.iter().copied().flatten().filter(|cell| header.holds_figure(cell));
    let mut reading = Reading {
        values: Values::new(sheet, figures),
        owner: (header::id_like(sheet.name(), subject, known), headings[0].origin),
        section: Table::new(),
        header,
        faults,
    };
    rows.iter().for_each(|row| reading.row(row));
    put(&mut root, &[subject.section()], headings[0].node(Value::Table(reading.section)));
    root
}

/// Whether a row is a comment, a sum of the others, or the header again.
fn is_aside(row: &[Placed], headings: &[Placed]) -> bool {
    let is_comment = row[0].text.starts_with('#') && !cell::is_failed_formula(&row[0]);
    let is_sum = SUMS.contains(&spelling::plain(&row[0].text).trim_end_matches(':'));
    is_comment || is_sum || row.iter().map(|it| &it.text).eq(headings.iter().map(|it| &it.text))
}

struct Reading<'r, 's> {
    header: Header,
    values: Values,
    /// The dungeon or table of a row that names none: that of the row above, or else the sheet's.
    owner: (String, Origin),
    section: Table,
    faults: &'r mut Faults<'s>,
}

impl Reading<'_, '_> {
    fn row(&mut self, row: &[Placed]) {
        let (mut entry, mut id, mut dice) = (Node::empty_table(row[0].origin), None, None);
        let mut is_blank = true;
        for cell in row {
            match self.header.column(cell) {
                None => self.faults.add(cell.origin, "this cell's column has no heading").suggest(
                    "head it `notes` to have it ignored; in CSV, quote a cell that has a comma",
                ),
                Some((Role::Notes, _)) => {}
                Some((Role::Id, _)) => id = Some(cell),
                Some((Role::Dice, _)) => dice = Some(cell),
                Some((Role::Key(path, kind), heading)) => {
                    is_blank = false;
                    if let Some(value) = self.values.read(cell, *kind, self.faults) {
                        put(&mut entry, path, Node { key: *heading, ..value });
                    }
                }
            }
        }
        let named = id.and_then(|cell| Some((cell::text(cell, self.faults)?, cell.origin)));
        match (self.header.subject.list(), named) {
            (None, Some(named)) => self.define(named, entry),
            (None, None) if is_blank || id.is_some() => {}
            (None, None) => drop(self.faults.add(row[0].origin, "this row has no id")),
            (Some(list), named) => {
                self.owner = named.unwrap_or_else(|| self.owner.clone());
                self.set_dice(dice);
                self.append(list, (!is_blank).then_some(entry));
            }
        }
    }

    fn define(&mut self, (id, at): (String, Origin), entry: Node) {
        if self.section.contains_key(&id) {
            self.faults.add(at, format!("`{id}` has a row already")).suggest("keep one of them");
        }
        self.section.entry(id).or_insert(Node { key: at, ..entry });
    }

    fn owner(&mut self) -> &mut Node {
        let (id, at) = self.owner.clone();
        self.section.entry(id).or_insert(Node::empty_table(at))
    }

    fn append(&mut self, list: &str, entry: Option<Node>) {
        let Some((entry, owner)) = entry.zip(self.owner().table_mut()) else { return };
        let empty = Node { value: Value::List(Vec::new()), origin: entry.origin, key: entry.key };
        if let Value::List(entries) = &mut owner.entry(list.to_owned()).or_insert(empty).value {
            entries.push(entry);
        }
    }

    /// A table's dice are in any of its rows, or in the heading of the rolls.
    fn set_dice(&mut self, cell: Option<&Placed>) {
        let spelled = |cell: &Placed| {
            let dice = spelling::dice(&cell.text).map_or(cell.text.clone(), |it| it.to_string());
            cell.node(Value::Text(dice))
        };
        let earlier = self.owner().get("dice").and_then(Node::text).map(str::to_owned);
        match (cell.map(spelled), earlier) {
            (Some(dice), Some(earlier)) if dice.text() != Some(&earlier) => {
                self.faults.add(dice.origin, format!("an earlier row has this table on {earlier}"));
            }
            (dice, None) if let Some(dice) = dice.clone().or(self.header.dice.clone()) => {
                put(self.owner(), &["dice"], dice);
            }
            _ => {}
        }
    }
}

/// Sets a value deep in a table, making the tables on the way.
fn put(mut node: &mut Node, path: &[impl AsRef<str>], value: Node) {
    for key in path {
        let Value::Table(table) = &mut node.value else { return };
        node = table.entry(key.as_ref().to_owned()).or_insert(Node::empty_table(value.origin));
    }
    *node = value;
}

/// Whether a sheet has something in it, and yet gives the pack nothing.
pub(crate) fn is_passed_over(sheet: &Sheet) -> bool {
    let cells = cell::place(sheet, 0);
    !cells.is_empty() && header::find(&cells).is_none() && !header::is_lab_report(&cells)
}
