//! The pack as it was last saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use delvekit_engine::Start;
use delvekit_pack::edit::{Manuscript, Remark};
use delvekit_pack::{Diagnostic, Diagnostics, Override, Pack, PackSource};
use delvekit_protocol::Contents;
use delvekit_text::Language;
use serde::Serialize;

use crate::hash::hash;

/// A page is sent this many faults, and as many warnings.
const MOST_SHOWN: usize = 100;

/// Where a pack on the Workbench is, and how it is read.
#[derive(Clone, Debug)]
pub struct Location {
    given: PathBuf,
    /// Where that led when it was given.
    absolute: PathBuf,
    allowed: Vec<PathBuf>,
    overrides: Vec<Override>,
}

#[derive(Debug, Default)]
pub(super) struct Draft {
    /// It rises with every save that changes anything.
    pub(super) number: u64,
    /// The last files that loaded, and the number of their draft.
    pub(super) sound: Option<Arc<Manuscript>>,
    loaded: u64,
    /// The files as they are, if they could be read at all.
    pub(super) manuscript: Option<Arc<Manuscript>>,
    /// Which pack it is a draft of, if any is on the Workbench.
    place: Option<String>,
    faults: Vec<Diagnostic>,
    /// They take nearly as long as loading, which an edit need not wait for.
    warnings: OnceLock<Vec<Diagnostic>>,
}

/// The pack as it was last saved, and the last version of it that loaded.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Draft"))]
pub(super) struct DraftView {
    /// It rises with every save that changes anything.
    number: u64,
    /// The number of the last draft that loaded, or 0.
    loaded: u64,
    /// The pack's path. There is none until a pack is put on the Workbench.
    place: Option<String>,
    pack: Option<Contents>,
    /// What is played unless something else is chosen.
    usual: Option<Start>,
    /// The columns and rows of one side's field, if there is a board.
    field: Option<[u8; 2]>,
    faults: Findings,
    warnings: Findings,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Findings {
    count: usize,
    /// The first 100.
    texts: Vec<String>,
    /// The same, with the value that each is about.
    remarks: Vec<Remark>,
}

impl Location {
    /// A folder, or a TOML file.
    pub fn new(path: impl Into<String>) -> Self {
        let given = PathBuf::from(path.into());
        let absolute = std::path::absolute(&given).unwrap_or_else(|_| given.clone());
        Self { given, absolute, allowed: Vec::new(), overrides: Vec::new() }
    }

    /// Lets its `extends` lead into these folders too.
    #[must_use]
    pub fn allow(self, allowed: Vec<PathBuf>) -> Self {
        Self { allowed, ..self }
    }

    /// Changes these values each time that it loads.
    #[must_use]
    pub fn set(self, overrides: Vec<Override>) -> Self {
        Self { overrides, ..self }
    }

    /// The same however its path is written.
    pub(super) fn id(&self) -> String {
        let real = self.absolute.canonicalize().unwrap_or_else(|_| self.absolute.clone());
        hash(real.as_os_str().as_encoded_bytes())
    }

    /// Its path as given, unless that starts from a working folder that has since been replaced.
    pub(super) fn path(&self) -> &Path {
        let has_strayed = self.given.canonicalize().ok() != self.absolute.canonicalize().ok();
        if has_strayed { &self.absolute } else { &self.given }
    }

    /// The folder that its own files are in.
    pub(super) fn folder(&self) -> Option<PathBuf> {
        real_folder(self.path())
    }

    pub(super) fn read(&self) -> Result<PackSource, Diagnostics> {
        let mut source = PackSource::open_allowing(&self.path().to_string_lossy(), &self.allowed)?;
        self.overrides.iter().for_each(|change| source.set(change.clone()));
        Ok(source)
    }

    /// Its own path, and that of each file of it and its parents.
    pub(super) fn paths(&self, source: Option<&PackSource>) -> impl Iterator<Item = PathBuf> {
        let files = source.into_iter().flat_map(PackSource::file_names).map(PathBuf::from);
        let maps = source.into_iter().flat_map(PackSource::map_files);
        files.chain(maps).chain([self.path().to_owned()])
    }

    /// The folders that it and its parents are in. A bundled pack's files are in none.
    pub(super) fn folders(&self, source: Option<&PackSource>) -> BTreeSet<PathBuf> {
        self.paths(source).filter_map(|path| real_folder(&path)).collect()
    }
}

/// The folder that `path` is or is in, past any links.
fn real_folder(path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    if real.is_dir() { Some(real) } else { real.parent().map(Path::to_owned) }
}

impl Draft {
    /// It is numbered, since a page that has seen no draft waits for one that is.
    pub(super) fn of_nothing() -> Self {
        Self { number: 1, ..Self::default() }
    }

    /// What follows this one, now that the files at `location` are `source`.
    pub(super) fn next(
        &self,
        location: &Location,
        source: Result<PackSource, Diagnostics>,
    ) -> Self {
        let (number, manuscript) = (self.number + 1, source.map(Manuscript::new).map(Arc::new));
        let place = Some(location.absolute.display().to_string());
        let (sound, loaded, faults) =
            match manuscript.as_ref().and_then(|it| it.loaded().and(Ok(it))) {
                Ok(sound) => (Some(sound.clone()), number, Vec::new()),
                Err(faults) if place != self.place => (None, 0, faults.as_slice().to_vec()),
                Err(faults) => (self.sound.clone(), self.loaded, faults.as_slice().to_vec()),
            };
        let (manuscript, warnings) = (manuscript.ok(), OnceLock::new());
        Self { number, sound, loaded, manuscript, place, faults, warnings }
    }

    /// The last rules that loaded.
    pub(super) fn pack(&self) -> Option<&Pack> {
        self.sound.as_ref()?.loaded().ok()
    }

    pub(super) fn shown_faults(&self) -> Vec<Diagnostic> {
        self.faults.iter().take(MOST_SHOWN).cloned().collect()
    }

    pub(super) fn view(&self, language: Language) -> DraftView {
        let shown = |all: &[Diagnostic]| {
            let first =
                Vec::from_iter(all.iter().take(MOST_SHOWN).map(|it| it.in_language(language)));
            Findings {
                count: all.len(),
                texts: first.iter().map(Diagnostic::to_string).collect(),
                remarks: self.manuscript.iter().flat_map(|it| it.remarks(&first)).collect(),
            }
        };
        let current = self.pack().filter(|_| self.loaded == self.number);
        let warnings =
            self.warnings.get_or_init(|| current.map(Pack::warnings).unwrap_or_default());
        let board = self.pack().and_then(|pack| pack.rules().battle.board);
        DraftView {
            number: self.number,
            loaded: self.loaded,
            place: self.place.clone(),
            pack: self.pack().map(|pack| Contents::of(pack, language)),
            usual: self.pack().and_then(|pack| pack.rules().default_start()).cloned(),
            field: board.and_then(|board| board.field()),
            faults: shown(&self.faults),
            warnings: shown(warnings),
        }
    }
}
