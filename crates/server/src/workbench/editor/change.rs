//! Making edits, and taking them back.

use axum::Json;
use axum::extract::State;
use delvekit_pack::edit::{Edit, Manuscript, Path, Refusal, Rewrite};
use serde::{Deserialize, Serialize};

use super::history::Way;
use super::{disk, look};
use crate::error::ApiError;
use crate::extract::{JsonBody, Unasked};
use crate::heavy::blocking;
use crate::lock;
use crate::workbench::Bench;
use crate::workbench::watcher::Watcher;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Edits {
    /// They are made together, and taken back together.
    edits: Vec<Edit>,
    /// The definitions that they were made on, each with the stamp that its page had, if any.
    seen: Vec<(Path, Option<String>)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Edited {
    /// The number of the draft that it made.
    number: u64,
    /// What those that were `seen` have now, if they are still there.
    stamps: Vec<Option<String>>,
}

pub(super) async fn edit(
    State(bench): State<Bench>,
    JsonBody(Edits { edits, seen }): JsonBody<Edits>,
) -> Result<Json<Edited>, ApiError> {
    let work = move || {
        let mut watcher = lock(&bench.watcher);
        watcher.catch_up();
        let draft = watcher.draft();
        let manuscript = draft.manuscript.as_ref().ok_or(Refusal::Unreadable)?;
        if let Some((path, _)) = seen.iter().find(|it| stamp(manuscript, &it.0) != it.1) {
            return Err(Refusal::Changed(path.join(".")).into());
        }
        let rewrites = manuscript.revise(&edits, &|file| std::fs::read(file).ok())?;
        write(&mut watcher, &rewrites)?;
        lock(&bench.history).record(rewrites);
        let draft = watcher.draft();
        let stamps = seen.iter().map(|it| stamp(draft.manuscript.as_deref()?, &it.0)).collect();
        Ok(Edited { number: draft.number, stamps })
    };
    blocking(work).await?.map(Json)
}

pub(super) async fn undo(State(bench): State<Bench>, _: Unasked) -> Result<Json<Edited>, ApiError> {
    blocking(move || retrace(&bench, Way::Back)).await?.map(Json)
}

pub(super) async fn redo(State(bench): State<Bench>, _: Unasked) -> Result<Json<Edited>, ApiError> {
    blocking(move || retrace(&bench, Way::Forward)).await?.map(Json)
}

fn retrace(bench: &Bench, way: Way) -> Result<Edited, ApiError> {
    let mut watcher = lock(&bench.watcher);
    let rewrites = lock(&bench.history).next(way);
    write(&mut watcher, &rewrites.ok_or_else(|| ApiError::not_found("there is no such edit"))?)?;
    lock(&bench.history).step(way);
    Ok(Edited { number: watcher.draft().number, stamps: Vec::new() })
}

fn write(watcher: &mut Watcher, rewrites: &[Rewrite]) -> Result<(), ApiError> {
    let folder = watcher.location().and_then(|it| it.folder()).ok_or(Refusal::Unreadable)?;
    let written = disk::replace(&folder, rewrites);
    watcher.reload();
    written
}

fn stamp(manuscript: &Manuscript, path: &[String]) -> Option<String> {
    manuscript.page(path).ok().map(|page| look::stamp(&page))
}
