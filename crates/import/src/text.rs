//! Words in both of a pack's languages.

use std::error::Error;
use std::fmt;

use serde::Serialize;

/// A name or a sentence. As an error, it says why a project cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Text {
    /// In English.
    pub en: String,
    /// In Japanese.
    pub ja: String,
}

macro_rules! text {
    ($en:literal, $ja:literal $(,)?) => {
        $crate::Text { en: format!($en), ja: format!($ja) }
    };
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.en)
    }
}

impl Error for Text {}

/// A user's text on one line, with nothing that a terminal would obey.
pub(crate) fn one_line(text: &str) -> String {
    let parts = text.split(char::is_control).map(str::trim).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}
