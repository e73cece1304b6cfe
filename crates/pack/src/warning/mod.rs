//! Warnings: what loads, but is probably a mistake. Only the pack's own files get them.

mod bases;
mod doubts;
mod icons;
mod idle;
mod sheets;
mod slips;
mod translations;

use std::collections::HashSet;

use delvekit_engine::Rules;
use delvekit_engine::def::Reachable;

pub use self::icons::pictures;
use self::sheets::note_unread_sheets;
pub(crate) use self::sheets::with_unread_sheets;
use crate::fault::Faults;
use crate::lint::doubts;
use crate::tree::{self, Node, Origin, Tree};
use crate::{Diagnostic, Pack};

impl Pack {
    /// What is probably a mistake in the pack's own files, such as a skill that nobody can afford.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut faults = Faults::new(self.source.files());
        let Some(tree) = tree::build(&self.source, &mut faults) else { return Vec::new() };
        let models = tree.likes.iter().filter_map(|(heir, it)| Some((&*heir.0, it.text()?)));
        let mut linter =
            Linter { rules: &self.rules, tree: &tree, models: models.collect(), faults };
        let starts = self.rules.starts().chain(self.scenarios.iter().map(|it| it.start.clone()));
        let mut tested = Reachable::of(&self.rules, starts);
        self.scenarios.iter().for_each(|scenario| scenario.extend(&mut tested));
        for doubt in doubts(&self.rules, &tested) {
            linter.doubt(doubt);
        }
        linter.translations();
        linter.slips();
        linter.bases();
        linter.icons();
        linter.idle_actions(&tested);
        linter.guessed_dice(&self.source);
        note_unread_sheets(&self.source, &mut linter.faults);
        as_warnings(linter.faults)
    }

    /// Those of its [`warnings`](Self::warnings) that are about a sheet from which nothing is read.
    /// Whatever is played or measured lacks that sheet, so they are always worth showing.
    pub fn unread_sheets(&self) -> Vec<Diagnostic> {
        let mut faults = Faults::new(self.source.files());
        note_unread_sheets(&self.source, &mut faults);
        as_warnings(faults)
    }
}

fn as_warnings(faults: Faults) -> Vec<Diagnostic> {
    let warning = |it| Diagnostic { is_warning: true, ..it };
    faults.into_diagnostics().0.into_iter().map(warning).collect()
}

struct Linter<'r, 's> {
    rules: &'r Rules,
    tree: &'r Tree,
    /// The section and id of each definition that another is `like`.
    models: HashSet<(&'r str, &'r str)>,
    faults: Faults<'s>,
}

impl<'r> Linter<'r, '_> {
    fn warn(&mut self, at: Origin, message: String, hint: impl Into<String>) -> Option<()> {
        (at.file >= self.tree.first_own_file).then(|| self.faults.add(at, message).suggest(hint))
    }

    fn definition(&self, section: &str, id: &str) -> Option<&'r Node> {
        self.tree.root.get(section)?.get(id)
    }
}
