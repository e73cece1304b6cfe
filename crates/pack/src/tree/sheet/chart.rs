//! A sheet of lookups. Each is a chart, with its first keys down from a corner that says `lookup`,
//! and its second keys, or one column of values, across from it.

use std::collections::{HashMap, HashSet};

use super::aside::{is_comment, is_sum};
use super::cell::{self, Kind, Placed, Values};
use super::header::{self, is_notes};
use super::ids::{Ids, Known, fold};
use super::{keys, put, refuse_stray, table};
use crate::fault::Faults;
use crate::schema::LABELS;
use crate::source::{Cell, Extent, Sheet};
use crate::tree::{Node, Value, merge};

/// The section, and the word in a chart's corner.
pub(crate) const LOOKUP: &str = "lookup";
pub(crate) const DEFAULT: &str = "default";

/// The cells of one chart, without its notes.
pub(super) struct Chart<'s> {
    corner: Placed<'s>,
    headings: Vec<Placed<'s>>,
    notes: Vec<Placed<'s>>,
    rows: Vec<Vec<Placed<'s>>>,
}

/// Its charts, unless the sheet holds something else.
pub(super) fn find<'s>(sheet: &Sheet, cells: &[Placed<'s>]) -> Option<Vec<Chart<'s>>> {
    let mut charts: Vec<Chart> = Vec::new();
    for row in cell::rows(cells) {
        if let Some(chart) = Chart::headed_by(row, charts.last()) {
            charts.push(chart);
        } else if let Some(chart) = charts.last_mut() {
            chart.take(row);
        }
    }
    let first = charts.first().filter(|_| sheet.extent != Extent::Whole)?;
    // The word may also label a search box above some creatures, or be a result of a table.
    let leads = first.corner.column < first.headings[0].column;
    let is_other = || {
        header::find(cells, sheet.extent).is_some() || !leads && table::listings(sheet).is_some()
    };
    if !(leads && first.exact_id().is_some()) && is_other() {
        return None;
    }
    charts.retain(|chart| !chart.rows.is_empty());
    Some(charts)
}

pub(super) fn cells(charts: &[Chart]) -> Vec<Cell> {
    let read = charts.iter().flat_map(|chart| {
        [&chart.corner].into_iter().chain(&chart.headings).chain(chart.rows.iter().flatten())
    });
    read.map(|cell| Cell::clone(cell)).collect()
}

/// What follows `lookup` in a corner: `chart` in `lookup.chart` or `Lookup: chart`, or nothing.
fn after_lookup(corner: &str) -> Option<&str> {
    let (word, name) = corner.split_once(['.', ':', '：']).unwrap_or((corner, ""));
    (fold(word) == LOOKUP && !word.starts_with('#')).then(|| name.trim_end_matches(']').trim())
}

