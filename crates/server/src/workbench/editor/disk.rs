//! Replacing a pack's files: each whole or not at all, only in its folder, and only if nobody else has.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use axum::http::StatusCode;
use delvekit_pack::edit::{Refusal, Rewrite};
use tempfile::NamedTempFile;

use crate::error::ApiError;

pub(super) fn replace(folder: &Path, rewrites: &[Rewrite]) -> Result<(), ApiError> {
    let staged = rewrites.iter().map(|it| stage(folder, it).map_err(unwritten(it)));
    let staged = staged.collect::<Result<Vec<_>, _>>()?;
    // This comes after the slow part, to leave another editor as little room as can be.
    let is_changed = |it: &&Rewrite| !fs::read(&it.file).is_ok_and(|bytes| bytes == it.before);
    if let Some(changed) = rewrites.iter().find(is_changed) {
        return Err(Refusal::Changed(changed.file.clone()).into());
    }
    for ((new, target), rewrite) in staged.into_iter().zip(rewrites) {
        new.persist(&target).map_err(|it| unwritten(rewrite)(it.error))?;
        // Windows opens no folder as a file, and some file systems cannot sync one.
        target.parent().and_then(|it| File::open(it).and_then(|it| it.sync_all()).ok());
    }
    Ok(())
}

/// The new bytes in a hidden file, with the path past any links whose place it is to take.
fn stage(folder: &Path, rewrite: &Rewrite) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = Path::new(&rewrite.file).canonicalize()?;
    let old = target.metadata()?;
    let beside = target.parent().filter(|it| it.starts_with(folder));
    let beside =
        beside.ok_or_else(|| io::Error::other("it is a link to outside the pack's folder"))?;
    if old.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut new = NamedTempFile::new_in(beside).map_err(|cause| cause.kind())?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only a privileged user can give a file away, and anyone else is its new owner.
        fchown(new.as_file(), Some(old.uid()), Some(old.gid())).ok();
    }
    new.as_file().set_permissions(old.permissions())?;
    new.write_all(&rewrite.after)?;
    new.as_file().sync_all()?;
    Ok((new, target))
}

fn unwritten(rewrite: &Rewrite) -> impl Fn(io::Error) -> ApiError {
    move |cause| {
        let message = format!("cannot write `{}`: {cause}", rewrite.file);
        ApiError::new(StatusCode::CONFLICT, "unwritten", message)
    }
}
