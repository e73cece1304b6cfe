//! Warnings: what loads, but is probably a mistake. Only the pack's own files get them.

mod aims;
mod bases;
mod doubts;
mod icons;
mod idle;
mod names;
mod secrets;
mod sheets;
mod slips;
mod translations;
mod triggers;

use std::collections::HashSet;

use delvekit_engine::def::Reachable;
use delvekit_engine::{Fixed, Rules};

pub use self::icons::pictures;
use self::sheets::note_unread_sheets;
pub(crate) use self::sheets::with_unread_sheets;
use crate::fault::Faults;
use crate::lint::doubts;
use crate::tree::{self, Node, Origin, Tree, Value};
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
        linter.aims();
        linter.triggers();
        linter.hidden_names();
        linter.secrets(&tested);
        linter.bases();
        linter.icons();
        // A pack with nothing to play is there to be extended, and others may bring what it lacks.
        if self.rules.starts().next().is_some() {
            linter.idle_actions(&tested);
            linter.idle_settings();
        }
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

    /// Every value outside the tests.
    fn values(&self) -> impl Iterator<Item = &'r Node> + use<'r> {
        self.tree.root.entries().filter(|it| it.0 != "test").flat_map(|it| it.1.descendants())
    }

    /// Every action outside the tests, after its verb.
    fn actions(&self) -> impl Iterator<Item = (&'r str, &'r Node)> + use<'r> {
        self.values().filter_map(|it| Some((verb(it)?, it)))
    }

    /// Each of an action or of a skill, option or offer.
    fn target_rules(&self) -> impl Iterator<Item = &'r Node> + use<'r> {
        let rule = |it: &'r Node| it.get(if verb(it).is_some() { "to" } else { "target" });
        self.values().filter_map(rule).filter(|it| it.table().is_some())
    }
}

fn verb(action: &Node) -> Option<&str> {
    action.get("do")?.text()
}

/// One that is written plainly. Quotes say that an odd number is meant.
fn number(node: &Node) -> Option<Fixed> {
    if let Value::Number(digits) = &node.value { digits.parse().ok() } else { None }
}
