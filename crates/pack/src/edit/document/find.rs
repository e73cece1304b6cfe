//! What a file has at a path.

use std::ops::Range;

use super::syntax::{Form, Part};

/// A part, among its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Spot<'p> {
    /// A block is in nothing.
    pub(super) parent: Option<&'p Part<'p>>,
    pub(super) siblings: &'p [Part<'p>],
    pub(super) index: usize,
    /// The length of its whole path.
    pub(super) depth: usize,
}

impl<'p> Spot<'p> {
    pub(super) fn part(self) -> &'p Part<'p> {
        &self.siblings[self.index]
    }

    pub(super) fn previous(self) -> Option<&'p Part<'p>> {
        self.siblings.get(self.index.checked_sub(1)?)
    }

    pub(super) fn next(self) -> Option<&'p Part<'p>> {
        self.siblings.get(self.index + 1)
    }

    /// Whether it is between brackets or braces.
    pub(super) fn is_inline(self) -> bool {
        self.parent.is_some_and(|it| it.form != Form::Block)
    }
}

pub(super) struct Found<'p> {
    /// The outermost parts that are at the path or under it, in the order written.
    pub(super) under: Vec<Spot<'p>>,
    /// The innermost part that the path goes through.
    pub(super) around: Spot<'p>,
    /// How many of the path's steps the file has.
    pub(super) reach: usize,
}

pub(super) fn find<'p>(blocks: &'p [Part<'p>], path: &[String]) -> Found<'p> {
    let around = Spot { parent: None, siblings: blocks, index: 0, depth: 0 };
    let mut found = Found { under: Vec::new(), around, reach: 0 };
    found.search(None, blocks, path, 0);
    found
}

impl<'p> Found<'p> {
    fn search(
        &mut self,
        parent: Option<&'p Part<'p>>,
        siblings: &'p [Part<'p>],
        path: &[String],
        depth: usize,
    ) {
        for (index, part) in siblings.iter().enumerate() {
            let shared = part.shares(&path[depth..]);
            let spot = Spot { parent, siblings, index, depth: depth + part.steps.len() };
            self.reach = self.reach.max(depth + shared);
            if depth + shared == path.len() {
                self.under.push(spot);
            } else if shared == part.steps.len() {
                if spot.depth > self.around.depth {
                    self.around = spot;
                }
                self.search(Some(part), &part.parts, path, spot.depth);
            }
        }
    }

    /// The value at the path, if it is written in one piece.
    pub(super) fn whole(&self, path: &[String]) -> Option<Spot<'p>> {
        let [only] = self.under[..] else { return None };
        (only.depth == path.len() && only.part().form != Form::Block).then_some(only)
    }
}

/// Adds each key that is `name`, with the path that leads to it.
pub(super) fn keys_named<'p>(
    parts: &'p [Part<'p>],
    name: &str,
    before: &mut Vec<&'p str>,
    found: &mut Vec<(Vec<&'p str>, Range<usize>)>,
) {
    for part in parts {
        for step in &part.steps {
            let span = step.span.clone().filter(|_| step.name == name);
            found.extend(span.map(|span| (before.clone(), span)));
            before.push(&step.name);
        }
        keys_named(&part.parts, name, before, found);
        before.truncate(before.len() - part.steps.len());
    }
}
