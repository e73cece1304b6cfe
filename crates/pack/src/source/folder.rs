//! Packs on the file system.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::icons::MOST_ICON_BYTES;
use super::{Address, Layer, MOST_BYTES, check_limits, sheet};
use crate::{Diagnostic, Diagnostics};

#[derive(Clone, Debug, Eq)]
pub(super) struct PackPath {
    /// As the user wrote it, for messages.
    given: PathBuf,
    real: PathBuf,
}

impl PartialEq for PackPath {
    fn eq(&self, other: &Self) -> bool {
        self.real == other.real
    }
}

pub(super) fn locate(path: &Path) -> Option<Address> {
    Some(Address::Path(PackPath { given: path.into(), real: path.canonicalize().ok()? }))
}

impl PackPath {
    /// The pack at `name`, reckoned from this one's folder.
    pub(super) fn neighbour(&self, name: &str) -> Option<Address> {
        let folder = if self.real.is_dir() { &self.given } else { self.given.parent()? };
        locate(&folder.join(name))
    }

    pub(super) fn read(&self) -> Result<Layer, Diagnostics> {
        let mut paths = Vec::new();
        if self.real.is_dir() {
            list(&self.given, &mut paths)?;
        } else {
            paths.push(self.given.clone());
        }
        if paths.iter().all(sheet::is_spreadsheet) {
            return Err(Diagnostic::unlocated(format!(
                "`{}` is not a pack, which is a TOML file or a folder with at least one",
                self.given.display()
            ))
            .into());
        }
        paths.sort();
        let (mut files, mut size) = (Vec::new(), 0);
        for path in paths {
            let mut bytes = Vec::new();
            let room = (MOST_BYTES - size + 1) as u64;
            size += fs::File::open(&path)
                .and_then(|it| it.take(room).read_to_end(&mut bytes))
                .map_err(unreadable(&path))?;
            check_limits(files.len(), size)?;
            files.push((path.display().to_string(), bytes));
        }
        Layer::decode(files)?.with_icons(|path| self.icon(path))
    }

    /// The start of a file that, with every link followed, is in this pack's folder.
    fn icon(&self, path: &str) -> Option<Vec<u8>> {
        let folder = if self.real.is_dir() { &self.real } else { self.real.parent()? };
        let real = folder.join(path).canonicalize().ok();
        let real = real.filter(|it| it.starts_with(folder) && it.is_file())?;
        let mut bytes = Vec::new();
        fs::File::open(real).ok()?.take(MOST_ICON_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }
}

/// Finds the TOML files and spreadsheets under `folder`, but for hidden ones and those of a pack within it.
fn list(folder: &Path, found: &mut Vec<PathBuf>) -> Result<(), Diagnostics> {
    for entry in fs::read_dir(folder).map_err(unreadable(folder))? {
        let entry = entry.map_err(unreadable(folder))?;
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // Excel marks an open workbook with a file whose name starts with `~$`.
        if name.starts_with(['.', '~']) {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) && !path.join("pack.toml").exists() {
            list(&path, found)?;
        } else if path.is_file()
            && (name.ends_with(".toml") || sheet::is_spreadsheet(&name) && !name.starts_with('_'))
        {
            found.push(path);
            check_limits(found.len(), 0)?;
        }
    }
    Ok(())
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> Diagnostics {
    move |error| Diagnostic::unlocated(format!("cannot read `{}`: {error}", path.display())).into()
}
