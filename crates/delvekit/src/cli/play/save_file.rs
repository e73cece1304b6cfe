//! Saves on disk.

use std::error::Error;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use delvekit::protocol::Save;
use tempfile::NamedTempFile;

pub(super) fn read(path: &Path) -> Result<Save, Box<dyn Error>> {
    let mut document = Vec::new();
    // One byte past the limit is enough for the file to be refused.
    File::open(path)?.take(Save::MOST_BYTES as u64 + 1).read_to_end(&mut document)?;
    Ok(Save::from_json(document)?)
}

/// Writes by rename, so that a crash leaves the earlier save whole.
pub(super) fn write(path: &Path, save: &Save) -> Result<(), Box<dyn Error>> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // The full error would name the temporary file, which means nothing to a player.
    let mut file = NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))
        .map_err(|cause| cause.kind().to_string())?;
    file.write_all(save.to_json()?.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path).map_err(|failed| failed.error)?;
    Ok(())
}
