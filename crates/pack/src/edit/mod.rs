//! Editing a pack through forms, with its files still the one truth.
//!
//! A [`Manuscript`] is a pack as it is written, faults or none. It shows each definition with where
//! its values come from, and turns [`Edit`]s into new bytes for the pack's own files. It writes
//! none itself. What a name refers to, and what could stand in a place, it asks the loader.

mod cells;
mod copy;
pub(crate) mod document;
pub(crate) mod encoding;
mod mention;
mod page;
mod probe;
mod recipe;
mod refusal;
mod rename;
mod revision;
mod row;
mod sheet;
pub(crate) mod value;

use std::sync::Arc;

use delvekit_engine::Rules;
use serde::Deserialize;

pub use copy::copy_of_bundled;
pub use page::{Entry, Page, Remark};
pub use probe::{Duel, Trial, Worked};
pub use recipe::Recipe;
pub use refusal::Refusal;
pub use revision::Rewrite;
pub use value::Path;

use crate::fault::File;
use crate::tree::{Node, Origin, SETTINGS, Tree};
use crate::{Diagnostics, Pack, PackSource};

/// A pack as it is written.
#[derive(Debug)]
pub struct Manuscript {
    source: Arc<PackSource>,
    tree: Option<Tree>,
    /// With faults, they are fit only for looking names up in.
    rules: Option<Arc<Rules>>,
    loaded: Result<Pack, Diagnostics>,
}

/// One change. A definition's `path` is its section and its id.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// Gives a value. The place just past the end of a list adds to it.
    Set { path: Path, value: serde_json::Value },
    /// Takes out a key, an item or a definition, so that whatever is inherited shows again.
    Remove { path: Path },
    /// Has two items of a list change places.
    Swap { path: Path, places: [usize; 2] },
    /// Makes a definition that is not there yet.
    Create { path: Path, value: serde_json::Value },
    /// Makes a definition that says the same as this one.
    Copy { path: Path, to: String },
    /// Gives a definition another id, wherever it is named.
    Rename { path: Path, to: String },
    /// Makes a definition from one of the cookbook's. `using` has the pack's own id for any of the
    /// recipe's `needs`, and the others are brought along.
    Cook { path: Path, recipe: String, using: Vec<(Path, String)> },
}

impl Edit {
    /// What it changes.
    pub fn path(&self) -> &[String] {
        match self {
            Self::Set { path, .. } | Self::Remove { path } | Self::Swap { path, .. } => path,
            Self::Create { path, .. } | Self::Copy { path, .. } => path,
            Self::Rename { path, .. } | Self::Cook { path, .. } => path,
        }
    }
}

/// The start of `path` that names a definition, or settings.
pub fn head(path: &[String]) -> &[String] {
    let is_settings = path.first().is_some_and(|section| SETTINGS.contains(&section.as_str()));
    path.get(..if is_settings { 1 } else { 2 }).unwrap_or(path)
}

impl Manuscript {
    pub fn new(source: PackSource) -> Self {
        let (source, mut seen) = (Arc::new(source), (None, None));
        let loaded = Pack::load_watched(&source, |tree, rules| seen = (tree, rules.cloned()));
        Self { source, tree: seen.0, rules: seen.1, loaded }
    }

    pub fn source(&self) -> &PackSource {
        &self.source
    }

    pub fn loaded(&self) -> Result<&Pack, &Diagnostics> {
        self.loaded.as_ref()
    }

    fn tree(&self) -> Result<&Tree, Refusal> {
        self.tree.as_ref().ok_or(Refusal::Unreadable)
    }

    fn get(&self, path: &[String]) -> Option<&Node> {
        value::get(&self.tree.as_ref()?.root, path)
    }

    fn require(&self, path: &[String]) -> Result<&Node, Refusal> {
        value::get(&self.tree()?.root, path).ok_or_else(|| no_such_place(path))
    }

    /// The `like` of the definition that `path` is in.
    fn like(&self, path: &[String]) -> Option<&Node> {
        let [section, id, ..] = path else { return None };
        self.tree.as_ref()?.likes.get(&(section.clone(), id.clone()))
    }

    /// The definition that the one at `path` is like, with what it has in the same place.
    fn in_model(&self, path: &[String]) -> Option<(&str, &Node)> {
        let model = self.like(path)?.text().filter(|model| *model != path[1])?;
        Some((model, value::get(self.get(&path[..1])?.get(model)?, &path[2..])?))
    }

    /// The definition from which `like` has copied the `node` at `path`.
    fn model(&self, path: &[String], node: &Node) -> Option<&str> {
        self.in_model(path).filter(|(_, twin)| twin.origin == node.origin).map(|it| it.0)
    }

    /// The layer that a file is in, with the file. An override is in none.
    fn file(&self, at: Origin) -> Option<(usize, File<'_>)> {
        let mut index = at.file;
        self.source.layers.iter().enumerate().find_map(|(depth, layer)| {
            let found = layer.files().nth(index);
            index = index.saturating_sub(layer.files.len() + layer.sheets.len());
            Some((depth, found?))
        })
    }

    fn is_own(&self, at: Origin) -> bool {
        self.file(at).is_some_and(|(layer, _)| layer + 1 == self.source.layers.len())
    }
}

fn no_such_place(path: &[String]) -> Refusal {
    Refusal::NoSuchPlace(path.join("."))
}
