//! What is known so far of one roll.

use std::borrow::Cow;
use std::ops::Range;

use super::datum::{Form, PLACE_BITS};
use super::stop::TOO_MUCH_WORK;
use super::{Datum, Text, Value, Worked};
use crate::Language;
use crate::refusal::TOO_LARGE;
use crate::words::words;

/// Where a hole, a `let` or the item of a rule keeps its value.
pub(in crate::format) type Slot = usize;

/// Enough for the lists of most rolls, so that the cells are allocated once.
const SPARE_CELLS: usize = 64;
/// Lists are compared and shown by recursion.
const MOST_DEPTH: u64 = 4;

/// Nothing is freed until the roll is over. The limit on steps keeps it small.
#[derive(Default)]
pub(in crate::format) struct Memory {
    /// The slots, and then the items of every list.
    pub(super) cells: Vec<Datum>,
    pub(super) texts: Vec<Text>,
    /// Whether any of the texts differs between the languages.
    pub(super) has_translations: bool,
}

impl Memory {
    /// With `slots` slots, of which the first are `given`.
    #[inline]
    pub(in crate::format) fn new(given: impl IntoIterator<Item = Datum>, slots: usize) -> Self {
        let mut cells = Vec::with_capacity(slots + SPARE_CELLS);
        cells.resize(slots, Datum::UNKNOWN);
        cells.iter_mut().zip(given).for_each(|(cell, datum)| *cell = datum);
        Self { cells, ..Self::default() }
    }

    /// A copy, in which the `spare` slots from [`Self::size`] on can be set too.
    #[inline]
    pub(in crate::format) fn copy(&self, spare: usize) -> Self {
        let mut cells = Vec::with_capacity(self.size() + spare + SPARE_CELLS);
        cells.extend_from_slice(&self.cells);
        cells.resize(self.size() + spare, Datum::UNKNOWN);
        let texts = if self.texts.is_empty() { Vec::new() } else { self.texts.clone() };
        Self { cells, texts, ..*self }
    }

    pub(in crate::format) fn size(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub(in crate::format) fn set(&mut self, slot: Slot, datum: Datum) {
        self.cells[slot] = datum;
    }

    pub(in crate::format) fn keep(&mut self, value: &Value) -> Worked {
        match (Datum::of_small(value), value) {
            (Some(datum), _) => Ok(datum),
            (_, Value::Text(text)) => Ok(self.keep_long(text.clone())),
            (_, Value::List(items)) => {
                let cells = self.reserve(items.len());
                for (cell, item) in cells.clone().zip(items.iter()) {
                    self.cells[cell] = match *item {
                        Value::Number(number) => Datum::fitting(Some(number))?,
                        _ => self.keep(item)?,
                    };
                }
                self.list_at(cells)
            }
            _ => Err(TOO_LARGE.into()),
        }
    }

    pub(in crate::format) fn keep_text(&mut self, text: &str) -> Datum {
        Datum::of_short_text(text).unwrap_or_else(|| self.keep_long(Text::Common(text.into())))
    }

    fn keep_long(&mut self, text: Text) -> Datum {
        self.has_translations |= matches!(text, Text::Translated(_));
        self.texts.push(text);
        Datum::of_long_text(self.texts.len() - 1)
    }

    #[inline]
    pub(in crate::format) fn keep_list(
        &mut self,
        items: impl IntoIterator<Item = Datum>,
    ) -> Worked {
        let start = self.size();
        self.cells.extend(items);
        self.list_from(start)
    }

    /// Cells for items that may make lists of their own as they are worked out.
    #[inline]
    pub(super) fn reserve(&mut self, count: usize) -> Range<usize> {
        let start = self.size();
        self.cells.resize(start + count, Datum::NONE);
        start..start + count
    }

    /// The list of all that was added since the size was `start`.
    #[inline]
    pub(super) fn list_from(&self, start: usize) -> Worked {
        self.list_at(start..self.size())
    }

    pub(super) fn list_at(&self, cells: Range<usize>) -> Worked {
        let mut nesting = 0;
        for item in self.cells[cells.clone()].iter().filter(|item| item.as_number().is_none()) {
            nesting = item.depth().max(nesting);
        }
        if nesting == MOST_DEPTH {
            return Err(words("リストの入れ子は4段までです", "lists nest at most 4 deep").into());
        }
        if cells.end >> PLACE_BITS > 0 {
            return Err(TOO_MUCH_WORK.into());
        }
        Ok(Datum::of_list(cells, nesting))
    }

    pub(super) fn steps_to_read(&self, text: Datum) -> usize {
        if let Form::LongText(place) = text.form() { self.texts[place].steps() } else { 0 }
    }

    /// Nothing, if it is no text.
    pub(super) fn japanese(&self, datum: Datum) -> Option<Cow<'_, str>> {
        match datum.form() {
            Form::ShortText(letters) => Some(String::from_iter(letters).into()),
            Form::LongText(place) => Some(self.texts[place].get(Language::Ja).into()),
            _ => None,
        }
    }
}
