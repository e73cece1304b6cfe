//! Reading the user's files.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use delvekit::protocol::Save;

/// Reads one byte past `limit` at most, which is enough to tell that the file is too large.
pub(super) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn read_save(path: &Path) -> Result<Save, Box<dyn Error>> {
    Ok(Save::from_json(read(path, Save::MOST_BYTES)?)?)
}
