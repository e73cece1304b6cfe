//! Where an import is written, and what it may replace there.

use std::path::{Component, Path, PathBuf};

use delvekit::text::{Language, say};
use delvekit_import::Provenance;
use delvekit_import::rpgmaker::{GENERATED, Import};

use super::{LOCALES, worded};
use crate::cli::Failure;
use crate::cli::new::{has_files, id_of};
use crate::cli::writing::{Replace, Unwritten};

pub(super) struct Destination<'a> {
    pub(super) folder: &'a Path,
    pub(super) force: bool,
    pub(super) language: Language,
}

impl Destination<'_> {
    pub(super) fn is_inside(&self, project: &Path) -> std::io::Result<bool> {
        let generated = self.folder.join(GENERATED);
        Ok(resolved(self.folder)?.starts_with(project)
            || resolved(&generated)?.starts_with(project))
    }

    /// Whether it is in use for something other than an import.
    pub(super) fn is_foreign(&self) -> bool {
        // Removing the generated folder is a fair way to start afresh.
        let mentions_it = |text: String| text.contains(&format!("\"{GENERATED}\""));
        let is_ours = std::fs::read_to_string(self.folder.join("pack.toml")).is_ok_and(mentions_it)
            || std::fs::read(self.folder.join(GENERATED).join("pack.toml"))
                .is_ok_and(|it| Provenance::of(&it) != Provenance::Foreign);
        has_files(self.folder) && !is_ours
    }

    /// Returns the paths of what it wrote.
    pub(super) fn write(&self, import: &Import) -> Result<Vec<String>, Failure> {
        let is_untouched = |bytes: &[u8]| Provenance::of(bytes) == Provenance::Generated;
        let files = Vec::from_iter(
            import.files.iter().map(|(name, text)| (name.clone(), text.clone().into())),
        );
        let written = Replace::If(&is_untouched)
            .unless_forced(self.force)
            .write_all(&self.folder.join(GENERATED), &files);
        let mut paths = written.map_err(|cause| match cause {
            Unwritten::Taken(file) => {
                Failure::of(say!(LOCALES[self.language], "edited", file = file.display()))
            }
            cause => cause.into(),
        })?;
        let own = self.folder.join("pack.toml");
        if !own.exists() {
            let starter = import.starter(&id_of(self.folder), |text| worded(text, self.language));
            Replace::Nothing.write(&own, starter.as_bytes())?;
            paths.push(own.display().to_string());
        }
        Ok(paths)
    }
}

/// A path past any links, though its end may not exist yet.
fn resolved(path: &Path) -> std::io::Result<PathBuf> {
    let mut so_far = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        match part {
            Component::ParentDir => drop(so_far.pop()),
            part => so_far.push(part),
        }
        so_far = so_far.canonicalize().unwrap_or(so_far);
    }
    Ok(so_far)
}
