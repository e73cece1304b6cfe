//! Keeping what was learned on disk. It saves time, and never changes an answer.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use delvekit_bot::Playbook;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

/// The oldest are dropped past this many. Each is about a megabyte.
const MOST_ENTRIES: usize = 300;
const EXTENSION: &str = "playbook";

/// A folder in which learned players are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cache(Option<PathBuf>);

pub(super) fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Cache {
    /// In `folder`, which is made when it is first needed.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(Some(folder.into()))
    }

    /// Where `DELVEKIT_CACHE` says, nowhere if that is empty, or else among the user's caches.
    pub fn usual() -> Self {
        Self(match env::var_os("DELVEKIT_CACHE") {
            Some(folder) => (!folder.is_empty()).then(|| folder.into()),
            None => choose_native_strategy().ok().map(|it| it.cache_dir().join("delvekit")),
        })
    }

    fn file(&self, key: u64) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(format!("{key:016x}.{EXTENSION}")))
    }

    /// The inner `None` is the finding that nothing beat the player that there was.
    pub(super) fn recall(&self, key: u64) -> Option<Option<Playbook>> {
        let bytes = fs::read(self.file(key)?).ok()?;
        let (sum, body) = bytes.split_first_chunk()?;
        (*sum == digest(body).to_le_bytes()).then(|| postcard::from_bytes(body).ok())?
    }

    /// If it cannot be kept, it is only learned again.
    pub(super) fn keep(&self, key: u64, found: &Option<Playbook>) -> Option<()> {
        let (folder, body) = (self.0.as_ref()?, postcard::to_stdvec(found).ok()?);
        fs::create_dir_all(folder).ok()?;
        let mut file = tempfile::NamedTempFile::new_in(folder).ok()?;
        file.write_all(&[&digest(&body[..]).to_le_bytes()[..], &body].concat()).ok()?;
        file.persist(self.file(key)?).ok()?;

        let paths = fs::read_dir(folder).ok()?.filter_map(|entry| Some(entry.ok()?.path()));
        let mut entries: Vec<_> =
            paths.filter(|it| it.extension() == Some(EXTENSION.as_ref())).collect();
        entries.sort_by_cached_key(|it| fs::metadata(it).and_then(|it| it.modified()).ok());
        entries.iter().rev().skip(MOST_ENTRIES).try_for_each(fs::remove_file).ok()
    }
}
