//! The edits that can be taken back, and made again.

use std::collections::VecDeque;

use delvekit_pack::edit::Rewrite;

const MOST_EDITS: usize = 200;
/// Of the files, before and after, that all of them keep.
const MOST_BYTES: usize = 256 << 20;

#[derive(Debug, Default)]
pub(in crate::workbench) struct History {
    /// Oldest first, each with the files that it changed.
    edits: VecDeque<Vec<Rewrite>>,
    /// How many of them are in force.
    made: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Way {
    Back,
    Forward,
}

impl History {
    pub(super) fn record(&mut self, rewrites: Vec<Rewrite>) {
        if rewrites.is_empty() {
            return;
        }
        self.edits.truncate(self.made);
        self.edits.push_back(rewrites);
        while self.edits.len() > MOST_EDITS || self.edits.len() > 1 && self.size() > MOST_BYTES {
            self.edits.pop_front();
        }
        self.made = self.edits.len();
    }

    /// What a step that way does to the files.
    pub(super) fn next(&self, way: Way) -> Option<Vec<Rewrite>> {
        let reversed =
            |Rewrite { file, before, after }| Rewrite { file, before: after, after: before };
        match way {
            Way::Back => Some(
                self.edits.get(self.made.checked_sub(1)?)?.iter().cloned().map(reversed).collect(),
            ),
            Way::Forward => self.edits.get(self.made).cloned(),
        }
    }

    pub(super) fn step(&mut self, way: Way) {
        match way {
            Way::Back => self.made -= 1,
            Way::Forward => self.made += 1,
        }
    }

    pub(super) fn can_undo_and_redo(&self) -> (bool, bool) {
        (self.made > 0, self.made < self.edits.len())
    }

    fn size(&self) -> usize {
        self.edits.iter().flatten().map(|it| it.before.len() + it.after.len()).sum()
    }
}
