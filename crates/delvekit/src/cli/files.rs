//! Reading and writing the user's files.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use delvekit::protocol::Save;

/// Reads one byte past `limit` at most, which is enough to tell that the file is too large.
pub(super) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes by rename, so that a crash leaves the earlier file whole.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Left to itself, the library makes a file that only its owner can read.
    let create = |path: &Path| File::create_new(path);
    let file = tempfile::Builder::new().make_in(folder_of(path), create);
    // The full error would name the temporary file, which means nothing to the user.
    let mut file = file.map_err(|cause| cause.kind())?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failed| failed.error)
}

/// Writes named files into `folder`, and returns their paths. Unless it may `replace`, it writes
/// none if any is there.
pub(super) fn write_all(
    folder: &Path,
    files: &[(String, Vec<u8>)],
    replace: bool,
) -> io::Result<Vec<String>> {
    let paths: Vec<_> = files.iter().map(|(name, _)| folder.join(name)).collect();
    if let Some(taken) = paths.iter().find(|path| !replace && path.exists()) {
        let message = format!("`{}` is there already", taken.display());
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, message));
    }
    let unwritable = |path: &Path, cause| {
        io::Error::other(format!("cannot write `{}`: {cause}", path.display()))
    };
    std::fs::create_dir_all(folder).map_err(|cause| unwritable(folder, cause))?;
    for (path, (_, bytes)) in paths.iter().zip(files) {
        write(path, bytes).map_err(|cause| unwritable(path, cause))?;
    }
    Ok(paths.iter().map(|path| path.display().to_string()).collect())
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn read_save(path: &Path) -> Result<Save, Box<dyn Error>> {
    Ok(Save::from_json(read(path, Save::MOST_BYTES)?)?)
}

pub(super) fn write_save(path: &Path, save: &Save) -> Result<(), Box<dyn Error>> {
    Ok(write(path, save.to_json()?.as_bytes())?)
}
