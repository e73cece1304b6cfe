//! Which files of a folder of tables are meant as tables.

use std::path::Path;

use super::format::has_extension;

const FORMATS: [&str; 11] =
    ["txt", "csv", "tsv", "md", "markdown", "json", "toml", "xlsx", "xlsm", "xls", "ods"];
/// What editors and file managers leave behind.
const LEFTOVERS: [&str; 12] =
    ["bak", "backup", "old", "orig", "swp", "swo", "tmp", "xlk", "ini", "db", "lnk", "url"];
const ABOUT_THE_FOLDER: [&str; 6] =
    ["readme", "license", "licence", "copying", "changelog", "contributing"];

/// What the name of a file says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// It has the extension of a format that tables come in.
    Table,
    /// It is hidden, a backup, the system's own, or a README or its like.
    Stray,
    /// Only its content can tell.
    Unknown,
}

impl Purpose {
    /// Of the file at `path`, which is not opened.
    pub fn of(path: impl AsRef<Path>) -> Self {
        let name = path.as_ref().file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let first_part = name.split('.').next().unwrap_or_default();
        // Excel keeps a `~$` file beside a workbook that is open, and Emacs one between `#`s.
        let is_marked = name.starts_with(['.', '~']) || name.ends_with(['~', '#', '\r']);
        let is_copy = name.rsplit_once('.').is_some_and(|(stem, _)| has_extension(stem, &FORMATS));
        match has_extension(&name, &FORMATS) {
            _ if is_marked || ABOUT_THE_FOLDER.contains(&first_part) => Self::Stray,
            true => Self::Table,
            false if is_copy || has_extension(&name, &LEFTOVERS) => Self::Stray,
            false => Self::Unknown,
        }
    }
}
