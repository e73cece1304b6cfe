//! What a formula comes to.

use std::sync::{Arc, LazyLock};

use super::{Stop, Text};
use crate::Language;
use crate::notation::Comparison;
use crate::words::{Page, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format) enum Value {
    #[default]
    None,
    Number(i64),
    Text(Text),
    /// It knows its [weight](Self::weight), and how many lists deep it is.
    List {
        items: Arc<[Value]>,
        weight: u32,
        depth: u8,
    },
}

impl Value {
    fn list(items: Arc<[Self]>) -> Self {
        let (mut weight, mut inner) = (1, 0);
        for item in items.iter() {
            weight += item.weight();
            if let Self::List { depth, .. } = *item {
                inner = inner.max(depth);
            }
        }
        let weight = weight.try_into().unwrap_or(u32::MAX);
        Self::List { items, weight, depth: inner.saturating_add(1) }
    }

    pub(in crate::format) fn text(text: &str) -> Self {
        Self::Text(Text::Common(text.into()))
    }

    #[inline]
    pub(in crate::format) fn is_true(&self) -> bool {
        match self {
            Self::None => false,
            Self::Number(number) => *number != 0,
            Self::Text(text) => text.len() > 0,
            Self::List { items, .. } => !items.is_empty(),
        }
    }

    #[inline]
    pub(in crate::format) fn number(&self) -> Result<Option<i64>, Stop> {
        match self {
            Self::None => Ok(None),
            Self::Number(number) => Ok(Some(*number)),
            _ => Err(Stop::from(words(
                "このゲームシステムの式が、数値ではないものを数値として使っています",
                "a formula of this system uses a text or a list as a number",
            ))),
        }
    }

    /// `none` has no items.
    #[inline]
    pub(in crate::format) fn items(&self) -> Result<&[Self], Stop> {
        match self {
            Self::None => Ok(&[]),
            Self::List { items, .. } => Ok(items),
            _ => Err(Stop::from(words(
                "このゲームシステムの式が、リストではないものをリストとして使っています",
                "a formula of this system uses a number or a text as a list",
            ))),
        }
    }

    pub(in crate::format) fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.get(Language::Ja)) } else { None }
    }

    /// The steps that it takes to read or to copy.
    #[inline(always)]
    pub(in crate::format) fn weight(&self) -> u64 {
        match self {
            Self::None | Self::Number(_) => 1,
            Self::Text(text) => 1 + text.len() as u64 / 8,
            Self::List { weight, .. } => (*weight).into(),
        }
    }

    #[inline(always)]
    pub(super) fn show(&self, page: &mut Page) {
        match self {
            Self::None => {}
            &Self::Number(number) => show_number(number, page),
            Self::Text(text) => _ = page.push(text.get(page.language)),
            Self::List { items, .. } => show_list(items, page),
        }
    }
}

/// Most numbers are dice, and short.
pub(super) fn show_number(number: i64, page: &mut Page) {
    let digit = |digit: i64| char::from(b'0' + digit as u8);
    match number {
        0..10 => page.text.push(digit(number)),
        10..100 => {
            page.text.push(digit(number / 10));
            page.text.push(digit(number % 10));
        }
        _ => _ = page.number(number),
    }
}

fn show_list(items: &[Value], page: &mut Page) {
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            page.text.push(',');
        }
        item.show(page);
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
        Self::list(items.into())
    }
}

impl FromIterator<Self> for Value {
    fn from_iter<I: IntoIterator<Item = Self>>(items: I) -> Self {
        Self::list(items.into_iter().collect())
    }
}

impl From<Comparison> for Value {
    fn from(comparison: Comparison) -> Self {
        use Comparison::{Above, AtLeast, AtMost, Below, Equal, Unequal};
        const ALL: [Comparison; 6] = [AtMost, AtLeast, Unequal, Below, Above, Equal];
        static SIGNS: LazyLock<[(Comparison, Value); 6]> =
            LazyLock::new(|| ALL.map(|it| (it, Value::text(it.sign()))));
        SIGNS.iter().find(|(it, _)| *it == comparison).map(|(_, sign)| sign.clone()).into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}
