//! A part of a file, as Tiled's JSON has it. In one that was XML, numbers are text.

use serde_json::Value;

use crate::source::tiled::Label;

/// Pixels and cells are no further out than this, so that sums of them cannot overflow.
const FURTHEST: f64 = 1e8;
const LONGEST_NAME: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Element<'v>(pub(super) &'v Value);

impl<'v> Element<'v> {
    pub(super) fn has(self, key: &str) -> bool {
        !matches!(self.0[key], Value::Null | Value::Bool(false))
    }

    pub(super) fn child(self, key: &str) -> Self {
        Self(&self.0[key])
    }

    /// Empty if it is absent.
    pub(super) fn text(self, key: &str) -> &'v str {
        self.0[key].as_str().unwrap_or_default().trim()
    }

    /// The same, for text that a source keeps.
    pub(super) fn name(self, key: &str) -> Result<String, String> {
        match self.text(key) {
            text if text.len() <= LONGEST_NAME => Ok(text.to_owned()),
            _ => Err(format!("a `{key}` is over the limit of {LONGEST_NAME} bytes")),
        }
    }

    pub(super) fn list(self, key: &str) -> impl Iterator<Item = Self> + use<'v> {
        self.0[key].as_array().into_iter().flatten().map(Self)
    }

    /// Zero if it is absent.
    pub(super) fn real(self, key: &str) -> Result<f64, String> {
        let fitting = self.number(key).filter(|it| it.abs() <= FURTHEST);
        fitting.ok_or_else(|| self.misfit(key, "a number within 100,000,000 of zero"))
    }

    /// Zero if it is absent.
    pub(super) fn whole(self, key: &str) -> Result<i32, String> {
        let whole = Some(self.real(key)?).filter(|it| it.fract() == 0.0);
        whole.map(|it| it as i32).ok_or_else(|| self.misfit(key, "a whole number"))
    }

    /// A tile's number, with the bits that flip it.
    pub(super) fn tile_number(self, key: &str) -> Result<u32, String> {
        let fitting = self.number(key).and_then(as_tile_number);
        fitting.ok_or_else(|| self.misfit(key, "the number of a tile"))
    }

    fn number(self, key: &str) -> Option<f64> {
        match &self.0[key] {
            Value::Null => Some(0.0),
            Value::Bool(truth) => Some(u8::from(*truth).into()),
            Value::String(text) => text.trim().parse().ok(),
            other => other.as_f64(),
        }
    }

    fn misfit(self, key: &str, wanted: &str) -> String {
        format!("`{key}` should be {wanted}, and is {:.40}", self.0[key].to_string())
    }

    /// A class is `type` in every version but 1.9. A layer's `type` is something else.
    pub(super) fn typed_label(self) -> Result<Label, String> {
        Ok(self.label()?.or(Label { class: self.name("type")?, ..Label::default() }))
    }

    pub(super) fn label(self) -> Result<Label, String> {
        let is_it = |it: &Self| it.text("name").eq_ignore_ascii_case("tile");
        let tile = match self.list("properties").find(is_it) {
            Some(property) => property.name("value")?,
            // Before 1.2, JSON had them by name.
            None => self.child("properties").name("tile")?,
        };
        Ok(Label { name: self.name("name")?, class: self.name("class")?, tile })
    }
}

pub(super) fn as_tile_number(number: f64) -> Option<u32> {
    Some(number as u32).filter(|&it| f64::from(it) == number)
}

impl Label {
    /// With the parts that it lacks taken from `other`.
    pub(super) fn or(self, other: Self) -> Self {
        let either = |own: String, other| if own.is_empty() { other } else { own };
        Self {
            name: either(self.name, other.name),
            class: either(self.class, other.class),
            tile: either(self.tile, other.tile),
        }
    }
}
