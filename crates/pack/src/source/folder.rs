//! Packs on the file system.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::icons::MOST_ICON_BYTES;
use super::{Address, Layer, MOST_BYTES, PackSource, check_limits, no_such_pack, sheet, tiled};
use crate::{Diagnostic, Diagnostics};

#[derive(Clone, Debug, Eq)]
pub(super) struct PackPath {
    /// As the user wrote it, for messages.
    given: PathBuf,
    real: PathBuf,
    /// The folders that the user gave. Nothing outside them is read.
    bounds: Rc<[PathBuf]>,
}

impl PartialEq for PackPath {
    fn eq(&self, other: &Self) -> bool {
        self.real == other.real
    }
}

/// The pack at `path`, which may draw on its own folder and on those `allowed`.
pub(super) fn locate(path: &Path, allowed: &[PathBuf]) -> Result<Option<Address>, Diagnostics> {
    let Ok(real) = path.canonicalize() else { return Ok(None) };
    let own = if real.is_dir() { &real } else { real.parent().unwrap_or(&real) };
    let allowed = allowed.iter().map(|folder| folder.canonicalize().map_err(unreadable(folder)));
    let bounds = allowed.chain([Ok(own.to_owned())]).collect::<Result<_, _>>()?;
    Ok(Some(Address::Path(PackPath { given: path.into(), real, bounds })))
}

fn out_of_bounds(name: impl std::fmt::Display) -> Diagnostic {
    let mut fault = Diagnostic::unlocated(format!("`{name}` leads outside the pack's folder"));
    fault.suggest("if you trust the pack with the folder that this is in, name that with --allow");
    fault
}

impl PackPath {
    fn may_read(&self, real: &Path) -> bool {
        self.bounds.iter().any(|folder| real.starts_with(folder))
    }

    /// As the user wrote it.
    fn folder(&self) -> &Path {
        self.given.parent().filter(|_| !self.real.is_dir()).unwrap_or(&self.given)
    }

    /// The pack at `name`, reckoned from this one's folder.
    pub(super) fn neighbour(&self, name: &str) -> Result<Address, Diagnostic> {
        let given = self.folder().join(name);
        match given.canonicalize() {
            Ok(real) if self.may_read(&real) => {
                Ok(Address::Path(Self { given, real, bounds: self.bounds.clone() }))
            }
            Ok(_) => Err(out_of_bounds(name)),
            Err(_) => Err(no_such_pack(name)),
        }
    }

    pub(super) fn is_bundle(&self) -> bool {
        self.real.is_file() && PackSource::is_bundle(&self.given)
    }

    pub(super) fn read_bundle(&self) -> Result<PackSource, Diagnostics> {
        let (mut bytes, room) = (Vec::new(), PackSource::MOST_BUNDLE_BYTES as u64 + 1);
        fs::File::open(&self.real)
            .and_then(|it| it.take(room).read_to_end(&mut bytes))
            .map_err(unreadable(&self.given))?;
        PackSource::from_bundle(bytes)
    }

    pub(super) fn read(&self) -> Result<Layer, Diagnostics> {
        let mut paths = Vec::new();
        if self.real.is_dir() {
            list(&self.given, &mut paths)?;
            // The pack's own folder may be called `tables` too.
            paths.retain(|it| !sheet::is_table_document(it) || it.parent() != Some(&self.given));
        } else {
            paths.push(self.given.clone());
        }
        paths.sort();
        let is_map = |path: &PathBuf| self.real.is_dir() && tiled::is_map(path);
        let (maps, paths): (Vec<_>, Vec<_>) = paths.into_iter().partition(is_map);
        if paths.iter().all(sheet::is_spreadsheet) {
            return Err(Diagnostic::unlocated(format!(
                "`{}` is not a pack, which is a TOML file or a folder with at least one",
                self.given.display()
            ))
            .into());
        }
        let (mut files, mut size) = (Vec::new(), 0);
        for path in paths {
            if !self.may_read(&path.canonicalize().map_err(unreadable(&path))?) {
                return Err(out_of_bounds(path.display()).into());
            }
            let mut bytes = Vec::new();
            let room = (MOST_BYTES - size + 1) as u64;
            size += fs::File::open(&path)
                .and_then(|it| it.take(room).read_to_end(&mut bytes))
                .map_err(unreadable(&path))?;
            check_limits(files.len(), size)?;
            files.push((path.display().to_string(), bytes));
        }
        let folder = Some(self.folder().display().to_string());
        let maps = maps
            .iter()
            .filter_map(|it| Some(it.strip_prefix(&self.given).ok()?.to_str()?.to_owned()));
        let layer = Layer { folder, ..Layer::decode(files)? }.with_icons(|path| self.icon(path))?;
        layer.with_maps(maps, |path| {
            self.start_of(path, tiled::MOST_FILE_BYTES, |it| self.may_read(it))
        })
    }

    /// The start of a file that, with every link followed, is in this pack's folder.
    fn icon(&self, path: &str) -> Option<Vec<u8>> {
        self.start_of(path, MOST_ICON_BYTES, |it| it.starts_with(self.real_folder()))
    }

    fn real_folder(&self) -> &Path {
        self.real.parent().filter(|_| !self.real.is_dir()).unwrap_or(&self.real)
    }

    /// One byte more than `most` is enough to tell that a file is too large.
    fn start_of(
        &self,
        path: &str,
        most: usize,
        may_read: impl Fn(&Path) -> bool,
    ) -> Option<Vec<u8>> {
        let real = self.real_folder().join(path).canonicalize().ok();
        let real = real.filter(|it| may_read(it) && it.is_file())?;
        let mut bytes = Vec::new();
        fs::File::open(real).ok()?.take(most as u64 + 1).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }
}

/// Finds the TOML files, spreadsheets and maps under `folder`, but for hidden ones and those of a pack within it.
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
            && (name.ends_with(".toml")
                || tiled::is_map(&path)
                || sheet::is_spreadsheet(&path) && !name.starts_with('_'))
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
