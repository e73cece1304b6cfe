//! From TOML to the tree.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Node, Origin, Value};
use crate::fault::Faults;

/// Parses as much of a file as can be made out.
pub(crate) fn parse(text: &str, file: usize, faults: &mut Faults) -> Node {
    let (table, mut errors) = DeTable::parse_recoverable(text);
    let place = Place(Origin { file, ..Origin::default() });
    // One slip tends to upset the rest of its line.
    let start = |error: &toml::de::Error| {
        text.floor_char_boundary(error.span().map_or(0, |span| span.start))
    };
    errors.sort_by_key(start);
    errors.dedup_by(|later, first| !text[start(first)..start(later)].contains('\n'));
    for error in errors {
        let fault = faults.add(
            place.of(error.span().unwrap_or_default()),
            format!("not valid TOML: {}", error.message()),
        );
        fault.hint = lookalike(&text[start(&error)..]);
    }
    Node { value: place.table(table.into_inner()), ..Node::empty_table(place.of(0..0)) }
}

/// Names a character that word processors and input methods put in place of a plain one.
fn lookalike(rest: &str) -> Option<String> {
    rest.chars().take(80).take_while(|&letter| letter != '\n').find_map(|letter| {
        let plain = match letter {
            '“' | '”' | '„' | '‘' | '’' => "a straight quote".to_owned(),
            '\u{a0}' | '\u{3000}' => "a plain space".to_owned(),
            '−' | '–' => "`-`".to_owned(),
            '！'..='～' => format!("`{}`", char::from_u32(letter as u32 - 0xFEE0)?),
            _ => return None,
        };
        Some(format!("`{letter}` (U+{:04X}) should be {plain}", letter as u32))
    })
}

/// A lone value, as an override gives one. Whatever is not TOML is text.
pub(crate) fn parse_value(text: &str, origin: Origin) -> Node {
    match DeValue::parse(text) {
        Ok(value) => Place(origin).node(value, None),
        Err(_) => Node { value: Value::Text(text.to_owned()), origin, key: origin },
    }
}

/// A lone value that must be TOML.
pub(super) fn parse_inline(text: &str, origin: Origin, faults: &mut Faults) -> Option<Node> {
    let report = |error: toml::de::Error| {
        faults.add(origin, format!("not valid TOML: {}", error.message())).hint = lookalike(text);
    };
    DeValue::parse(text).map(|value| Place(origin).node(value, None)).map_err(report).ok()
}

/// Where the text being parsed starts.
#[derive(Clone, Copy)]
struct Place(Origin);

impl Place {
    fn of(self, span: Range<usize>) -> Origin {
        Origin { start: self.0.start + span.start, end: self.0.start + span.end, ..self.0 }
    }

    fn table(self, table: DeTable) -> Value {
        let entries = table
            .into_iter()
            .map(|(key, value)| (key.get_ref().to_string(), self.node(value, Some(key.span()))));
        Value::Table(entries.collect())
    }

    fn node(self, value: Spanned<DeValue>, key: Option<Range<usize>>) -> Node {
        let (origin, key) = (self.of(value.span()), self.of(key.unwrap_or(value.span())));
        let value = match value.into_inner() {
            DeValue::Table(table) => self.table(table),
            DeValue::Array(items) => {
                Value::List(items.into_iter().map(|item| self.node(item, None)).collect())
            }
            DeValue::String(text) => Value::Text(text.into_owned()),
            DeValue::Datetime(date) => Value::Text(date.to_string()),
            DeValue::Boolean(truth) => Value::Truth(truth),
            DeValue::Float(number) => Value::Number(number.as_str().to_owned()),
            DeValue::Integer(number) => {
                let decimal = i128::from_str_radix(number.as_str(), number.radix());
                Value::Number(decimal.unwrap_or(i128::MAX).to_string())
            }
        };
        Node { value, origin, key }
    }
}
