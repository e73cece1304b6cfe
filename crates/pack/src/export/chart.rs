//! Lookups as charts, one below another.

use delvekit_engine::Fixed;
use indexmap::IndexSet;

use super::file::{Entry, Grid};
use super::written;
use crate::tree::Node;
use crate::tree::sheet::cell::Kind;
use crate::tree::sheet::chart::{DEFAULT, LOOKUP};
use crate::tree::sheet::header::members;

type Row = Vec<Option<Entry>>;

pub(super) fn grid(root: &Node) -> Option<Grid> {
    let members = IndexSet::from_iter(members(root));
    let charts = root.get(LOOKUP)?.entries().filter_map(|(id, it)| chart(id, it, &members));
    let mut rows = charts.collect::<Vec<_>>().join(&Row::new());
    let width = rows.iter().map(Row::len).max()?;
    rows.iter_mut().for_each(|row| row.resize(width, None));
    Some(Grid { name: "lookups", rows })
}

fn chart(id: &str, lookup: &Node, members: &IndexSet<&str>) -> Option<Vec<Row>> {
    let number = |key: &str| key.parse::<Fixed>().ok();
    let label = |key: &str| {
        Some(
            number(key).map_or_else(|| Entry::Text(key.into()), |it| Entry::Number(it.to_string())),
        )
    };
    let is_entry = |key: &str| key == DEFAULT || members.contains(key) || number(key).is_some();
    let entries = Vec::from_iter(lookup.entries().filter(|(key, _)| is_entry(key)));
    let mut headings =
        IndexSet::<_>::from_iter(entries.iter().flat_map(|(_, it)| it.entries()).map(|it| it.0));
    headings.sort_by_cached_key(|&key| (number(key), members.get_index_of(key)));
    // A lone column is read as values, so one second key needs an empty column beside it.
    match headings.len() {
        0 => headings.extend(["value"]),
        1 => headings.extend([DEFAULT]),
        _ => {}
    }
    let corner = format!("{LOOKUP}.{id}");
    let header: Row = [&*corner].into_iter().chain(headings.iter().copied()).map(label).collect();
    let row = |&(key, entry): &(&str, &Node)| -> Row {
        let values: Vec<_> = match entry.table() {
            Some(row) => headings.iter().map(|&it| row.get(it)).collect(),
            None => vec![Some(entry)],
        };
        let values = values.into_iter().map(|it| Some(written(it?, Kind::Figure)));
        [label(key)].into_iter().chain(values).collect()
    };
    (!entries.is_empty()).then(|| [header].into_iter().chain(entries.iter().map(row)).collect())
}
