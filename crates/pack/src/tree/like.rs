//! `like = "other"`: starting a definition from another.

use indexmap::IndexSet;

use super::{Node, SETTINGS, Table, Value, merge};
use crate::fault::Faults;

/// Without a limit, many heirs of one large definition let a small file fill the memory.
const MAX_COPIED: usize = 4_000_000;
const BYTES_PER_VALUE: usize = 100;

/// Each `like`, with the section and id of the definition that has it.
pub(super) fn all(root: &Node) -> impl Iterator<Item = ((String, String), Node)> {
    root.entries().flat_map(|(kind, section)| {
        let heirs = section.entries().filter_map(|(id, it)| Some((id, it.get("like")?)));
        heirs.map(move |(id, like)| ((kind.to_owned(), id.to_owned()), like.clone()))
    })
}

pub(super) fn resolve(root: &mut Node, faults: &mut Faults) {
    let mut copied = 0;
    for (kind, section) in root.table_mut().into_iter().flatten() {
        if let Some(definitions) =
            section.table_mut().filter(|_| !SETTINGS.contains(&kind.as_str()))
        {
            for index in 0..definitions.len() {
                resolve_one(definitions, index, kind, &mut copied, faults);
            }
        }
    }
}

/// Follows the chain up to a finished definition, then fills it in on the way down.
fn resolve_one(
    definitions: &mut Table,
    index: usize,
    kind: &str,
    copied: &mut usize,
    faults: &mut Faults,
) {
    let mut chain = IndexSet::from([index]);
    let mut current = index;
    while let Some(like) = definitions[current].table_mut().and_then(|it| it.shift_remove("like")) {
        let Some(name) = like.text() else {
            faults.add(like.origin, format!("`like` takes the id of another {kind}"));
            break;
        };
        let Some(model) = definitions.get_index_of(name) else {
            faults.unknown(like.origin, kind, name, definitions.keys());
            break;
        };
        if !chain.insert(model) {
            let ring = chain.iter().skip_while(|&&it| it != model).chain([&model]);
            let ring: Vec<_> = ring
                .filter_map(|&it| definitions.get_index(it))
                .map(|(id, _)| format!("`{id}`"))
                .collect();
            faults.add(like.origin, format!("`like` goes in a circle: {}", ring.join(" is like ")));
            break;
        }
        current = model;
    }
    for (&model, &heir) in chain.iter().rev().zip(chain.iter().rev().skip(1)) {
        if *copied > MAX_COPIED {
            return;
        }
        *copied += size(&definitions[model]);
        if *copied > MAX_COPIED {
            let message = "`like` copies more than the limit of 4,000,000 values in all";
            faults.add(definitions[heir].key, message);
            return;
        }
        let mut start = Node { key: definitions[heir].key, ..definitions[model].clone() };
        // What it is called is the one thing that a variant does not share.
        start.table_mut().into_iter().for_each(|it| {
            it.retain(|key, _| !["name", "about", "origin"].contains(&key.as_str()))
        });
        let own = std::mem::replace(&mut definitions[heir], start);
        merge::overlay(&mut definitions[heir], own);
    }
}

/// How many values it holds, with long keys and texts counting for more.
fn size(node: &Node) -> usize {
    1 + match &node.value {
        Value::Table(table) => {
            table.iter().map(|(key, it)| key.len() / BYTES_PER_VALUE + size(it)).sum()
        }
        Value::List(items) => items.iter().map(size).sum(),
        Value::Text(text) | Value::Number(text) => text.len() / BYTES_PER_VALUE,
        Value::Truth(_) => 0,
    }
}
