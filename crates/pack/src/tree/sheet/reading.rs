//! From the rows under a header to definitions, or to the cards of dungeons.

use std::collections::{BTreeSet, HashSet};

use super::cell::{self, Placed, Values};
use super::column::{Column, Role};
use super::header::Header;
use super::ids::{Known, id_like};
use super::{Layout, put, refuse_stray};
use crate::fault::Faults;
use crate::source::Sheet;
use crate::tree::{Node, Origin, Table, Value};

pub(super) struct Reading<'r, 's> {
    header: &'r Header,
    values: Values,
    /// The dungeon of a card that names none: that of the row above, or else the sheet's.
    owner: (String, Origin),
    section: Table,
    /// The columns that are at fault as a whole, and have been reported once.
    strays: HashSet<u32>,
    faults: &'r mut Faults<'s>,
}

impl<'r, 's> Reading<'r, 's> {
    pub(super) fn new(
        sheet: &Sheet,
        layout: &'r Layout,
        known: Known,
        faults: &'r mut Faults<'s>,
    ) -> Self {
        let Layout { headings, header, rows } = layout;
        let figures = rows.iter().copied().flatten().filter(|cell| header.holds_figure(cell));
        Self {
            values: Values::new(sheet, figures, header.fine_columns.clone()),
            owner: (id_like(sheet.name(), header.subject, known), headings[0].origin),
            section: Table::new(),
            strays: HashSet::new(),
            header,
            faults,
        }
    }

    pub(super) fn section(mut self, rows: &[&[Placed]]) -> Value {
        rows.iter().for_each(|row| self.row(row));
        Value::Table(self.section)
    }

    fn row(&mut self, row: &[Placed]) {
        let (mut entry, mut id, mut is_blank) = (Entry::new(row[0].origin), None, true);
        for cell in row {
            let (column, heading, value) = match self.header.column(cell) {
                None | Some((Role::Unknown(_), _)) if !self.strays.insert(cell.column) => continue,
                None => {
                    refuse_stray(cell, self.faults);
                    continue;
                }
                Some((Role::Notes, _)) => continue,
                Some((Role::Id, _)) => {
                    id = Some(cell);
                    continue;
                }
                // Reading the pack reports the heading, with what was probably meant.
                Some((Role::Unknown(column), heading)) => {
                    (column, heading, Some(cell.node(Value::Number("0".to_owned()))))
                }
                Some((Role::Key(column), heading)) => {
                    (column, heading, self.values.read(cell, column.kind, self.faults))
                }
            };
            is_blank = false;
            // The item of a list that lacks this would seem to lack a key.
            if value.is_none() && !column.lists.is_empty() {
                self.faults.lose(&cell.text, cell.origin);
            }
            value.into_iter().for_each(|it| entry.give(column, *heading, it, self.faults));
        }
        let named = id.and_then(|cell| Some((cell::text(cell, self.faults)?, cell.origin)));
        match (self.header.subject.list(), named) {
            (None, Some(named)) => self.define(named, entry.finish()),
            (None, None) if is_blank || id.is_some() => {}
            (None, None) => drop(self.faults.add(row[0].origin, "this row has no id")),
            (Some(list), named) => {
                self.owner = named.unwrap_or_else(|| self.owner.clone());
                self.append(list, (!is_blank).then(|| entry.finish()));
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
}

/// What one row gives.
struct Entry<'h> {
    node: Node,
    /// The paths that a cell has given whole, and those that lead to one such.
    whole: HashSet<&'h [String]>,
    parted: HashSet<&'h [String]>,
    /// The tables that are to be lists, once all their places are known.
    lists: BTreeSet<&'h [String]>,
}

impl<'h> Entry<'h> {
    fn new(origin: Origin) -> Self {
        let (whole, parted, lists) = Default::default();
        Self { node: Node::empty_table(origin), whole, parted, lists }
    }

    fn give(&mut self, column: &'h Column, heading: Origin, value: Node, faults: &mut Faults) {
        let path = &column.path[..];
        let mut outer = (1..path.len()).map(|end| &path[..end]);
        let is_parted = self.parted.contains(path).then_some(path);
        if let Some(both) = is_parted.or_else(|| outer.clone().find(|it| self.whole.contains(it))) {
            let message = format!("this row gives `{}` both whole and in parts", both.join("."));
            return faults.add(value.origin, message).suggest("keep one of them");
        }
        self.whole.insert(path);
        self.parted.extend(&mut outer);
        self.lists.extend(column.lists.iter().map(|&end| &path[..end]));
        let part =
            column.last_step.as_ref().map(|it| Origin { start: it.start, end: it.end, ..heading });
        put(&mut self.node, path, Node { key: part.unwrap_or(heading), ..value });
    }

    /// Places that are left blank close up, so they may as well count from 1.
    fn finish(mut self) -> Node {
        for path in self.lists.into_iter().rev() {
            let list =
                path.iter().try_fold(&mut self.node, |node, step| node.table_mut()?.get_mut(step));
            if let Some(list) = list
                && let Some(places) = list.table_mut()
            {
                let mut items = Vec::from_iter(std::mem::take(places));
                items.sort_by_key(|(place, _)| place.parse::<u16>().ok());
                list.value = Value::List(items.into_iter().map(|it| it.1).collect());
            }
        }
        self.node
    }
}
