//! Changes to the text of a TOML file that leave every other byte as it is.
//!
//! Each is a splice at the parser's own spans. Parsing into a document and printing that again
//! would regroup dotted keys.

#[cfg(feature = "export")]
mod clear;
mod find;
mod insert;
mod remove;
pub(super) mod spell;
mod syntax;

use std::ops::Range;

#[cfg(feature = "export")]
pub(crate) use self::clear::Fate;
use self::find::{Found, find};
use self::syntax::{Form, Part};
use super::{Path, value};
use crate::fault::Faults;
use crate::tree::{self, Node, Origin};

/// Some bytes, and what takes their place.
pub(super) type Splice = (Range<usize>, String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    NotToml,
    /// The path goes through a plain value, or past the end of a list.
    NoSuchPlace,
}

/// A file's text, with plain line feeds.
#[derive(Clone, Debug)]
pub(crate) struct Document(pub(crate) String);

impl Document {
    /// How many of the first steps of `path` lead to something.
    pub(crate) fn reach(&self, path: &[String]) -> Result<usize, Miss> {
        Ok(find(&self.blocks()?, path).reach)
    }

    /// Makes any tables on the way. The place just past the end of a list adds to it.
    pub(crate) fn set(&mut self, path: &[String], value: &Node) -> Result<(), Miss> {
        let blocks = self.blocks()?;
        let found = find(&blocks, path);
        if let Some(spot) = found.whole(path) {
            let span = spot.part().value.clone();
            let column = span.start - line_start(&self.0, span.start);
            let text = match spot.is_inline() {
                true => spell::inline(value),
                false => spell::laid_out(value, column),
            };
            if !value::same(&tree::parse_value(&self.0[span.clone()], Origin::default()), value) {
                self.0.replace_range(span, &text);
            }
        } else if let Some(list) = headed_list(&blocks, path)
            && (value.table().is_none() || !found.under.is_empty())
        {
            // Headers can hold nothing but tables, and one cannot be taken out and put back.
            let mut items = self.get(list).ok_or(Miss::NoSuchPlace)?;
            value::put(&mut items, &path[list.len()..], value.clone()).ok_or(Miss::NoSuchPlace)?;
            self.set(list, &items)?;
        } else if found.under.is_empty() {
            let insertion = insert::Insertion { text: &self.0, blocks: &blocks, path, value };
            let (span, text) = insertion.splice(&found).ok_or(Miss::NoSuchPlace)?;
            self.0.replace_range(span, &text);
        } else {
            self.take_out(path, false)?;
            self.set(path, value)?;
        }
        Ok(())
    }

    /// Says whether there was anything there. A list or a table that this empties stays, and a
    /// definition takes the comment above it along.
    pub(crate) fn remove(&mut self, path: &[String]) -> Result<bool, Miss> {
        let (is_item, parent) = (headed_list(&self.blocks()?, path).is_some(), path.len() - 1);
        let was_there = self.take_out(path, path.len() == 2)?;
        if was_there && parent >= 2 && self.reach(path)? < parent {
            let empty = if is_item { value::list(Vec::new()) } else { value::table([]) };
            self.set(&path[..parent], &empty)?;
        }
        Ok(was_there)
    }

    /// Has two items of a list change places.
    pub(crate) fn swap(&mut self, list: &[String], mut places: [usize; 2]) -> Result<(), Miss> {
        places.sort_unstable();
        let blocks = self.blocks()?;
        let [first, second] =
            places.map(|place| find(&blocks, &[list, &[place.to_string()]].concat()));
        let [one, other] = self
            .with_comments(&first)
            .zip(self.with_comments(&second))
            .or_else(|| item_span(&first).zip(item_span(&second)))
            .ok_or(Miss::NoSuchPlace)?
            .into();
        let [early, late] = [&one, &other].map(|span| self.0[span.clone()].to_owned());
        if one != other {
            self.0.replace_range(other, &early);
            self.0.replace_range(one, &late);
        }
        Ok(())
    }

    /// Where each key that is `name` is written, with the path that leads to it.
    pub(super) fn keys_named(&self, name: &str) -> Result<Vec<(Path, Range<usize>)>, Miss> {
        let (blocks, mut found) = (self.blocks()?, Vec::new());
        find::keys_named(&blocks, name, &mut Vec::new(), &mut found);
        Ok(found.into_iter().map(|(path, span)| (value::path(&path), span)).collect())
    }

    pub(super) fn get(&self, path: &[String]) -> Option<Node> {
        value::get(&tree::parse(&self.0, 0, &mut Faults::new(Vec::new())), path).cloned()
    }

    fn blocks(&self) -> Result<Vec<Part<'_>>, Miss> {
        syntax::blocks(&self.0).ok_or(Miss::NotToml)
    }

    fn take_out(&mut self, path: &[String], takes_comment: bool) -> Result<bool, Miss> {
        // Counted first, since the next item of a list takes the place of one that goes.
        let count = find(&self.blocks()?, path).under.len();
        for _ in 0..count {
            let blocks = self.blocks()?;
            let last = *find(&blocks, path).under.last().ok_or(Miss::NoSuchPlace)?;
            let (span, text) = remove::removal(&self.0, last, takes_comment);
            self.0.replace_range(span, &text);
        }
        Ok(count > 0)
    }

    /// The lines of an item that has them to itself, and a comma.
    fn with_comments(&self, item: &Found) -> Option<Range<usize>> {
        own_lines(&self.0, item.under.first().map(|it| it.part()).filter(|it| it.comma.is_some())?)
    }
}

/// The list that `path` is a place in, if its items are written under `[[headers]]`.
fn headed_list<'p>(blocks: &[Part], path: &'p [String]) -> Option<&'p [String]> {
    let (_, list) = path.split_last()?;
    let is_item = |block: &Part| {
        block.shares(list) == list.len()
            && block.steps.get(list.len()).is_some_and(|step| step.span.is_none())
    };
    blocks.iter().any(is_item).then_some(list)
}

/// Nothing, if other tables are written among its own.
fn item_span(item: &Found) -> Option<Range<usize>> {
    let (first, last) = (item.under.first()?, item.under.last()?);
    let is_item = first.part().steps.last()?.span.is_none();
    let is_whole = first.part().form != Form::Block || last.index - first.index < item.under.len();
    (is_item && is_whole).then(|| first.part().span.start..last.part().span.end)
}

/// The lines of a member of a list or a table, if they have nothing else but a comment.
fn own_lines(text: &str, part: &Part) -> Option<Range<usize>> {
    let lines = line_start(text, part.span.start)..line_end(text, part.end());
    let after = text[part.end()..lines.end].trim();
    let is_first = text[lines.start..part.span.start].trim().is_empty();
    (is_first && (after.is_empty() || after.starts_with('#'))).then_some(lines)
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// Just past the line feed.
fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |end| at + end + 1)
}
