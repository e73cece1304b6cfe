//! Definitions, cards and the rows of tables, each as a row under a header.

use std::cmp::Reverse;
use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use super::file::Grid;
use crate::tree::Node;
use crate::tree::sheet::cell::Kind;
use crate::tree::sheet::column::Glossary;
use crate::tree::sheet::ids::Known;
use crate::tree::sheet::keys;
use crate::tree::sheet::spell::{Entry, written};
use crate::tree::sheet::spread::{Share, Spreader};
use crate::tree::sheet::subject::Subject;

/// The keys of these tables are paid, told or dealt in the order that they are written.
const ORDERED: [&str; 6] = ["cost", "price", "add", "percent", "scale", "piles"];

/// The cells of one row, by heading.
type Row = HashMap<String, Entry>;

pub(super) fn grid(subject: Subject, root: &Node, whole: &Node) -> Option<Grid> {
    let (mut rows, mut values) = (Vec::new(), IndexMap::<_, Vec<_>>::new());
    for (id, definition) in root.get(subject.section())?.entries() {
        let entries = match subject.list() {
            Some(list) => definition.get(list).map_or(&[][..], Node::items),
            None => std::slice::from_ref(definition),
        };
        for entry in entries {
            entry
                .entries()
                .for_each(|(key, it)| values.entry(key).or_default().push((rows.len(), it)));
            rows.push(start_of_row(subject, id, definition));
        }
    }
    values.sort_by_cached_key(|key, _| {
        keys::rank(subject.section(), key).filter(|_| subject.list().is_none())
    });
    let known = Known { earlier: &[whole], later: &[] };
    let mut spreader = Spreader::new(Glossary::new(subject, known));
    let spread = Vec::from_iter(
        values.iter().flat_map(|(key, values)| fill(key, values, &mut spreader, &mut rows)),
    );
    let headings = headings(subject, &rows, &spread);
    let header = headings.iter().map(|&it| Entry::Text(it.to_owned())).enumerate().collect();
    let placed = |(heading, entry): (String, _)| Some((headings.get_index_of(&*heading)?, entry));
    let body = rows.into_iter().map(|row| row.into_iter().filter_map(placed).collect());
    let rows = Vec::from_iter([header].into_iter().chain(body));
    (rows.len() > 1).then(|| Grid { name: name(subject), section: subject.section(), rows })
}

fn name(subject: Subject) -> &'static str {
    match subject {
        Subject::Creatures => "creatures",
        Subject::Skills => "skills",
        Subject::Modifiers => "modifiers",
        Subject::Items => "items",
        Subject::Encounters => "encounters",
        Subject::Cards => "cards",
        Subject::Rows => "tables",
    }
}

fn start_of_row(subject: Subject, id: &str, definition: &Node) -> Row {
    let other = match subject {
        // Without this, a card that has no keys would be an empty row.
        Subject::Cards => Some(("count", Entry::Number("1".to_owned()))),
        _ => definition.get("dice").map(|dice| ("dice", written(dice, Kind::Text))),
    };
    let cells = [(subject.section(), Entry::Text(id.to_owned()))].into_iter().chain(other);
    cells.map(|(heading, entry)| (heading.to_owned(), entry)).collect()
}

/// Writes the `values` that one key has in some rows, and returns the headings that they take.
fn fill(
    key: &str,
    values: &[(usize, &Node)],
    spreader: &mut Spreader,
    rows: &mut [Row],
) -> Vec<String> {
    let spread = |&(row, node): &(usize, _)| Some((row, node, spreader.spread(key, node)?));
    let (mut spread, is_ordered) =
        (Vec::from_iter(values.iter().filter_map(spread)), ORDERED.contains(&key));
    spread.sort_by_key(|(.., shares)| Reverse(if is_ordered { shares.len() } else { 0 }));
    // Each heading, with the place in a list that it is for.
    let mut columns = IndexMap::new();
    for (row, node, mut shares) in spread {
        if is_ordered && !fit(&mut columns, &shares) {
            shares = spreader.whole(key, node).unwrap_or(shares);
        }
        for Share { path, heading, entry } in shares {
            columns.insert(heading.clone(), path.get(1).map(|it| it.parse::<usize>().unwrap_or(0)));
            rows[row].insert(heading, entry);
        }
    }
    columns.sort_by_key(|_, &place| place);
    columns.into_keys().collect()
}

/// Adds columns so that `shares` are in their own order, unless those that there are forbid it.
fn fit(columns: &mut IndexMap<String, Option<usize>>, shares: &[Share]) -> bool {
    if !shares.iter().filter_map(|it| columns.get_index_of(&it.heading)).is_sorted() {
        return false;
    }
    let mut next = columns.len();
    for share in shares.iter().rev() {
        match columns.get_index_of(&share.heading) {
            Some(place) => next = place,
            None => drop(columns.shift_insert(next, share.heading.clone(), None)),
        }
    }
    true
}

/// The usual ones are first, but for prose, which is last.
fn headings<'h>(subject: Subject, rows: &[Row], spread: &'h [String]) -> IndexSet<&'h str> {
    let is_used = |heading: &str| rows.iter().any(|row| row.contains_key(heading));
    // A header is known by these, even with nothing under them.
    let is_needed = |heading| matches!(heading, "like" | "happening" | "text");
    let usual = [subject.section(), "dice"]
        .into_iter()
        .chain(subject.usual_columns().iter().map(|it| it.0));
    let (prose, first): (Vec<_>, Vec<_>) =
        usual.filter(|&it| is_used(it) || is_needed(it)).partition(|it| it.starts_with("about"));
    let others = spread.iter().map(String::as_str).filter(|it| !prose.contains(it));
    first.into_iter().chain(others).chain(prose.iter().copied()).collect()
}
