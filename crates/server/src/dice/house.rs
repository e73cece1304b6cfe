//! A group's own tables, which roll by name in any system.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use delvekit_dice::Language;
use delvekit_dice::table::file::{self, FileError, MOST_WORKBOOK_BYTES, UserTable};

/// The tables of a folder. The default has none.
#[derive(Clone, Debug, Default)]
pub struct HouseTables {
    // A TOML file may give its text in both languages.
    english: Vec<UserTable>,
    japanese: Vec<UserTable>,
}

/// Why a folder of tables cannot be served.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HouseTablesError {
    /// The folder or one of its files cannot be opened.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    /// A file holds a mistake.
    #[error(transparent)]
    Faulty(#[from] FileError),
    /// Two tables have the same id, and are in these files.
    #[error("{} and {} both have a table `{}`; rename one", .1.display(), .2.display(), .0)]
    Namesakes(String, PathBuf, PathBuf),
}

impl HouseTables {
    /// Reads every file in `dir`, but for hidden ones and those in folders within it.
    pub fn load(dir: impl AsRef<Path>) -> Result<Self, HouseTablesError> {
        let dir = dir.as_ref();
        let unreadable = |path: &Path, cause| HouseTablesError::Unreadable(path.into(), cause);
        let (mut house, mut homes) = (Self::default(), BTreeMap::new());
        for path in files_in(dir).map_err(|cause| unreadable(dir, cause))? {
            let bytes = read_to_the_limit(&path).map_err(|cause| unreadable(&path, cause))?;
            let read = |language| file::read_in(&path.to_string_lossy(), &bytes, language);
            for table in read(Language::En)? {
                if let Some(home) = homes.insert(table.id().to_ascii_lowercase(), path.clone()) {
                    return Err(HouseTablesError::Namesakes(table.id().into(), home, path));
                }
                house.english.push(table);
            }
            house.japanese.extend(read(Language::Ja)?);
        }
        Ok(house)
    }

    pub(super) fn get(&self, language: Language) -> &[UserTable] {
        if language == Language::Ja { &self.japanese } else { &self.english }
    }

    /// Everything that rolls one of them.
    pub(super) fn names(&self, language: Language) -> Vec<&str> {
        let tables = self.get(language).iter();
        let mut names: Vec<_> = tables.flat_map(|table| [table.id(), table.name()]).collect();
        names.retain(|name| !name.is_empty());
        names.dedup();
        names
    }
}

fn files_in(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        // Excel keeps a `~$` file beside a workbook that is open.
        let name = entry.file_name();
        let is_hidden = [".", "~$"].iter().any(|mark| name.to_string_lossy().starts_with(mark));
        if !is_hidden && entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// One byte more than any format may have is enough for the reader to refuse the file.
fn read_to_the_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_WORKBOOK_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
