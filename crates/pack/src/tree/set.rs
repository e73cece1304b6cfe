//! Applying an override to the tree.

use super::parse::parse_value;
use super::{Node, Origin, SETTINGS, Table, Value, merge};
use crate::Override;

/// A step of the path that leads nowhere.
pub(super) struct Miss<'a> {
    pub(super) at: Origin,
    pub(super) what: &'a str,
    pub(super) name: &'a str,
    pub(super) known: Vec<String>,
}

/// Changes nothing if it fails. Keys may be new, since reading catches the wrong ones, but a
/// definition must exist: a mistyped id would otherwise make a new one and change nothing.
pub(super) fn apply<'a>(
    root: &mut Node,
    change: &'a Override,
    file: usize,
) -> Result<(), Miss<'a>> {
    let mut start = 0;
    let steps = change.path.split('.').map(|name| {
        let at = Origin { file, cell: 0, start, end: start + name.len() };
        start = at.end + 1;
        (name, at)
    });
    let steps: Vec<_> = steps.collect();
    let mut new = parse_value(
        &change.value,
        Origin { file, cell: 0, start, end: start + change.value.len() },
    );
    let must_exist = if SETTINGS.contains(&steps[0].0) { 0 } else { 2 };

    let mut node = root;
    let mut ahead = steps.iter().enumerate().peekable();
    while let Some((depth, &(mut name, at))) = ahead.next() {
        // A lookup's key may have a decimal point.
        let with_next = |next: &Origin| &change.path[at.start..next.end];
        if let Some((_, next)) = ahead.next_if(|(_, it)| node.get(with_next(&it.1)).is_some()) {
            name = with_next(&next.1);
        }
        let miss = |what, known| Miss { at, what, name, known };
        if name == "0" && depth > must_exist.max(1) && is_list_of_one(node) {
            continue;
        }
        spell_out(node, &steps[..depth]);
        node = match &mut node.value {
            Value::List(items) => {
                let places = 0..items.len();
                let item = name.parse().ok().and_then(|place: usize| items.get_mut(place));
                item.ok_or_else(|| {
                    miss("place in the list", places.map(|it| it.to_string()).collect())
                })?
            }
            Value::Table(table) => match table.get_index_of(name) {
                Some(index) => &mut table[index],
                None if depth < must_exist
                    || steps[depth..].iter().any(|it| it.0.parse::<usize>().is_ok()) =>
                {
                    let what = ["section", steps[0].0].get(depth).copied().unwrap_or("key");
                    return Err(miss(what, table.keys().cloned().collect()));
                }
                None => table.entry(name.to_owned()).or_insert(Node::empty_table(at)),
            },
            _ => return Err(miss("key", Vec::new())),
        };
        new.key = at;
    }
    merge::overlay(node, new);
    Ok(())
}

/// A list of one may be written without its brackets. Only a lookup has numbers for keys.
fn is_list_of_one(node: &Node) -> bool {
    !matches!(node.value, Value::List(_)) && node.entries().all(|it| it.0.parse::<f64>().is_err())
}

/// Turns an id in a list into the table that it is short for, whose other keys can then be set.
fn spell_out(node: &mut Node, path: &[(&str, Origin)]) {
    let key = match path {
        _ if node.text().is_none() => return,
        [.., ("skills" | "default_skills", _), _] | [.., ("piles", _), _, _] => "skill",
        [.., ("items", _), _] => "item",
        [.., ("passives" | "default_passives", _), _] => "modifier",
        _ => return,
    };
    node.value = Value::Table(Table::from([(key.to_owned(), node.clone())]));
}
