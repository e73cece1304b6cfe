//! From TOML to the tree.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::syntax::{self, Slip};
use super::{Node, Origin, Value};
use crate::fault::Faults;

/// Parses a file, without the statements that are at fault.
pub(crate) fn parse(text: &str, file: usize, faults: &mut Faults) -> Node {
    let place = Place(Origin { file, ..Origin::default() });
    let root = |table: Spanned<DeTable>| Node {
        value: place.table(table.into_inner()),
        ..Node::empty_table(place.of(0..0))
    };
    let (table, errors) = DeTable::parse_recoverable(text);
    if errors.is_empty() {
        return root(table);
    }
    let sound = place.without_slips(text, faults);
    // What is still wrong is between statements, as a key that is given twice is.
    let (table, errors) = DeTable::parse_recoverable(&sound);
    for error in errors {
        place.report(Slip::of(text, &error), faults);
        faults.lose_track();
    }
    root(table)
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
    let report = |error| {
        Place(origin).report(syntax::explain(text, &error), faults);
        faults.lose_track();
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

    fn report(self, Slip { at, cause, hint }: Slip, faults: &mut Faults) {
        faults.add(self.of(at), format!("not valid TOML: {cause}")).hint = hint;
    }

    /// Reports the first slip of each statement, and blanks the statement. The keys under a faulty
    /// header go with it, since they would fall to the table above.
    fn without_slips(self, text: &str, faults: &mut Faults) -> String {
        let statements = syntax::statements(text);
        let slip = |it: &syntax::Statement| {
            let (start, slip) = (it.bytes.start, syntax::slip_in(&text[it.bytes.clone()])?);
            Some(Slip { at: start + slip.at.start..start + slip.at.end, ..slip })
        };
        if let Some(open) = syntax::open_long_string(text) {
            let earlier = statements.iter().take_while(|it| it.bytes.end <= open.at.start);
            self.report(earlier.filter_map(slip).next().unwrap_or(open), faults);
            faults.lose_track();
            return String::new();
        }
        let mut sound =
            text[..statements.first().map_or(text.len(), |it| it.bytes.start)].to_owned();
        for table in statements.chunk_by(|_, next| !next.is_header) {
            let whole = self.of(table[0].bytes.start..table[table.len() - 1].bytes.end);
            let mut is_headless = false;
            for statement in table {
                let (written, slip) = (&text[statement.bytes.clone()], slip(statement));
                is_headless |= statement.is_header && slip.is_some();
                if is_headless || slip.is_some() {
                    faults.lose(written, whole);
                    sound.extend(std::iter::repeat_n('\n', written.len()));
                } else {
                    sound += written;
                }
                slip.into_iter().for_each(|slip| self.report(slip, faults));
            }
        }
        sound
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
