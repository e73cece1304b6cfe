//! Where the user's own files say otherwise than the project. A value that was tried here and then
//! changed in the editor would else go on hiding the editor's, with nothing to show it.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use delvekit::Pack;
use delvekit_import::rpgmaker::GENERATED;
use serde::Serialize;

use super::load;
use crate::cli::Failure;

/// The sections in which an id comes from a name in the editor.
const ENTRIES: [&str; 5] = ["creature", "skill", "item", "modifier", "encounter"];

#[derive(Debug, Serialize)]
pub(super) struct Override {
    pub(super) path: String,
    /// Only a number or a text is given, here and below.
    pub(super) value: Option<String>,
    pub(super) in_project: Option<String>,
}

impl Override {
    /// Whether it is a whole entry that the project lacks, as it does once that is renamed.
    pub(super) fn is_stray(&self) -> bool {
        self.path.split_once('.').is_some_and(|(at, id)| ENTRIES.contains(&at) && !id.contains('.'))
    }
}

pub(super) fn of(pack: &Pack, folder: &Path) -> Result<Vec<Override>, Failure> {
    let project = load(&folder.join(GENERATED))?;
    let (ours, theirs) = (pack.differences_from(&project), project.differences_from(pack));
    let theirs: HashMap<_, _> = theirs.iter().filter_map(|it| it.split_once('=')).collect();
    let of_every_troop: HashSet<_> =
        ours.iter().filter_map(|it| it.strip_prefix("encounter.troop.")).collect();
    let is_inherited = |difference: &str| {
        let of_one = difference.strip_prefix("encounter.troop_").and_then(|it| it.split_once('.'));
        of_one.is_some_and(|(_, change)| of_every_troop.contains(change))
    };
    let overrides = ours.iter().filter(|it| !is_inherited(it)).map(|it| {
        let (path, value) = it.split_once('=').map_or((&**it, None), |it| (it.0, Some(it.1)));
        let in_project = theirs.get(path).map(|&it| it.into());
        Override { path: path.into(), value: value.map(Into::into), in_project }
    });
    Ok(overrides.collect())
}
