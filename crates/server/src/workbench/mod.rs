//! The Workbench's routes under `/api/workbench`: one pack that is being edited, and a game of it.

mod codex;
mod debuffs;
mod draft;
mod table;
mod watcher;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use delvekit_pack::Pack;
use serde::Deserialize;
use tokio::sync::watch;

use crate::StartError;
use crate::error::ApiError;
use crate::extract::{Lang, Segments};
use crate::games::Games;
use crate::heavy::Heavy;
use crate::openapi::{Doc, Tag};
use crate::routes::{Area, Routes};
pub use draft::Location;
use draft::{Draft, DraftView};

const TAG: Tag = Tag {
    name: "workbench",
    about: "Served where games are, for a pack that was named by its path.",
};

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
) -> Result<Routes, StartError> {
    let table = table::Table { bench: location.id(), games: games.clone() };
    let draft = watcher::start(location, games)?;
    Ok(Area::new(TAG)
        .get(
            "/api/workbench/drafts/{seen}",
            next_draft,
            Doc::new("nextDraft", "The pack as it was last saved").gives(
                "If it is still the draft numbered `seen`, the answer waits up to 20 seconds for \
                 the next.",
            ),
        )
        .get(
            "/api/workbench/codex",
            codex::list,
            Doc::new("listCodex", "Every definition that can be put into words")
                .gives("Each has a `kind`, an `id` and a `name`."),
        )
        .get(
            "/api/workbench/codex/{kind}/{id}",
            codex::entry,
            Doc::new("readCodex", "One definition's rules").gives("Its lines of text."),
        )
        .post(
            "/api/workbench/debuffs",
            debuffs::grid,
            Doc::new("debuffGrid", "Each debuff against each creature")
                .example(r#"{"creature": "ghoul"}"#)
                .gives("At most 64 rows and 64 columns, whose names have the words given."),
        )
        .post(
            "/api/workbench/game",
            table::seat,
            Doc::new(
                "seat",
                "Start a game on the Workbench, take up a saved one, or catch up with the rules",
            )
            .example(
                r#"{"start": {"battle":
                    {"left": [{"creature": "ghoul"}], "right": [{"creature": "herald"}]}}}"#,
            )
            .gives("The game to show, and how it fared if it was played again under new rules."),
        )
        .post(
            "/api/workbench/act",
            table::act,
            Doc::new("intervene", "Run any action in the Workbench's game")
                .example(r#"{"action": "{ do = \"heal\", to = \"left1\", amount = 5 }"}"#)
                .gives("It has run."),
        )
        .with_state(Bench { draft, table: Mutex::new(table).into(), heavy }))
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct DraftPath {
    /// The number of the last draft that was given, or 0.
    #[cfg_attr(feature = "schema", schemars(example = 0))]
    seen: u64,
}

/// The pack as it was last saved. If that is the draft numbered `seen`, it waits for the next.
async fn next_draft(
    State(Bench { mut draft, .. }): State<Bench>,
    Segments(DraftPath { seen }): Segments<DraftPath>,
    Lang(language): Lang,
) -> Json<DraftView> {
    let edited = async { draft.wait_for(|draft| draft.number != seen).await.map(drop) };
    tokio::time::timeout(LONGEST_WAIT, edited).await.ok();
    let draft = draft.borrow().clone();
    Json(draft.view(language))
}
