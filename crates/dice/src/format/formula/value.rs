//! What a formula comes to.

use std::sync::{Arc, LazyLock};

use super::Stop;
use crate::notation::Comparison;
use crate::words::{Page, words};
use crate::{Language, Localized};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format) enum Value {
    #[default]
    None,
    Number(i64),
    /// In both languages, since a roll is made before anyone asks for its text.
    Text(Arc<Localized<String>>),
    List(Arc<Vec<Value>>),
}

impl Value {
    pub(in crate::format) fn text(text: &str) -> Self {
        Localized::from_fn(|_| text.to_owned()).into()
    }

    /// What `write` writes in each language.
    pub(super) fn written(write: impl Fn(&mut Page)) -> Self {
        let text = |language| {
            let mut page = Page { text: String::new(), language };
            write(&mut page);
            page.text
        };
        Localized::from_fn(text).into()
    }

    /// Text as its author wrote it, where ` ＞ ` stands for each language's separator.
    pub(in crate::format) fn authored(ja: &str, en: &str) -> Self {
        Localized { ja: ja.to_owned(), en: en.replace('＞', ">") }.into()
    }

    pub(in crate::format) fn is_true(&self) -> bool {
        match self {
            Self::None => false,
            Self::Number(number) => *number != 0,
            Self::Text(text) => !text.ja.is_empty() || !text.en.is_empty(),
            Self::List(items) => !items.is_empty(),
        }
    }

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
    pub(in crate::format) fn items(&self) -> Result<&[Self], Stop> {
        match self {
            Self::None => Ok(&[]),
            Self::List(items) => Ok(items),
            _ => Err(Stop::from(words(
                "このゲームシステムの式が、リストではないものをリストとして使っています",
                "a formula of this system uses a number or a text as a list",
            ))),
        }
    }

    pub(in crate::format) fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(&text[Language::Ja]) } else { None }
    }

    /// The steps that it takes to read or to copy.
    #[inline(always)]
    pub(in crate::format) fn weight(&self) -> u64 {
        match self {
            Self::None | Self::Number(_) => 1,
            Self::Text(text) => 1 + text.ja.len().max(text.en.len()) as u64 / 8,
            Self::List(items) => Self::weight_of(items),
        }
    }

    fn weight_of(items: &[Self]) -> u64 {
        1 + items.iter().map(Self::weight).sum::<u64>()
    }

    pub(super) fn show(&self, page: &mut Page) {
        match self {
            Self::None => {}
            Self::Number(number) => _ = page.number(*number),
            Self::Text(text) => _ = page.push(&text[page.language]),
            Self::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    item.show(page.push(if index == 0 { "" } else { "," }));
                }
            }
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

impl From<Localized<String>> for Value {
    fn from(text: Localized<String>) -> Self {
        Self::Text(Arc::new(text))
    }
}

impl From<Vec<Self>> for Value {
    fn from(items: Vec<Self>) -> Self {
        Self::List(Arc::new(items))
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
