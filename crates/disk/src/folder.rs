//! The folders that files are in.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

/// For a bare name, it is the working folder.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes `folder` and those above it. They are on the disk when this returns.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let is_missing = |it: &&Path| !it.as_os_str().is_empty() && !it.exists();
    let missing: Vec<_> = folder.ancestors().take_while(is_missing).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().try_for_each(sync_entry)
}

/// A new name lasts through a power cut only once its folder is synced.
pub(crate) fn sync_entry(path: &Path) -> io::Result<()> {
    // Windows opens no folder as a file, and some file systems cannot sync one.
    let Ok(folder) = File::open(folder_of(path)) else { return Ok(()) };
    folder.sync_all().or_else(|cause| match cause.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(cause),
    })
}
