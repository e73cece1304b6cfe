//! Replacing a pack's files: each whole or not at all, only in its folder, and only if nobody else has.

use std::path::Path;
use std::{fs, io};

use axum::http::StatusCode;
use delvekit_disk::{Destination, Staged};
use delvekit_pack::edit::{Refusal, Rewrite};

use crate::error::ApiError;

pub(super) fn replace(folder: &Path, rewrites: &[Rewrite]) -> Result<(), ApiError> {
    let staged = rewrites.iter().map(|it| stage(folder, it).map_err(unwritten(it)));
    let staged = staged.collect::<Result<Vec<_>, _>>()?;
    // This comes after the slow part, to leave another editor as little room as can be.
    let is_changed = |it: &&Rewrite| !fs::read(&it.file).is_ok_and(|bytes| bytes == it.before);
    if let Some(changed) = rewrites.iter().find(is_changed) {
        return Err(Refusal::Changed(changed.file.clone()).into());
    }
    staged.into_iter().zip(rewrites).try_for_each(|(new, it)| new.commit().map_err(unwritten(it)))
}

fn stage<'r>(folder: &Path, rewrite: &'r Rewrite) -> io::Result<Staged<'r>> {
    let real = Path::new(&rewrite.file).canonicalize()?;
    if !real.starts_with(folder) {
        return Err(io::Error::other("it is a link to outside the pack's folder"));
    }
    let destination = Destination::of(&real)?;
    if destination.has_hard_links() {
        return Err(io::Error::other(
            "it has other hard links, which may be outside the pack's folder; put a copy in its place",
        ));
    }
    destination.stage(&rewrite.after)
}

fn unwritten(rewrite: &Rewrite) -> impl Fn(io::Error) -> ApiError {
    move |cause| {
        let message = format!("cannot write `{}`: {cause}", rewrite.file);
        ApiError::new(StatusCode::CONFLICT, "unwritten", message)
    }
}
