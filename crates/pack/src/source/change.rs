//! A value that is changed from outside the pack's files.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One changed value, written `creature.ghoul.stats.max_life=40`. An item of a list goes by its
/// place from 0, as in `skill.bite.actions.0.amount=50`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Override {
    pub(crate) path: String,
    pub(crate) value: String,
}

/// The text is not a path, `=` and a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a path, `=` and a value, as in `creature.ghoul.stats.max_life=40`")]
#[non_exhaustive]
pub struct InvalidOverride;

impl FromStr for Override {
    type Err = InvalidOverride;

    fn from_str(text: &str) -> Result<Self, InvalidOverride> {
        let (path, value) = text.split_once('=').ok_or(InvalidOverride)?;
        let (path, value) =
            (path.trim().replace('[', ".").replace(']', ""), value.trim().to_owned());
        let is_whole =
            (2..=32).contains(&path.split('.').count()) && !path.split('.').any(str::is_empty);
        if is_whole && !value.is_empty() { Ok(Self { path, value }) } else { Err(InvalidOverride) }
    }
}

impl fmt::Display for Override {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.path, self.value)
    }
}

impl TryFrom<String> for Override {
    type Error = InvalidOverride;

    fn try_from(text: String) -> Result<Self, InvalidOverride> {
        text.parse()
    }
}

impl From<Override> for String {
    fn from(change: Override) -> Self {
        change.to_string()
    }
}
