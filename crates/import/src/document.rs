//! TOML laid out as a person would write it. A key whose value is null is left out.

use serde_json::{Map, Value};
use toml_writer::{ToTomlKey, ToTomlValue};

/// A list that is longer than this has a line for each item.
const WIDTH: usize = 100;
/// Larger numbers mean the same in a battle, and could overflow in one.
pub(crate) const LARGEST: f64 = 1e9;

#[derive(Debug, Default)]
pub(crate) struct Document(String);

impl Document {
    pub(crate) fn table(&mut self, path: &[&str], body: &Value) {
        let path: Vec<_> = path.iter().map(|part| part.to_toml_key()).collect();
        let lines: Vec<_> = body.as_object().into_iter().flat_map(|it| pairs(it, 0)).collect();
        if !lines.is_empty() {
            self.0 += &format!("\n[{}]\n{}\n", path.join("."), lines.join("\n"));
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }
}

/// Adds the keys of one table to another.
pub(crate) fn merged(mut table: Value, more: Value) -> Value {
    if let (Value::Object(table), Value::Object(more)) = (&mut table, more) {
        table.extend(more);
    }
    table
}

/// Null in place of a list, table or text with nothing in it.
pub(crate) fn unless_empty(value: impl Into<Value>) -> Value {
    match value.into() {
        Value::Array(items) if items.is_empty() => Value::Null,
        Value::Object(table) if table.is_empty() => Value::Null,
        Value::String(text) if text.is_empty() => Value::Null,
        value => value,
    }
}

/// The nearest number that a pack can hold.
pub(crate) fn fitted(value: f64) -> f64 {
    // Adding 0 takes the sign off a negative zero.
    (value.clamp(-LARGEST, LARGEST) * 1e6).round() / 1e6 + 0.0
}

fn pairs(table: &Map<String, Value>, depth: usize) -> impl Iterator<Item = String> {
    let given = table.iter().filter(|(_, value)| !value.is_null());
    given.map(move |(key, value)| format!("{} = {}", key.to_toml_key(), written(value, depth)))
}

fn written(value: &Value, depth: usize) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(truth) => truth.to_string(),
        Value::Number(number) => fitted(number.as_f64().unwrap_or_default()).to_string(),
        Value::String(text) => text.to_toml_value(),
        Value::Object(table) => format!("{{ {} }}", Vec::from_iter(pairs(table, depth)).join(", ")),
        Value::Array(items) => {
            let lines: Vec<_> = items.iter().map(|item| written(item, depth + 1)).collect();
            let (flat, indent) = (lines.join(", "), "    ".repeat(depth));
            if flat.len() <= WIDTH {
                return format!("[{flat}]");
            }
            let lines = lines.iter().map(|line| format!("{indent}    {line},\n"));
            format!("[\n{}{indent}]", String::from_iter(lines))
        }
    }
}
