//! Which of a user's files a command may write over.

use std::io;
use std::path::{Path, PathBuf};

use delvekit::protocol::Save;
use delvekit_disk::{Destination, Staged, read_up_to};

use super::Failure;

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
        self.stage(path, &[]).map(drop)
    }

    /// It is on the disk when this returns.
    pub(super) fn write(self, path: &Path, bytes: &[u8]) -> Result<(), Unwritten> {
        self.stage(path, bytes)?.commit().map_err(failed(path))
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

    fn stage<'b>(self, path: &Path, bytes: &'b [u8]) -> Result<Staged<'b>, Unwritten> {
        let destination = Destination::of(path).map_err(failed(path))?;
        let is_allowed = match self {
            _ if !destination.is_taken() => true,
            Self::Nothing => false,
            Self::If(is_ours) => {
                let contents = read_up_to(path, MOST_BYTES).map_err(failed(path))?;
                contents.is_empty() || is_ours(&contents)
            }
            Self::Anything => true,
        };
        if !is_allowed {
            return Err(Unwritten::Taken(path.into()));
        }
        destination.stage(bytes).map_err(failed(path))
    }
}

pub(super) fn make_folder(folder: &Path) -> Result<(), Unwritten> {
    delvekit_disk::make_folder(folder).map_err(failed(folder))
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
