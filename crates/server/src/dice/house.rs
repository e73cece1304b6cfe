//! A group's own tables, which roll by name in any system.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use delvekit_dice::table::file::{self, FileError, MOST_WORKBOOK_BYTES, Purpose, UserTable};
use delvekit_dice::{Language, Localized};
use delvekit_disk::read_up_to;

const UNNAMED: &str = "it names no dice; if it is a table, end its name in `.txt`";

/// The tables of a folder. The default has none.
#[derive(Clone, Debug, Default)]
pub struct HouseTables {
    // A TOML file may give its text in both languages.
    tables: Localized<Vec<UserTable>>,
    notes: Vec<String>,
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
    /// Reads the tables in `dir`, but for those in folders within it. A README, a backup and any
    /// other file that is no table is passed over.
    pub fn load(dir: impl AsRef<Path>) -> Result<Self, HouseTablesError> {
        let dir = dir.as_ref();
        let unreadable = |path: &Path, cause| HouseTablesError::Unreadable(path.into(), cause);
        let (mut house, mut homes) = (Self::default(), BTreeMap::new());
        for path in files_in(dir).map_err(|cause| unreadable(dir, cause))? {
            let bytes =
                read_up_to(&path, MOST_WORKBOOK_BYTES).map_err(|cause| unreadable(&path, cause))?;
            let name = path.to_string_lossy();
            let read = |language| file::read_in(&name, &bytes, language);
            // Any text passes for a list, so a file of an unknown kind has to name its dice.
            let is_meant = Purpose::of(&path) == Purpose::Table;
            let tables = match read(Language::En) {
                Ok(tables) if is_meant || !tables.iter().all(UserTable::has_guessed_dice) => tables,
                Err(fault) if is_meant && !fault.found_no_table() => return Err(fault.into()),
                unmeant => {
                    let cause =
                        unmeant.map_or_else(|it| it.to_string(), |_| format!("{name}: {UNNAMED}"));
                    house.notes.push(format!("passed over {cause}"));
                    continue;
                }
            };
            if let Some(encoding) = file::guessed_encoding(&bytes) {
                house.notes.push(format!("{name} is not Unicode, and was read as {encoding}"));
            }
            for table in tables {
                let guess = table.note(Language::En);
                house.notes.extend(guess.map(|it| format!("{name}, table `{}`: {it}", table.id())));
                if let Some(home) = homes.insert(table.id().to_ascii_lowercase(), path.clone()) {
                    return Err(HouseTablesError::Namesakes(table.id().into(), home, path));
                }
                house.tables.en.push(table);
            }
            house.tables.ja.extend(read(Language::Ja)?);
        }
        Ok(house)
    }

    /// What was passed over or guessed, for the host to check.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The tables, with their text in `language` where a file has two.
    pub fn get(&self, language: Language) -> &[UserTable] {
        &self.tables[language]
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
        let path = entry?.path();
        if Purpose::of(&path) != Purpose::Stray && path.is_file() {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
