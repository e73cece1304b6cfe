//! Reading and writing the user's files.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use delvekit::protocol::Save;
use tempfile::NamedTempFile;

/// Reads one byte past `limit` at most, which is enough to tell that the file is too large.
pub(super) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes by rename, so that a crash leaves the earlier file whole.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The full error would name the temporary file, which means nothing to the user.
    let mut file = NamedTempFile::new_in(folder_of(path)).map_err(|cause| cause.kind())?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failed| failed.error)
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
