//! Following `extends`.

use std::collections::BTreeMap;
use std::rc::Rc;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::{Layer, PackSource, no_such_pack};
use crate::fault::Faults;
use crate::tree::{self, Node, Origin, Value};
use crate::{Diagnostic, Diagnostics};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/packs");
/// The defaults that every pack starts from.
const PRELUDE: &str = "prelude";
const DEEPEST: usize = 16;

/// Where a pack is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Address {
    Bundled(&'static str),
    /// Given as files: the pack itself, or one of the parents that came with it.
    Memory {
        name: Option<String>,
        given: Rc<BTreeMap<String, Layer>>,
    },
    #[cfg(feature = "folders")]
    Path(super::folder::PackPath),
}

/// A pack's files and those of its parents, decoded. It is a stage of its own so that a program
/// that only decodes them does not link the bundled packs.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReadFiles {
    own: Layer,
    parents: BTreeMap<String, Layer>,
}

impl ReadFiles {
    pub fn of(
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
        parents: impl IntoIterator<Item = (String, Vec<(String, Vec<u8>)>)>,
    ) -> Result<Self, Diagnostics> {
        let parents = parents.into_iter().map(|(name, files)| Ok((name, Layer::of(files)?)));
        let parents = parents.collect::<Result<_, Diagnostics>>()?;
        Ok(Self { own: Layer::of(files)?, parents })
    }

    pub fn gather(self) -> Result<PackSource, Diagnostics> {
        gather(self.own, Address::Memory { name: None, given: Rc::new(self.parents) })
    }
}

pub(super) fn bundled_ids() -> impl Iterator<Item = &'static str> {
    BUNDLED.dirs().filter_map(|folder| folder.path().to_str()).filter(|&id| id != PRELUDE)
}

impl Address {
    pub(super) fn read(&self) -> Result<Layer, Diagnostics> {
        match self {
            Self::Bundled(id) => {
                let files = BUNDLED.get_dir(id).into_iter().flat_map(Dir::files);
                let name = |path: &std::path::Path| path.to_string_lossy().replace('\\', "/");
                Layer::decode(files.map(|file| (name(file.path()), file.contents().to_vec())))?
                    .with_icons(|path| {
                        Some(BUNDLED.get_file(format!("{id}/{path}"))?.contents().to_vec())
                    })
            }
            Self::Memory { name, given } => {
                Ok(name.as_ref().and_then(|it| given.get(it)).cloned().unwrap_or_default())
            }
            #[cfg(feature = "folders")]
            Self::Path(path) => path.read(),
        }
    }

    /// What `name` means in this pack's `extends`. A bundled id wins, so that a pack means the
    /// same wherever it is put.
    fn parent(&self, name: &str) -> Result<Self, Diagnostic> {
        match self {
            _ if let Some(id) = bundled_ids().find(|&id| id == name) => Ok(Self::Bundled(id)),
            _ if PackSource::is_bundle(name) => {
                let mut fault = Diagnostic::unlocated("a bundle cannot be extended");
                fault.suggest("extend the folder that it was made from");
                Err(fault)
            }
            Self::Memory { given, .. } if given.contains_key(name) => {
                Ok(Self::Memory { name: Some(name.to_owned()), given: given.clone() })
            }
            #[cfg(feature = "folders")]
            Self::Path(path) => path.neighbour(name),
            _ => Err(no_such_pack(name)),
        }
    }
}

pub(super) fn gather(layer: Layer, address: Address) -> Result<PackSource, Diagnostics> {
    let layers = vec![Address::Bundled(PRELUDE).read()?];
    let mut gathering = Gathering { layers, done: Vec::new(), chain: Vec::new() };
    gathering.add(layer, address)?;
    Ok(PackSource { layers: gathering.layers, overrides: Vec::new() })
}

struct Gathering {
    layers: Vec<Layer>,
    done: Vec<Address>,
    /// The packs that are waiting for their parents.
    chain: Vec<Address>,
}

impl Gathering {
    fn add(&mut self, layer: Layer, address: Address) -> Result<(), Diagnostics> {
        let mut faults = Faults::new(layer.files().collect());
        self.chain.push(address.clone());
        for (name, at) in parents(&layer) {
            match address.parent(&name) {
                Err(fault) => *faults.add(at, "") = fault,
                Ok(parent) if self.done.contains(&parent) => {}
                Ok(parent) if self.chain.contains(&parent) => {
                    faults
                        .add(at, format!("`{name}` extends this pack in turn"))
                        .suggest("remove one of the two");
                }
                Ok(_) if self.chain.len() > DEEPEST => {
                    *faults.add(at, "") =
                        Diagnostic::unlocated(format!("`extends` goes at most {DEEPEST} deep"));
                }
                Ok(parent) => self.add(parent.read()?, parent)?,
            }
        }
        if !faults.is_empty() {
            return Err(faults.into_diagnostics());
        }
        self.done.extend(self.chain.pop());
        self.layers.push(layer);
        Ok(())
    }
}

/// The names in a layer's `extends`. Anything amiss in its files is for loading to report.
fn parents(layer: &Layer) -> Vec<(String, Origin)> {
    let mut names = Vec::new();
    let roots =
        layer.files.iter().zip(0..).filter_map(|(it, index)| up_to_extends(&it.text, index));
    for root in roots {
        for item in
            root.get("pack").and_then(|pack| pack.get("extends")).map_or(&[][..], |it| it.items())
        {
            if let Value::Text(name) = &item.value {
                names.push((name.clone(), item.origin));
            }
        }
    }
    names
}

/// As much of a file as could hold an `extends`, since parsing a large one twice is slow.
fn up_to_extends(text: &str, index: usize) -> Option<Node> {
    let word = text.rfind("extends")?;
    let end = text[word..].find("\n[").map_or(text.len(), |header| word + header);
    let mut faults = Faults::new(Vec::new());
    let opening = tree::parse(&text[..end], index, &mut faults);
    // What looked like a header may have been within a value.
    Some(if faults.is_empty() { opening } else { tree::parse(text, index, &mut faults) })
}
