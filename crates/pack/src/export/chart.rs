//! Lookups as charts, one below another.

use delvekit_engine::Fixed;
use indexmap::IndexSet;

use super::file::{Grid, Row};
use crate::schema::LABELS;
use crate::tree::Node;
use crate::tree::sheet::cell::Kind;
use crate::tree::sheet::chart::{DEFAULT, LOOKUP};
use crate::tree::sheet::column::Glossary;
use crate::tree::sheet::ids::{Known, members};
use crate::tree::sheet::spell::{Entry, written};
use crate::tree::sheet::spread::Spreader;
use crate::tree::sheet::subject::Subject;

/// Those of `root`, which is all or part of the `whole` pack.
pub(super) fn grid(root: &Node, whole: &Node) -> Option<Grid> {
    let members = IndexSet::from_iter(members(whole));
    let charts = root.get(LOOKUP)?.entries().filter_map(|(id, it)| chart(id, it, &members));
    let rows = charts.collect::<Vec<_>>().join(&Row::new());
    (!rows.is_empty()).then_some(Grid { name: "lookups", section: LOOKUP, rows })
}

fn chart(id: &str, lookup: &Node, members: &IndexSet<&str>) -> Option<Vec<Row>> {
    let number = |key: &str| key.parse::<Fixed>().ok();
    let label = |key: &str| {
        number(key).map_or_else(|| Entry::Text(key.into()), |it| Entry::Number(it.to_string()))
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
    let header: Row =
        [&*corner].into_iter().chain(headings.iter().copied()).map(label).enumerate().collect();
    let row = |&(key, entry): &(&str, &Node)| -> Row {
        let under = entry.entries().filter_map(|(key, it)| Some((headings.get_index_of(key)?, it)));
        let values = under.chain(entry.table().is_none().then_some((0, entry)));
        let values = values.map(|(place, it)| (place + 1, written(it, Kind::Figure)));
        [(0, label(key))].into_iter().chain(values).collect()
    };
    let rows =
        Vec::from_iter([header].into_iter().chain(labels(lookup)).chain(entries.iter().map(row)));
    (rows.len() > 1).then_some(rows)
}

/// They are headed and spelled as those of any other definition are.
fn labels(lookup: &Node) -> Vec<Row> {
    let mut spreader = Spreader::new(Glossary::new(Subject::Skills, Known::default()));
    let shares = LABELS.iter().filter_map(|key| spreader.spread(key, lookup.get(key)?)).flatten();
    shares.map(|it| Row::from([(0, Entry::Text(it.heading)), (1, it.entry)])).collect()
}
