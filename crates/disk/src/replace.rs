//! Writing a file beside its place, and then moving it there.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::folder::{folder_of, sync_entry};

/// Where a file is to be written, and what is there now.
#[derive(Debug)]
pub struct Destination {
    /// Past any symbolic links.
    path: PathBuf,
    old: Option<Metadata>,
}

/// New contents in a hidden file beside their destination. Dropping it removes that file.
#[derive(Debug)]
pub struct Staged<'a> {
    destination: Destination,
    file: NamedTempFile,
    bytes: &'a [u8],
    /// A rename would part the old file from its other names or its owner.
    is_in_place: bool,
}

impl Destination {
    /// Refuses a file that is read-only, and anything that is not a plain file.
    pub fn of(path: &Path) -> io::Result<Self> {
        let old = match fs::metadata(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            Ok(old) if !old.is_file() => return Err(io::Error::other("it is not a plain file")),
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            found => Some(found?),
        };
        // A loop of links has been refused already, in looking for the old file.
        let mut path = path.to_owned();
        while let Ok(next) = path.read_link() {
            path = folder_of(&path).join(next);
        }
        Ok(Self { path, old })
    }

    /// Whether a file is there.
    pub fn is_taken(&self) -> bool {
        self.old.is_some()
    }

    /// Whether that file has other names, under which it would change too.
    pub fn has_hard_links(&self) -> bool {
        self.old.as_ref().is_some_and(has_hard_links)
    }

    /// Does the slow part of writing, and changes nothing yet.
    pub fn stage(self, bytes: &[u8]) -> io::Result<Staged<'_>> {
        let (builder, folder) = (tempfile::Builder::new(), folder_of(&self.path));
        let file = match self.old {
            // Only its owner can read this, until it takes the old file's permissions.
            Some(_) => builder.tempfile_in(folder),
            None => builder.make_in(folder, |path| File::create_new(path)),
        };
        // The full error would name the hidden file, which means nothing to the user.
        let mut file = file.map_err(|cause| cause.kind())?;
        let is_in_place = self.has_hard_links()
            || self.old.as_ref().is_some_and(|old| inherit(file.as_file(), old).is_err());
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(Staged { destination: self, file, bytes, is_in_place })
    }
}

impl Staged<'_> {
    /// The contents are at their destination, and on the disk, when this returns.
    pub fn commit(self) -> io::Result<()> {
        let Self { destination: Destination { path, old }, file, bytes, is_in_place } = self;
        match old {
            None => drop(file.persist_noclobber(&path)?),
            Some(_) if is_in_place => overwrite(&path, bytes, file)?,
            Some(_) => drop(file.persist(&path)?),
        }
        sync_entry(&path)
    }
}

#[cfg(unix)]
fn has_hard_links(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_hard_links(_: &Metadata) -> bool {
    false
}

/// Gives `file` the owner and permissions of `old`.
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(file, Some(old.uid()), Some(old.gid()))?;
    }
    file.set_permissions(old.permissions())
}

/// If this is cut short, the `spare` is left with the whole of the new contents.
fn overwrite(path: &Path, bytes: &[u8], spare: NamedTempFile) -> io::Result<()> {
    let mut file = File::create(path)?;
    let Err(cause) = file.write_all(bytes).and_then(|()| file.sync_all()) else { return Ok(()) };
    let (_, kept) = spare.keep()?;
    Err(io::Error::other(format!("{cause}; the new contents are in `{}`", kept.display())))
}
