//! From TOML and spreadsheets to validated [`Rules`].
//!
//! ```
//! use delvekit_engine::{Command, Game, Outcome, Start};
//! use delvekit_pack::{Pack, PackSource};
//!
//! let text = r#"
//!     pack = { id = "duel", format = 1 }
//!     battle = { vital = "life" }
//!     pool.life = { max = 10 }
//!     attack.blow = { damage = "amount" }
//!     skill.jab.target = { side = "enemy" }
//!     skill.jab.actions = [{ do = "damage", attack = "blow", amount = 5 }]
//!     creature.boxer = { skills = ["jab"] }
//!     encounter.bout = { left = ["boxer"], right = ["boxer"] }
//! "#;
//! let pack = Pack::load(PackSource::from_files([("duel.toml".into(), text.into())])?)?;
//! let (mut game, _) = Game::new(pack.rules().clone(), &Start::Encounter("bout".into()), 1)?;
//! game.apply(&Command::Auto)?;
//! game.apply(&Command::Auto)?;
//! assert_eq!(game.outcome(), Some(Outcome::Victory));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Loading has three stages: `source` gathers the text of a pack and all it extends, `tree`
//! parses and merges it, and `read` decodes the tree into definitions. Each reports every fault
//! that it finds.

mod diagnostic;
#[cfg(feature = "edit")]
#[doc(hidden)]
pub mod edit;
#[cfg(feature = "export")]
mod export;
mod fault;
mod language;
mod lint;
mod loss;
mod read;
mod scenario;
pub mod schema;
mod source;
mod tree;
mod warning;

use std::sync::{Arc, OnceLock};

use delvekit_engine::host::Intervention;
use delvekit_engine::tools::Absence;
use delvekit_engine::{Rules, Start};

pub use diagnostic::{Diagnostic, Diagnostics};
#[cfg(all(feature = "export", feature = "edit"))]
#[doc(hidden)]
pub use export::Move;
#[cfg(feature = "export")]
pub use export::SheetFormat;
#[doc(hidden)]
pub use language::translated;
#[doc(hidden)]
pub use lint::DebuffUse;
pub use scenario::TestResult;
#[doc(hidden)]
pub use source::ReadFiles;
pub use source::{InvalidOverride, Override, PackSource};
#[doc(hidden)]
pub use warning::pictures;

const MOST_ACTION_BYTES: usize = 64 << 10;

/// A pack that has loaded without fault. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Pack {
    rules: Arc<Rules>,
    /// As it is written, for faults and warnings to point into.
    source: Arc<PackSource>,
    portable: Arc<OnceLock<PackSource>>,
    scenarios: Arc<[scenario::Scenario]>,
}

impl Pack {
    /// Checks everything in `source`, and reads no file.
    pub fn load(source: PackSource) -> Result<Self, Diagnostics> {
        Self::load_watched(&source.into(), |_, _| ())
    }

    /// Gives `watch` the tree and the rules as far as they could be made out, faults or none.
    fn load_watched(
        source: &Arc<PackSource>,
        watch: impl FnOnce(Option<tree::Tree>, Option<&Arc<Rules>>),
    ) -> Result<Self, Diagnostics> {
        source.check_size()?;
        let mut faults = fault::Faults::new(source.files());
        let tree = tree::build(source, &mut faults);
        let loaded = tree.as_ref().and_then(|tree| read::read(tree, source, &mut faults));
        let loaded = loaded.map(|(rules, scenarios)| (Arc::new(rules), scenarios));
        watch(tree, loaded.as_ref().map(|it| &it.0));
        match loaded.filter(|_| faults.is_empty()) {
            Some((rules, scenarios)) => Ok(Self {
                rules,
                scenarios: scenarios.into(),
                source: source.clone(),
                portable: Arc::default(),
            }),
            None => Err(warning::with_unread_sheets(faults.into_diagnostics(), source)),
        }
    }

    /// The rules to play by.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Quicker rules for simulating `start`. Each seed and list of commands comes to the same end
    /// under them, but a pool that nothing reads is not kept up, and no other start may be played.
    pub fn rules_focused_on(&self, start: &Start) -> Arc<Rules> {
        self.rules.specialised(start, None).map_or_else(|| self.rules.clone(), Arc::new)
    }

    /// Focused rules in which the party of `start` does without something that it has.
    #[doc(hidden)]
    pub fn rules_without(&self, start: &Start, absence: Absence) -> Option<Arc<Rules>> {
        self.rules.specialised(start, Some(absence)).map(Arc::new)
    }

    /// The same pack with some values changed.
    pub fn with(&self, changes: impl IntoIterator<Item = Override>) -> Result<Self, Diagnostics> {
        let mut source = PackSource::clone(&self.source);
        changes.into_iter().for_each(|change| source.set(change));
        Self::load(source)
    }

    /// The paths at which its rules differ from those of `earlier`, each with `=` and its value
    /// here if that is a plain one, and then those of the maps that were redrawn. With none,
    /// the two play every seed alike.
    pub fn differences_from(&self, earlier: &Self) -> Vec<String> {
        let [old, new] = [&earlier.source, &self.source]
            .map(|source| tree::build(source, &mut fault::Faults::new(source.files())));
        // Both have loaded, so both have a tree.
        let written = old.zip(new).map(|(old, new)| tree::differences(old.root, new.root));
        written
            .into_iter()
            .flatten()
            .chain(self.source.maps_redrawn_since(&earlier.source))
            .collect()
    }

    /// Each plain number that its rules give or inherit, as the path that sets it and its digits.
    pub fn numbers(&self) -> Vec<(String, String)> {
        let tree = tree::build(&self.source, &mut fault::Faults::new(self.source.files()));
        tree.map(|it| tree::numbers(&it.root)).unwrap_or_default()
    }

    /// The values that were set in it, in order.
    pub fn changes(&self) -> &[Override] {
        &self.source.overrides
    }

    /// What it was loaded from, in the [portable](PackSource::portable) form that is fit to share.
    pub fn source(&self) -> &PackSource {
        self.portable.get_or_init(|| self.source.portable())
    }

    /// Reads an action for a host game to run, written as in a pack:
    /// `{ do = "heal", to = "left1", amount = 5 }`.
    pub fn intervention(&self, action: &str) -> Result<Intervention, Diagnostics> {
        if action.len() > MOST_ACTION_BYTES {
            return Err(Diagnostic::unlocated("an action is at most 64 KiB").into());
        }
        let mut faults = fault::Faults::of_text("action", action);
        let node =
            tree::parse_value(action, tree::Origin { end: action.len(), ..Default::default() });
        match read::host_action(&self.rules, &node, &mut faults).filter(|_| faults.is_empty()) {
            Some(action) => Ok(Intervention::new(self.rules.clone(), action)),
            None => Err(faults.into_diagnostics()),
        }
    }

    /// Runs the pack's own scenario tests, in order. Those of packs that it extends are left out.
    pub fn run_tests(&self) -> impl Iterator<Item = TestResult> {
        self.scenarios.iter().map(|scenario| scenario.run(self))
    }
}
