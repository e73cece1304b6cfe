//! Why an edit is not made.

use serde::Serialize;

/// The page words these for itself, from the `code` and the `detail`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", content = "detail", rename_all = "snake_case")]
pub enum Refusal {
    #[error("`{0}` is not valid TOML; mend it in a text editor first")]
    NotToml(String),
    #[error("the pack's files cannot be made out; mend their faults in a text editor first")]
    Unreadable,
    #[error("`{0}` has been changed meanwhile")]
    Changed(String),
    #[error("there is no place `{0}` in the pack")]
    NoSuchPlace(String),
    #[error("`{0}` comes from a pack or a definition that this one builds on")]
    Inherited(String),
    #[error("this is kept in {0}; change it there")]
    InSheet(String),
    #[error("`{0}` is given by `--set`, which overrides the files")]
    Overridden(String),
    #[error("`{0}` cannot be an id, which is letters, digits and `_`, and starts with no digit")]
    NotAnId(String),
    #[error("`{0}` is there already")]
    Taken(String),
    #[error("it is named in a way that cannot be rewritten, at {0}")]
    NamedIndirectly(String),
}
