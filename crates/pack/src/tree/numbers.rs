//! The plain numbers of a tree.

use super::{BESIDE_THE_RULES, Node, Value};

/// Each number with the path that sets it, but for those of the sections that no game reads.
pub(crate) fn numbers(root: &Node) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for (section, node) in root.entries().filter(|(it, _)| !BESIDE_THE_RULES.contains(it)) {
        gather(section.to_owned(), node, &mut found);
    }
    found
}

fn gather(path: String, node: &Node, found: &mut Vec<(String, String)>) {
    match &node.value {
        Value::Number(digits) => found.push((path, digits.clone())),
        Value::Table(table) => {
            table.iter().for_each(|(key, it)| gather(format!("{path}.{key}"), it, found));
        }
        Value::List(items) => {
            (0..).zip(items).for_each(|(place, it)| gather(format!("{path}.{place}"), it, found));
        }
        Value::Text(_) | Value::Truth(_) => {}
    }
}
