//! What is wrong with a JSON value, in words that do not speak of Rust's types.

use std::fmt::{self, Display};

use delvekit_engine::def::near_miss;
use serde::de::{self, Expected, Unexpected};

/// Why a value could not be [read](crate::reading::read). It quotes names and no other value, since
/// no error may carry a seed.
#[derive(Debug, thiserror::Error)]
pub struct Misread {
    /// From the value that was read, as in `.left[0].creature`.
    pub(crate) path: String,
    /// With none, the field at `path` is missing.
    pub(crate) problem: Option<String>,
}

impl Misread {
    pub(crate) fn said(problem: impl Into<String>) -> Self {
        Self { path: String::new(), problem: Some(problem.into()) }
    }

    pub(crate) fn in_field(mut self, key: &str) -> Self {
        self.path = format!(".{key}{}", self.path);
        self
    }

    pub(crate) fn in_item(mut self, index: usize) -> Self {
        self.path = format!("[{index}]{}", self.path);
        self
    }

    /// The fault of a value that is none of the forms of the enum `name`.
    pub(crate) fn of_form(name: &str, variants: &[&str]) -> Self {
        let example = match name {
            "Start" => r#"{"dungeon": "ID"}, {"encounter": "ID"} or {"battle": LINEUP}"#,
            "Lasts" => r#"{"turns": 3} or "battle_end""#,
            "Whom" => r#"{"unit": "left1"} or "party""#,
            _ => return Self::said(format!("expected {}", either(variants))),
        };
        Self::said(format!("expected a value such as {example}"))
    }

    /// The fault of a name that is not among `choices`.
    pub(crate) fn none_of(name: &str, choices: &[&str]) -> Self {
        Self::said(format!("`{name}` is not {}", either(choices)))
    }
}

impl Display for Misread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.trim_start_matches('.');
        match &self.problem {
            Some(problem) if path.is_empty() => f.write_str(problem),
            Some(problem) => write!(f, "`{path}`: {problem}"),
            None => write!(f, "`{path}` is missing"),
        }
    }
}

impl de::Error for Misread {
    fn custom<T: Display>(problem: T) -> Self {
        Self::said(problem.to_string())
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Unit => "null",
            Unexpected::Bool(_) => "true or false",
            Unexpected::Signed(_) | Unexpected::Unsigned(_) => "a number",
            Unexpected::Str(_) | Unexpected::Char(_) => "a string",
            Unexpected::Seq => "a list",
            Unexpected::Map => "an object",
            _ => return Self::invalid_value(found, expected),
        };
        Self::said(format!("expected {}, not {found}", in_our_words(expected)))
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::said(format!("expected {}", in_our_words(expected)))
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::invalid_value(Unexpected::Seq, expected)
    }

    fn unknown_variant(name: &str, choices: &'static [&'static str]) -> Self {
        Self::none_of(name, choices)
    }

    fn unknown_field(name: &str, fields: &'static [&'static str]) -> Self {
        Self::said(match near_miss(name, fields.iter().copied()) {
            Some(meant) => format!("no such field; did you mean `{meant}`?"),
            None if fields.is_empty() => "no such field".to_owned(),
            None => format!("no such field; it can be {}", either(fields)),
        })
    }

    fn missing_field(name: &'static str) -> Self {
        Self { path: format!(".{name}"), problem: None }
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::said("it is given twice").in_field(name)
    }
}

fn either(choices: &[&str]) -> String {
    match choices {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => choices.concat(),
    }
}

/// Anything not known here is a type's own description of itself.
fn in_our_words(expected: &dyn Expected) -> String {
    let text = expected.to_string();
    let last = text.rsplit(' ').next().unwrap_or_default();
    let words = match text.split(' ').collect::<Vec<_>>()[..] {
        ["u8"] => "a whole number from 0 to 255",
        ["u16"] => "a whole number from 0 to 65,535",
        ["u32"] => "a whole number from 0 to 4,294,967,295",
        ["u64" | "usize"] => "a whole number from 0",
        ["i8" | "i16" | "i32" | "i64" | "isize"] => "a whole number",
        ["f32" | "f64"] => "a number",
        ["a", "boolean"] => "true or false",
        ["path", "string"] | ["variant" | "field", ..] => "a string",
        ["a", "sequence"] => "a list",
        ["a", "map"] | ["struct" | "internally", ..] => "an object",
        ["a", "tuple", ..] | ["an", "array", ..] | [.., "in", "sequence"] => {
            let length = text.split(' ').find(|it| it.parse::<u8>().is_ok()).unwrap_or(last);
            return format!("a list of {length} values");
        }
        _ => &text,
    };
    words.to_owned()
}
