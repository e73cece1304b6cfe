//! The Workbench's routes under `/api/workbench`: one pack that is being edited, and a game of it.

mod codex;
mod debuffs;
mod draft;
mod table;
mod watcher;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use delvekit_pack::Pack;
use serde_json::Value;
use tokio::sync::watch;

use crate::StartError;
use crate::error::ApiError;
use crate::extract::{Lang, Segments};
use crate::games::Games;
use crate::heavy::Heavy;
use draft::Draft;
pub use draft::Location;

/// A request that waits for an edit is answered after this long without one.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Clone, Debug)]
struct Bench {
    draft: watch::Receiver<Arc<Draft>>,
    table: Arc<Mutex<table::Table>>,
    heavy: Heavy,
}

impl Bench {
    /// The last rules that loaded.
    fn pack(&self) -> Result<Pack, ApiError> {
        let pack = self.draft.borrow().pack.clone();
        pack.ok_or_else(|| ApiError::not_found("the pack has not yet loaded without a fault"))
    }
}

pub(crate) fn routes(
    location: Location,
    games: Arc<Games>,
    heavy: Heavy,
) -> Result<Router, StartError> {
    let table = table::Table { bench: location.id(), games: games.clone() };
    let draft = watcher::start(location, games)?;
    Ok(Router::new()
        .route("/api/workbench/drafts/{seen}", get(next_draft))
        .route("/api/workbench/codex", get(codex::list))
        .route("/api/workbench/codex/{kind}/{id}", get(codex::entry))
        .route("/api/workbench/debuffs", post(debuffs::grid))
        .route("/api/workbench/game", post(table::seat))
        .route("/api/workbench/act", post(table::act))
        .with_state(Bench { draft, table: Mutex::new(table).into(), heavy }))
}

/// The pack as it was last saved. If that is the draft numbered `seen`, it waits for the next.
async fn next_draft(
    State(Bench { mut draft, .. }): State<Bench>,
    Segments(seen): Segments<u64>,
    Lang(language): Lang,
) -> Json<Value> {
    let edited = async { draft.wait_for(|draft| draft.number != seen).await.map(drop) };
    tokio::time::timeout(LONGEST_WAIT, edited).await.ok();
    let draft = draft.borrow().clone();
    Json(draft.describe(language))
}
