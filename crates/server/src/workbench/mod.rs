//! The Workbench's routes under `/api/workbench`: one pack that is being edited, and a game of it.

mod codex;
mod debuffs;
mod draft;
mod editor;
mod roles;
mod table;
mod watcher;
mod workshop;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use delvekit_pack::Pack;
use serde::Deserialize;

use crate::StartError;
use crate::error::ApiError;
use crate::extract::{Lang, Segments};
use crate::games::Games;
use crate::heavy::{Heavy, blocking};
use crate::openapi::{Doc, Tag};
use crate::routes::{Area, Routes};
use draft::DraftView;
pub use draft::Location;
pub(crate) use workshop::Workshop;
pub use workshop::{Founder, Stock};

const TAG: Tag = Tag {
    name: "workbench",
    about: "Served where games are: one pack of the user's own, to edit and to play.",
};

/// A request that waits for an edit is answered after this long without one.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Clone, Debug)]
struct Bench {
    draft: watcher::Drafts,
    /// Whoever holds it is alone in changing the pack's files.
    watcher: Arc<Mutex<watcher::Watcher>>,
    history: Arc<Mutex<editor::History>>,
    table: Arc<Mutex<table::Table>>,
    workshop: Option<Workshop>,
    heavy: Heavy,
}

impl Bench {
    /// The last rules that loaded.
    fn pack(&self) -> Result<Pack, ApiError> {
        let pack = self.draft.borrow().pack().cloned();
        pack.ok_or_else(|| ApiError::not_found("the pack has not yet loaded without a fault"))
    }
}

pub(crate) fn routes(
    location: Option<Location>,
    workshop: Option<Workshop>,
    games: Arc<Games>,
    heavy: Heavy,
) -> Result<Routes, StartError> {
    let bench = location.as_ref().map(Location::id).unwrap_or_default();
    let (watcher, draft) = watcher::start(location, Arc::downgrade(&games))?;
    let table = Mutex::new(table::Table { bench, games }).into();
    let area = Area::new(TAG)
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
        );
    let bench = Bench { draft, watcher, history: Arc::default(), table, workshop, heavy };
    Ok(workshop::routes(editor::routes(area)).with_state(bench))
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
) -> Result<Json<DraftView>, ApiError> {
    let edited = async { draft.wait_for(|draft| draft.number != seen).await.map(drop) };
    tokio::time::timeout(LONGEST_WAIT, edited).await.ok();
    let draft = draft.borrow().clone();
    blocking(move || draft.view(language)).await.map(Json)
}