impl<'s> Chart<'s> {
    fn headed_by(row: &[Placed<'s>], above: Option<&Self>) -> Option<Self> {
        let is_note = |cell: &Placed| above.is_some_and(|chart| chart.holds_note(cell));
        let corner = *row.iter().find(|it| after_lookup(&it.text).is_some() && !is_note(it))?;
        let others = row.iter().copied().filter(|it| it.column != corner.column);
        let (notes, headings): (Vec<_>, Vec<_>) = others.partition(|it| is_notes(&it.text));
        (!headings.is_empty()).then_some(Self { corner, headings, notes, rows: Vec::new() })
    }

    /// The id in a corner that is written as TOML has it. Any other is read as a sheet's name is.
    fn exact_id(&self) -> Option<&str> {
        self.corner.text.strip_prefix(LOOKUP)?.strip_prefix('.')
    }

    fn holds_note(&self, cell: &Placed) -> bool {
        self.notes.iter().any(|it| it.column == cell.column)
    }

    /// A key with nothing beside it gives no entry, and may be a title or a footnote.
    fn take(&mut self, row: &[Placed<'s>]) {
        let read = Vec::from_iter(row.iter().filter(|it| !self.holds_note(it)).copied());
        if read.iter().any(|it| it.column != self.corner.column) && !is_comment(&read[0]) {
            self.rows.push(read);
        }
    }
}

pub(super) fn read(
    sheet: &Sheet,
    charts: &[Chart],
    root: &mut Node,
    known: Known,
    faults: &mut Faults,
) {
    let (members, ids) = (Ids::of_members(known), Ids::of(LOOKUP, known.earlier));
    let figures =
        charts.iter().flat_map(|chart| chart.rows.iter().flatten().chain(&chart.headings));
    let mut reader =
        Reader { values: Values::new(sheet, figures, HashSet::new()), members, faults };
    for chart in charts {
        let name = after_lookup(&chart.corner.text).filter(|name| !name.is_empty());
        let id = chart
            .exact_id()
            .map_or_else(|| ids.matching(name.unwrap_or(sheet.name())), str::to_owned);
        let mut read = Node::empty_table(chart.corner.origin);
        put(&mut read, &[LOOKUP, &id], reader.chart(chart));
        merge::unite(root, read, "", reader.faults);
    }
}

/// What the cells under a heading are.
enum Column<'s> {
    Values,
    /// Entries for this second key.
    Key(String, Placed<'s>),
    /// Sums, or cells whose heading has been reported.
    Unread,
}

struct Reader<'r, 's> {
    values: Values,
    members: Ids<'r>,
    faults: &'r mut Faults<'s>,
}

impl Reader<'_, '_> {
    fn chart(&mut self, chart: &Chart) -> Node {
        let mut columns = self.columns(chart);
        let mut lookup = Node::empty_table(chart.corner.origin);
        for row in &chart.rows {
            let Some(label) = row.iter().find(|it| it.column == chart.corner.column) else {
                self.faults.add(row[0].origin, "this row has no key");
                continue;
            };
            if self.label(&mut lookup, label, row) {
                continue;
            }
            let Some(key) = self.key(label) else { continue };
            if lookup.get(&key).is_some() {
                let message = format!("`{key}` has a row already");
                self.faults.add(label.origin, message).suggest("keep one of them");
                continue;
            }
            for cell in row.iter().filter(|it| it.column != label.column) {
                let column = columns.entry(cell.column).or_insert_with(|| {
                    refuse_stray(cell, self.faults);
                    Column::Unread
                });
                self.enter(&mut lookup, &key, label, column, cell);
            }
        }
        lookup
    }

    /// Says whether the row is for a key that any definition has, such as `name`.
    fn label(&mut self, lookup: &mut Node, label: &Placed, row: &[Placed]) -> bool {
        let column = keys::follow(LOOKUP, &label.text, &Ids::default()).ok();
        let column = column.filter(|it| LABELS.contains(&&*it.path[0]) && it.lists.is_empty());
        let Some(column) = column.filter(|_| !self.members.has(&label.text)) else { return false };
        for cell in row.iter().filter(|it| it.column != label.column) {
            if column.path.iter().try_fold(&*lookup, |node, step| node.get(step)).is_some() {
                let message = format!("`{}` is given twice", column.path.join("."));
                self.faults.add(cell.origin, message).suggest("keep one of them");
            } else if let Some(value) = self.values.read(cell, column.kind, self.faults) {
                put(lookup, &column.path, Node { key: label.origin, ..value });
            }
        }
        true
    }

    fn enter(
        &mut self,
        lookup: &mut Node,
        key: &str,
        label: &Placed,
        column: &Column,
        cell: &Placed,
    ) {
        let second = match column {
            Column::Unread => return,
            Column::Key(second, heading) if key != DEFAULT => Some((second.as_str(), heading)),
            Column::Key(..) | Column::Values => None,
        };
        let Some(value) = self.values.factor(cell, self.faults) else { return };
        match (second, lookup.get(key)) {
            (Some((second, heading)), entries) => {
                if entries.is_none() {
                    put(lookup, &[key], Node::empty_table(label.origin));
                }
                put(lookup, &[key, second], Node { key: heading.origin, ..value });
            }
            (None, None) => put(lookup, &[key], Node { key: label.origin, ..value }),
            (None, Some(_)) => self
                .faults
                .add(cell.origin, "a lookup has one default")
                .suggest("leave the rest of this row blank"),
        }
    }

    fn columns<'c>(&mut self, chart: &Chart<'c>) -> HashMap<u32, Column<'c>> {
        for heading in chart.notes.iter().filter(|it| !is_comment(it) && self.members.has(&it.text))
        {
            let hint = "start it with `#` if it heads notes, or else give these entries in TOML";
            self.faults.add(heading.origin, "this could head notes or a key").suggest(hint);
        }
        if let [lone] = &chart.headings[..] {
            return HashMap::from([(lone.column, Column::Values)]);
        }
        let mut seen = HashSet::new();
        let column = |heading: &Placed<'c>| {
            let column = match self.key(heading) {
                Some(key) if seen.insert(key.clone()) => Column::Key(key, *heading),
                Some(key) => {
                    self.faults.add(heading.origin, format!("`{key}` has a column already"));
                    Column::Unread
                }
                None => Column::Unread,
            };
            (heading.column, column)
        };
        chart.headings.iter().map(column).collect()
    }

    /// As TOML spells it. What is neither a number nor a member is for reading the pack to report.
    fn key(&mut self, cell: &Placed) -> Option<String> {
        if self.members.has(&cell.text) {
            return Some(self.members.matching(&cell.text));
        } else if fold(&cell.text) == DEFAULT {
            return Some(DEFAULT.to_owned());
        } else if is_sum(cell) {
            return None;
        }
        match self.values.read(cell, Kind::Figure, self.faults)?.value {
            Value::Number(text) | Value::Text(text) => Some(text),
            _ => Some(cell.text.clone()),
        }
    }
}
