//! Putting trees together.

use indexmap::map::Entry;

use super::{Node, Value};
use crate::fault::Faults;

/// Lays `new` over `old`. A table overrides only the keys that it gives; anything else replaces.
pub(super) fn overlay(old: &mut Node, new: Node) {
    match (&mut old.value, new.value) {
        (Value::Table(table), Value::Table(entries)) => {
            old.origin = new.origin;
            for (key, node) in entries {
                match table.entry(key) {
                    Entry::Occupied(entry) => overlay(entry.into_mut(), node),
                    Entry::Vacant(entry) => drop(entry.insert(node)),
                }
            }
        }
        (_, value) => *old = Node { value, ..new },
    }
}

/// Joins two files of one pack. They have no order, so they may not both give a value.
pub(super) fn unite(old: &mut Node, new: Node, path: &str, faults: &mut Faults) {
    let (Value::Table(table), Value::Table(entries)) = (&mut old.value, new.value) else {
        let first = faults.file_name(old.key);
        faults
            .add(new.key, format!("`{path}` is given twice"))
            .suggest(format!("`{first}` gives it too"));
        return;
    };
    for (key, node) in entries {
        match table.entry(key) {
            Entry::Occupied(entry) => {
                let path = if path.is_empty() {
                    entry.key().clone()
                } else {
                    format!("{path}.{}", entry.key())
                };
                unite(entry.into_mut(), node, &path, faults);
            }
            Entry::Vacant(entry) => drop(entry.insert(node)),
        }
    }
}
