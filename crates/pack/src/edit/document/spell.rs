//! Values as TOML, the way that a person would write them.

use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};

use crate::tree::{Node, Value};

/// A list that would pass this column has an item on each line.
const WIDEST: usize = 100;
pub(super) const INDENT: &str = "    ";

pub(in crate::edit) fn key(name: &str) -> String {
    name.to_toml_key()
}

pub(super) fn dotted(keys: &[impl AsRef<str>]) -> String {
    keys.iter().map(|it| key(it.as_ref())).collect::<Vec<_>>().join(".")
}

/// On one line, but for text that has several.
pub(super) fn inline(node: &Node) -> String {
    let joined = |members: Vec<String>| members.join(", ");
    match &node.value {
        Value::Table(table) if table.is_empty() => "{}".to_owned(),
        Value::Table(table) => {
            let pair = |(name, value): (&String, _)| format!("{} = {}", key(name), inline(value));
            format!("{{ {} }}", joined(table.iter().map(pair).collect()))
        }
        Value::List(items) => format!("[{}]", joined(items.iter().map(inline).collect())),
        Value::Text(text) => TomlStringBuilder::new(text).as_default().to_toml_value(),
        Value::Number(digits) => digits.clone(),
        Value::Truth(truth) => truth.to_string(),
    }
}

/// The value of a line of its own, which starts at `column`.
pub(super) fn laid_out(node: &Node, column: usize) -> String {
    let line = inline(node);
    match &node.value {
        Value::List(items) if wants_lines(items.len(), items.last(), column + line.len()) => {
            one_to_a_line(items.iter().map(inline))
        }
        _ => line,
    }
}

pub(super) fn wants_lines(count: usize, last: Option<&Node>, width: usize) -> bool {
    count > 1 && (width > WIDEST || last.is_some_and(|it| it.table().is_some()))
}

pub(super) fn one_to_a_line(items: impl Iterator<Item = String>) -> String {
    format!("[\n{}]", items.map(|item| format!("{INDENT}{item},\n")).collect::<String>())
}

/// A key with its value, as a line of a block.
pub(super) fn line(keys: &[impl AsRef<str>], value: &Node) -> String {
    let start = format!("{} = ", dotted(keys));
    format!("{start}{}\n", laid_out(value, start.len()))
}
