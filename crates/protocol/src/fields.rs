//! Taking a JSON object apart, so that every fault names its field.

use std::fmt::Display;

use delvekit_engine::{Command, Key};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::misread::Misread;
use crate::reading::read;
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
        self.fault_within(field, Misread::none_of(value, choices))
    }

    fn missing(&self, field: &str) -> Error {
        Error::new(self.code, format!("the {} lacks `{field}`", self.noun)).at(field)
    }

    pub(crate) fn raw(&mut self, field: &str) -> Result<Value, Error> {
        self.unread.shift_remove(field).ok_or_else(|| self.missing(field))
    }

    pub(crate) fn required<T: DeserializeOwned>(&mut self, field: &str) -> Result<T, Error> {
        read(&self.raw(field)?).map_err(|cause| self.fault_within(field, cause))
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
        let command = read::<Command<Key>>(value).map_err(|whole| {
            let Some(verb) = parts.get("do") else { return self.missing(&format!("{field}.do")) };
            let alone =
                [("do", verb)].into_iter().chain(parts.iter().map(|(key, it)| (&**key, it)));
            let mut faults = alone.filter_map(|(key, part)| {
                let cause = read::<Command<Key>>(&json!({ "do": verb, key: part })).err()?;
                Some(self.fault(&format!("{field}.{key}"), cause.problem?))
            });
            faults.next().unwrap_or_else(|| self.fault_within(field, whole))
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

    fn fault_within(&self, field: &str, cause: Misread) -> Error {
        let path = format!("{field}{}", cause.path);
        cause.problem.map_or_else(|| self.missing(&path), |problem| self.fault(&path, problem))
    }

    /// Refuses a field that nothing read, which is most often a misspelling.
    pub(crate) fn finish(self) -> Result<(), Error> {
        self.unread.keys().next().map_or(Ok(()), |field| Err(self.fault(field, "no such field")))
    }
}
