//! Where two trees differ.

use super::{BESIDE_THE_RULES, Node, Value};

/// The path of each difference between two packs' rules, with the new value if it is a plain one.
pub(crate) fn differences(mut old: Node, mut new: Node) -> Vec<String> {
    for table in [&mut old, &mut new].into_iter().filter_map(Node::table_mut) {
        table.retain(|section, _| !BESIDE_THE_RULES.contains(&section.as_str()));
        table.sort_keys();
    }
    let mut found = Vec::new();
    compare("", Some(&old), Some(&new), &mut found);
    found
}

fn compare(path: &str, old: Option<&Node>, new: Option<&Node>, found: &mut Vec<String>) {
    let within = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
    match (old.map(|it| &it.value), new.map(|it| &it.value)) {
        (Some(Value::Table(old)), Some(Value::Table(new))) => {
            let added = new.keys().filter(|&key| !old.contains_key(key));
            for key in old.keys().chain(added) {
                compare(&within(key), old.get(key), new.get(key), found);
            }
            // Order can matter, as it does to the steps of an attack.
            let kept = old.keys().filter(|&key| new.contains_key(key));
            if !kept.eq(new.keys().filter(|&key| old.contains_key(key))) {
                found.push(path.to_owned());
            }
        }
        (Some(Value::List(old)), Some(Value::List(new))) if old.len() == new.len() => {
            for (place, (old, new)) in old.iter().zip(new).enumerate() {
                compare(&within(&place.to_string()), Some(old), Some(new), found);
            }
        }
        (old, new) => match new.and_then(plain) {
            None => found.push(path.to_owned()),
            Some(value) if old.and_then(plain) == Some(value) => {}
            Some(value) => found.push(format!("{path}={value}")),
        },
    }
}

fn plain(value: &Value) -> Option<&str> {
    match value {
        Value::Text(text) | Value::Number(text) => Some(text),
        Value::Truth(truth) => Some(if *truth { "true" } else { "false" }),
        Value::Table(_) | Value::List(_) => None,
    }
}
