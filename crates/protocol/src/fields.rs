//! Taking a JSON object apart, so that every fault names its field.

use std::fmt::Display;

use delvekit_engine::{Command, Key};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{Error, ErrorCode, json};

/// The fields of a request or a save that are still to be read.
pub(crate) struct Fields {
    unread: Map<String, Value>,
    /// What the object is, for messages.
    noun: &'static str,
    code: ErrorCode,
}

impl Fields {
    pub(crate) fn of(mut value: Value, noun: &'static str, code: ErrorCode) -> Result<Self, Error> {
        json::make_whole(&mut value);
        match value {
            Value::Object(unread) => Ok(Self { unread, noun, code }),
            _ => Err(Error::new(code, format!("a {noun} must be a JSON object"))),
        }
    }

    pub(crate) fn fault(&self, field: &str, problem: impl Display) -> Error {
        Error::new(self.code, format!("`{field}` in the {}: {problem}", self.noun)).at(field)
    }

    /// The fault of a field whose value is not among `choices`.
    pub(crate) fn none_of(&self, field: &str, value: &str, choices: &[&str]) -> Error {
        let choices = match choices {
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => choices.concat(),
        };
        self.fault(field, format!("`{value}` is not {choices}"))
    }

    fn missing(&self, field: &str) -> Error {
        Error::new(self.code, format!("the {} lacks `{field}`", self.noun)).at(field)
    }

    pub(crate) fn raw(&mut self, field: &str) -> Result<Value, Error> {
        self.unread.shift_remove(field).ok_or_else(|| self.missing(field))
    }

    pub(crate) fn required<T: DeserializeOwned>(&mut self, field: &str) -> Result<T, Error> {
        serde_path_to_error::deserialize(self.raw(field)?).map_err(|cause| {
            let path = match cause.path().to_string() {
                within if within == "." => field.to_owned(),
                within if within.starts_with('[') => format!("{field}{within}"),
                within => format!("{field}.{within}"),
            };
            self.fault_within(&path, cause.inner())
        })
    }

    /// Whether a field is absent or `null`, in which case it counts as read.
    pub(crate) fn skip_if_null(&mut self, field: &str) -> bool {
        let is_null = self.unread.get(field).is_none_or(Value::is_null);
        if is_null {
            self.unread.shift_remove(field);
        }
        is_null
    }

    /// serde loses the path inside a tagged enum, so a bad command's fields are tried one by one.
    pub(crate) fn command(&self, field: &str, value: &Value) -> Result<Command<Key>, Error> {
        let Some(parts) = value.as_object() else {
            return Err(self.fault(field, r#"expected a command such as {"do": "end_turn"}"#));
        };
        let command = Command::deserialize(value).map_err(|whole| {
            let Some(verb) = parts.get("do") else { return self.missing(&format!("{field}.do")) };
            let alone =
                [("do", verb)].into_iter().chain(parts.iter().map(|(key, it)| (&**key, it)));
            let mut faults = alone.filter_map(|(key, part)| {
                let cause = Command::<Key>::deserialize(json!({ "do": verb, key: part })).err()?;
                lacking(&cause).is_none().then(|| self.fault(&format!("{field}.{key}"), cause))
            });
            faults.next().unwrap_or_else(|| self.fault_within(field, &whole))
        })?;
        // serde also lets any field pass beside a verb that takes none.
        let takes_none = || json!(command).as_object().is_some_and(|taken| taken.len() == 1);
        match parts.keys().find(|key| *key != "do") {
            Some(key) if takes_none() => {
                Err(self.fault(&format!("{field}.{key}"), "no such field"))
            }
            _ => Ok(command),
        }
    }

    fn fault_within(&self, path: &str, cause: &serde_json::Error) -> Error {
        match (lacking(cause), example(path, cause)) {
            (Some(field), _) => self.missing(&format!("{path}.{field}")),
            (None, Some(example)) => {
                self.fault(path, format!("expected a value such as {example}"))
            }
            (None, None) => self.fault(path, cause),
        }
    }

    /// Refuses a field that nothing read, which is most often a misspelling.
    pub(crate) fn finish(self) -> Result<(), Error> {
        self.unread.keys().next().map_or(Ok(()), |field| Err(self.fault(field, "no such field")))
    }
}

/// The field whose absence `cause` reports, if that is what it does.
fn lacking(cause: &serde_json::Error) -> Option<String> {
    Some(cause.to_string().strip_prefix("missing field `")?.strip_suffix('`')?.to_owned())
}

/// How to write a field that takes one of several forms, where serde would speak of Rust's enums.
fn example(path: &str, cause: &serde_json::Error) -> Option<&'static str> {
    let mut outwards = path.rsplit('.');
    let field = match cause.to_string().rsplit_once(", expected ")?.1 {
        "string or map" | "map with a single key" => outwards.next(),
        "newtype variant" => outwards.nth(1),
        _ => None,
    };
    match field? {
        "start" => Some(r#"{"dungeon": "ID"} or {"encounter": "ID"}"#),
        "lasts" => Some(r#"{"turns": 3} or "battle_end""#),
        "whom" => Some(r#"{"unit": "left1"} or "party""#),
        _ => None,
    }
}
