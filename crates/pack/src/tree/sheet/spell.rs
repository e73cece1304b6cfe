//! From a value to the cell that reads as it.

use delvekit_dice::table::spelling::needs_guard;

use super::cell::{Kind, passes_for_numeral};
use crate::tree::{Node, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Text(String),
    Number(String),
}

impl Entry {
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Text(text) if needs_guard(text) => format!("'{text}"),
            // Three decimals could be taken for thousands.
            Self::Number(digits) if digits.split_once('.').is_some_and(|(_, it)| it.len() == 3) => {
                format!("{digits}0")
            }
            Self::Text(text) | Self::Number(text) => text.clone(),
        }
    }
}

pub(crate) fn written(node: &Node, kind: Kind) -> Entry {
    let number = |text: &str| text.trim().parse::<delvekit_engine::Fixed>().ok();
    match (&node.value, kind) {
        (Value::Number(text) | Value::Text(text), Kind::Figure | Kind::Roll)
            if let Some(it) = number(text) =>
        {
            Entry::Number(it.to_string())
        }
        (Value::Number(digits), Kind::Any) if let Some(it) = number(digits) => {
            Entry::Number(it.to_string())
        }
        (Value::Text(text), Kind::Any) if passes_for_other(text) => Entry::Text(inline(node)),
        (Value::Text(formula), Kind::Figure) if passes_for_numeral(formula) => {
            Entry::Text(format!("({formula})"))
        }
        // A spreadsheet would make a date of `1-3`.
        (Value::Text(sums), Kind::Roll) if !sums.contains("..") && !sums.ends_with('-') => {
            Entry::Text(sums.replacen('-', "..", 1))
        }
        (Value::List(items), _) if items.is_empty() => Entry::Text("[]".to_owned()),
        (_, Kind::List) => Entry::Text(joined(node.items().iter().map(item))),
        (Value::Text(text), _) => Entry::Text(text.clone()),
        _ => Entry::Text(inline(node)),
    }
}

/// Whether text would be taken for something else in a column that takes anything.
fn passes_for_other(text: &str) -> bool {
    let is_truth = text.to_lowercase().parse::<bool>().is_ok();
    is_truth || text.is_empty() || text.starts_with(['{', '[', '"']) || passes_for_numeral(text)
}

fn item(node: &Node) -> String {
    node.text().filter(|text| is_word(text)).map_or_else(|| inline(node), str::to_owned)
}

/// As TOML on one line. JSON's escapes are also TOML's.
fn inline(node: &Node) -> String {
    let quoted =
        |text: &str| serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f");
    let pair = |(key, value): (&str, _)| {
        let key = if is_word(key) && key.is_ascii() { key.to_owned() } else { quoted(key) };
        format!("{key} = {}", inline(value))
    };
    match &node.value {
        Value::Table(table) if table.is_empty() => "{}".to_owned(),
        Value::Table(_) => format!("{{ {} }}", joined(node.entries().map(pair))),
        Value::List(items) => format!("[{}]", joined(items.iter().map(inline))),
        Value::Text(text) => quoted(text),
        Value::Number(digits) => digits.clone(),
        Value::Truth(truth) => truth.to_string(),
    }
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}
