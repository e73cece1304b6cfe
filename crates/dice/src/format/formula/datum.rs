//! A value in one machine word, as formulas pass it around.

use std::ops::Range;

use super::{Stop, Text, Value, Worked};
use crate::refusal::TOO_LARGE;
use crate::words::words;

/// A number, or below [`LEAST`] a tag of three bits and what that needs. Lists and long texts are
/// kept in a [`Memory`](super::Memory), and anything else is the same only if its bits are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format) struct Datum(i64);

/// The lowest number, a little under −9 × 10¹⁸.
const LEAST: i64 = i64::MIN + (1 << 57);

const SHORT_TEXT: i64 = 2;
const LIST: i64 = 3;
const LONG_TEXT: i64 = 4;

/// Of ASCII, at seven bits each.
const MOST_LETTERS: usize = 7;
/// For the start of a list, and again for its length.
pub(super) const PLACE_BITS: u32 = 24;

/// What a [`Datum`] stands for.
pub(super) enum Form {
    None,
    Number(i64),
    ShortText(Letters),
    /// Its place among the memory's texts.
    LongText(usize),
    /// The memory's cells that have its items.
    List(Range<usize>),
}

/// Those of a short text, with the first in the lowest bits. None is NUL.
pub(super) struct Letters(u64);

impl Iterator for Letters {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let letter = self.0 as u8 & 0x7f;
        self.0 >>= 7;
        (letter != 0).then_some(letter.into())
    }
}

impl Datum {
    /// What is in a slot that is yet to be filled. No formula comes to it.
    pub(in crate::format) const UNKNOWN: Self = Self::tagged(0, 0);
    pub(in crate::format) const NONE: Self = Self::tagged(1, 0);
    /// All that is under it is false too.
    pub(in crate::format) const EMPTY_LIST: Self = Self::tagged(LIST, 0);

    const fn tagged(tag: i64, content: u64) -> Self {
        Self(i64::MIN + (content << 3) as i64 + tag)
    }

    fn content(self) -> u64 {
        (self.0 ^ i64::MIN) as u64 >> 3
    }

    /// For the result of checked arithmetic.
    #[inline]
    pub(in crate::format) fn of_number(number: Option<i64>) -> Option<Self> {
        number.filter(|&number| number >= LEAST).map(Self)
    }

    /// As [`Self::of_number`], with the cause.
    #[inline]
    pub(in crate::format) fn fitting(number: Option<i64>) -> Worked<Self> {
        Self::of_number(number).ok_or_else(|| TOO_LARGE.into())
    }

    #[inline]
    pub(in crate::format) fn of_short_text(text: &str) -> Option<Self> {
        let add = |letters: u64, letter: u8| {
            matches!(letter, 1..128).then_some(letters << 7 | u64::from(letter))
        };
        (text.len() <= MOST_LETTERS).then_some(())?;
        Some(Self::tagged(SHORT_TEXT, text.bytes().rev().try_fold(0, add)?))
    }

    pub(super) fn of_long_text(place: usize) -> Self {
        Self::tagged(LONG_TEXT, place as u64)
    }

    /// `nesting` is how many lists deep its items are, at most 3.
    #[inline]
    pub(super) fn of_list(cells: Range<usize>, nesting: u64) -> Self {
        let (start, length) = (cells.start as u64, cells.len() as u64);
        let content = (nesting << PLACE_BITS | start) << PLACE_BITS | length;
        if length == 0 { Self::EMPTY_LIST } else { Self::tagged(LIST, content) }
    }

    /// Nothing, if `value` needs a memory or is too large.
    pub(in crate::format) fn of_small(value: &Value) -> Option<Self> {
        match value {
            Value::None => Some(Self::NONE),
            &Value::Number(number) => Self::of_number(Some(number)),
            Value::Text(Text::Common(text)) => Self::of_short_text(text),
            Value::Text(Text::Translated(_)) => None,
            Value::List(items) => items.is_empty().then_some(Self::EMPTY_LIST),
        }
    }

    #[inline]
    pub(super) fn form(self) -> Form {
        match self.0 & 7 {
            _ if self.0 >= LEAST => Form::Number(self.0),
            SHORT_TEXT => Form::ShortText(Letters(self.content())),
            LONG_TEXT => Form::LongText(self.content() as usize),
            LIST => Form::List(self.places()),
            _ => Form::None,
        }
    }

    /// Of a list.
    #[inline]
    fn places(self) -> Range<usize> {
        let place = |bits: u64| (bits % (1 << PLACE_BITS)) as usize;
        let start = place(self.content() >> PLACE_BITS);
        start..start + place(self.content())
    }

    #[inline]
    pub(super) fn is_list(self) -> bool {
        self.0 < LEAST && self.0 & 7 == LIST
    }

    /// How many lists deep it is.
    #[inline]
    pub(super) fn depth(self) -> u64 {
        if self.is_list() { 1 + (self.content() >> (2 * PLACE_BITS)) } else { 0 }
    }

    #[inline]
    pub(super) fn is_true(self) -> bool {
        self.0 != 0 && self > Self::EMPTY_LIST
    }

    #[inline]
    pub(super) fn as_number(self) -> Option<i64> {
        (self.0 >= LEAST).then_some(self.0)
    }

    /// It must be a number or `none`.
    #[inline]
    pub(super) fn number(self) -> Worked<Option<i64>> {
        match self.as_number() {
            None if self != Self::NONE => Err(not_a_number()),
            number => Ok(number),
        }
    }

    /// The cells of its items. `none` has no items.
    #[inline]
    pub(super) fn cells(self) -> Worked<Range<usize>> {
        match self.is_list() {
            true => Ok(self.places()),
            false if self == Self::NONE => Ok(0..0),
            false => Err(not_a_list()),
        }
    }
}

#[cold]
pub(super) fn not_a_number() -> Stop {
    Stop::from(words(
        "このゲームシステムの式が、数値ではないものを数値として使っています",
        "a formula of this system uses a text or a list as a number",
    ))
}

#[cold]
pub(super) fn not_a_list() -> Stop {
    Stop::from(words(
        "このゲームシステムの式が、リストではないものをリストとして使っています",
        "a formula of this system uses a number or a text as a list",
    ))
}

impl From<bool> for Datum {
    fn from(truth: bool) -> Self {
        Self(truth.into())
    }
}

impl From<i32> for Datum {
    fn from(number: i32) -> Self {
        Self(number.into())
    }
}

impl From<u32> for Datum {
    fn from(number: u32) -> Self {
        Self(number.into())
    }
}

impl From<usize> for Datum {
    fn from(count: usize) -> Self {
        Self(count as i64)
    }
}
