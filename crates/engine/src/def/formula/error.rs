//! What can be wrong with a formula.

use std::ops::Range;

use delvekit_dice::NotationError;

use super::syntax::{DEEPEST, LONGEST};
use crate::base::{InvalidNumber, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaError {
    /// Bytes of the formula's text.
    pub span: Range<usize>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("a formula is at most {LONGEST} bytes long")]
    TooLong,
    #[error("a formula nests at most {DEEPEST} deep")]
    TooDeep,
    #[error("this formula is too large once its lists are written out")]
    TooWide,
    #[error("`{0}` has no meaning in a formula")]
    Stray(char),
    #[error("write `{right}` in place of `{wrong}`")]
    Spelling { wrong: String, right: &'static str },
    #[error("expected {0}")]
    Expected(&'static str),
    #[error(transparent)]
    Number(InvalidNumber),
    #[error(transparent)]
    Dice(NotationError),
    /// `known` is what could have been meant.
    #[error("unknown {what} `{name}`")]
    Unknown { what: &'static str, name: String, known: Vec<String> },
    #[error("there is no `{name}` here; this formula can read {available}")]
    NotHere { name: String, available: String },
    #[error("say whose `{0}` this is, as in `user.{0}`")]
    Whose(String),
    #[error("this function is written `{0}`")]
    Usage(&'static str),
    #[error("dice cannot be rolled here, since this formula is read before anything is done")]
    NoDice,
    #[error("this keeps {kept} of {rolled} dice")]
    Kept { kept: i64, rolled: i64 },
    #[error("a stat can depend only on its own bearer's stats, pools and modifiers")]
    NotOwn,
    #[error("`count`, `sum`, `product`, `highest` and `lowest` nest at most two deep")]
    NestedGroups,
    #[error("`{0}` holds dice, and `roll({0})` rolls them")]
    Unrolled(String),
    #[error("the lookup `{name}` has {}", if *keys == 1 { "one key" } else { "two keys" })]
    Keys { name: String, keys: usize },
}

impl FormulaError {
    /// Where a name is unknown, one of these could have been meant too.
    pub(super) fn or_among<'k>(mut self, more: impl Iterator<Item = &'k Key>) -> Self {
        if let Problem::Unknown { known, .. } = &mut self.problem {
            known.extend(more.map(Key::to_string));
        }
        self
    }
}

impl Problem {
    pub(super) fn at(self, span: &Range<usize>) -> FormulaError {
        FormulaError { span: span.clone(), problem: self }
    }

    pub(super) fn unknown<T: AsRef<str>>(
        what: &'static str,
        name: &str,
        known: impl IntoIterator<Item = T>,
    ) -> Self {
        let known = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
        Self::Unknown { what, name: name.to_owned(), known }
    }
}
