//! A value that stands by itself: a constant, or what odds keep of a roll.

use std::sync::Arc;

use super::datum::{not_a_list, not_a_number};
use super::{Text, Worked};
use crate::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format) enum Value {
    #[default]
    None,
    Number(i64),
    Text(Text),
    List(Arc<[Value]>),
}

impl Value {
    pub(in crate::format) fn text(text: &str) -> Self {
        Self::Text(Text::Common(text.into()))
    }

    pub(in crate::format) fn is_true(&self) -> bool {
        match self {
            Self::None => false,
            Self::Number(number) => *number != 0,
            Self::Text(text) => text.len() > 0,
            Self::List(items) => !items.is_empty(),
        }
    }

    pub(in crate::format) fn number(&self) -> Worked<Option<i64>> {
        match *self {
            Self::None => Ok(None),
            Self::Number(number) => Ok(Some(number)),
            _ => Err(not_a_number()),
        }
    }

    /// `none` has no items.
    pub(in crate::format) fn items(&self) -> Worked<&[Self]> {
        match self {
            Self::None => Ok(&[]),
            Self::List(items) => Ok(items),
            _ => Err(not_a_list()),
        }
    }

    pub(in crate::format) fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.get(Language::Ja)) } else { None }
    }

    /// The steps that it takes to read or to copy.
    pub(in crate::format) fn weight(&self) -> usize {
        match self {
            Self::None | Self::Number(_) => 1,
            Self::Text(text) => 1 + text.steps(),
            Self::List(items) => 1 + items.iter().map(Self::weight).sum::<usize>(),
        }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Number(truth.into())
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<Vec<Self>> for Value {
    fn from(items: Vec<Self>) -> Self {
        Self::List(items.into())
    }
}

impl FromIterator<Self> for Value {
    fn from_iter<I: IntoIterator<Item = Self>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}
