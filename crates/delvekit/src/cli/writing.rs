//! The one way that a user's file is written: whole or not at all, and never over one that is not
//! ours to replace.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use delvekit::protocol::Save;
use tempfile::NamedTempFile;

use super::Failure;
use super::files::{self, folder_of};

/// Nothing that delvekit writes is larger.
const MOST_BYTES: usize = Save::MOST_BYTES;

/// What may be replaced.
#[derive(Clone, Copy)]
pub(super) enum Replace<'a> {
    Nothing,
    /// An empty file, or one whose contents pass this test.
    If(&'a dyn Fn(&[u8]) -> bool),
    Anything,
}

#[derive(Debug)]
pub(super) enum Unwritten {
    /// The file there may not be replaced.
    Taken(PathBuf),
    Failed(PathBuf, io::Error),
}

impl Replace<'_> {
    pub(super) fn unless_forced(self, force: bool) -> Self {
        if force { Self::Anything } else { self }
    }

    /// Refuses now what [`write`](Self::write) would refuse after the work is done.
    pub(super) fn check(self, path: &Path) -> Result<(), Unwritten> {
        self.prepare(path).map(drop)
    }

    /// It is on the disk when this returns.
    pub(super) fn write(self, path: &Path, bytes: &[u8]) -> Result<(), Unwritten> {
        self.prepare(path)?.finish(bytes).map_err(failed(path))
    }

    /// Writes named files into `folder`, and returns their paths. If one is refused, all are.
    pub(super) fn write_all(
        self,
        folder: &Path,
        files: &[(String, Vec<u8>)],
    ) -> Result<Vec<String>, Unwritten> {
        make_folder(folder)?;
        let paths: Vec<_> = files.iter().map(|(name, _)| folder.join(name)).collect();
        paths.iter().try_for_each(|path| self.check(path))?;
        paths.iter().zip(files).try_for_each(|(path, (_, bytes))| self.write(path, bytes))?;
        Ok(paths.iter().map(|path| path.display().to_string()).collect())
    }

    fn prepare(self, path: &Path) -> Result<Draft, Unwritten> {
        let old = existing(path).map_err(failed(path))?;
        let is_allowed = match self {
            _ if old.is_none() => true,
            Self::Nothing => false,
            Self::If(is_ours) => {
                let contents = files::read(path, MOST_BYTES).map_err(failed(path))?;
                contents.is_empty() || is_ours(&contents)
            }
            Self::Anything => true,
        };
        if !is_allowed {
            return Err(Unwritten::Taken(path.into()));
        }
        Draft::begin(path, old).map_err(failed(path))
    }
}

pub(super) fn make_folder(folder: &Path) -> Result<(), Unwritten> {
    let is_missing = |it: &&Path| !it.as_os_str().is_empty() && !it.exists();
    let missing: Vec<_> = folder.ancestors().take_while(is_missing).collect();
    fs::create_dir_all(folder).map_err(failed(folder))?;
    missing.into_iter().try_for_each(sync_entry).map_err(failed(folder))
}

fn existing(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a plain file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        found => found.map(Some),
    }
}

/// A temporary file, beside the one whose place it will take.
struct Draft {
    file: NamedTempFile,
    /// Past any links.
    target: PathBuf,
    old: Option<Metadata>,
}

impl Draft {
    fn begin(path: &Path, old: Option<Metadata>) -> io::Result<Self> {
        // A loop of links has been refused already, in looking for the old file.
        let mut target = path.to_owned();
        while let Ok(next) = target.read_link() {
            target = folder_of(&target).join(next);
        }
        let (builder, folder) = (tempfile::Builder::new(), folder_of(&target));
        let file = match old {
            // Only its owner can read this, until it takes the old file's permissions.
            Some(_) => builder.tempfile_in(folder),
            None => builder.make_in(folder, |path| File::create_new(path)),
        };
        // The full error would name the temporary file, which means nothing to the user.
        Ok(Self { file: file.map_err(|cause| cause.kind())?, target, old })
    }

    fn finish(self, bytes: &[u8]) -> io::Result<()> {
        let Self { mut file, target, old } = self;
        let stands_in = old.as_ref().is_some_and(|old| take_on(file.as_file(), old));
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        match old {
            None => drop(file.persist_noclobber(&target)?),
            Some(_) if stands_in => drop(file.persist(&target)?),
            Some(_) => overwrite(&target, bytes, file)?,
        }
        sync_entry(&target)
    }
}

/// Gives `file` the owner and permissions of `old`, and says whether it can then stand in for it.
#[cfg(unix)]
fn take_on(file: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1
        && fchown(file, Some(old.uid()), Some(old.gid())).is_ok()
        && file.set_permissions(old.permissions()).is_ok()
}

#[cfg(not(unix))]
fn take_on(file: &File, old: &Metadata) -> bool {
    file.set_permissions(old.permissions()).is_ok()
}

/// For a file that a rename would part from its other names or its owner. If this is cut short,
/// the `spare` is left with the whole of the new contents.
fn overwrite(target: &Path, bytes: &[u8], spare: NamedTempFile) -> io::Result<()> {
    let mut file = File::create(target)?;
    let Err(cause) = file.write_all(bytes).and_then(|()| file.sync_all()) else { return Ok(()) };
    let (_, kept) = spare.keep()?;
    Err(io::Error::other(format!("{cause}; the new contents are in `{}`", kept.display())))
}

/// A new name lasts through a power cut only once its folder is synced.
fn sync_entry(path: &Path) -> io::Result<()> {
    // Windows opens no folder as a file, and some file systems cannot sync one.
    let Ok(folder) = File::open(folder_of(path)) else { return Ok(()) };
    folder.sync_all().or_else(|cause| match cause.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(cause),
    })
}

fn failed(path: &Path) -> impl Fn(io::Error) -> Unwritten {
    move |cause| Unwritten::Failed(path.into(), cause)
}

impl From<Unwritten> for Failure {
    fn from(unwritten: Unwritten) -> Self {
        Self::Message(match unwritten {
            Unwritten::Taken(path) => {
                format!("`{}` is there already; --force replaces it", path.display())
            }
            Unwritten::Failed(path, cause) => format!("cannot write `{}`: {cause}", path.display()),
        })
    }
}
