//! The game on the Workbench. It is never changed by an edit: a copy is replayed under the new
//! rules, and takes its place only once a move is made in that copy.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use delvekit_engine::Start;
use delvekit_pack::Pack;
use delvekit_protocol::{Replayed, Request, Session};
use delvekit_text::Language;
use serde::{Deserialize, Serialize};

use super::Bench;
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang};
use crate::games::{Games, Original, seed_or_random};
use crate::heavy::blocking;
use crate::lock;

/// Its methods are called one at a time.
#[derive(Debug)]
pub(super) struct Table {
    /// What the database knows this Workbench by.
    pub(super) bench: String,
    pub(super) games: Arc<Games>,
}

/// With neither a `start` nor a saved `game`, it asks for the one that is there.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Wanted {
    start: Option<Start>,
    #[cfg_attr(feature = "schema", schemars(with = "Option<crate::openapi::parts::Seed>"))]
    seed: Option<String>,
    game: Option<String>,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Seated {
    /// The game to show.
    id: Option<String>,
    /// If it was played under earlier rules, how it fared under these.
    replayed: Option<Replayed>,
    /// Why it cannot even begin under these, and so goes on under its own.
    failure: Option<String>,
}

pub(super) async fn seat(
    State(bench): State<Bench>,
    Lang(language): Lang,
    JsonBody(wanted): JsonBody<Wanted>,
) -> Result<Json<Seated>, ApiError> {
    let work = move || {
        let (pack, table) = (bench.pack()?, lock(&bench.table));
        table.lay(wanted, &pack, language)?;
        table.catch_up(&pack, language)
    };
    blocking(work).await?.map(Json)
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Deed {
    action: String,
}

/// Runs any action in the game that is showing.
pub(super) async fn act(
    State(bench): State<Bench>,
    Lang(language): Lang,
    JsonBody(Deed { action }): JsonBody<Deed>,
) -> Result<NoContent, ApiError> {
    let work = move || lock(&bench.table).act(action, language);
    blocking(work).await?.map(|()| NoContent)
}

impl Table {
    fn lay(&self, wanted: Wanted, pack: &Pack, language: Language) -> Result<(), ApiError> {
        match (wanted.start, wanted.game) {
            (Some(_), Some(_)) => Err(ApiError::invalid("give `start` or `game`, not both")),
            (Some(start), None) => {
                let seed = seed_or_random(wanted.seed.as_deref())?;
                let (session, _) = Session::new(pack.clone(), start, seed, language)?;
                self.games.begin_on_bench(&self.bench, &session)
            }
            (None, Some(id)) => self.games.take_to_bench(&self.bench, &id),
            (None, None) => Ok(()),
        }
    }

    fn catch_up(&self, pack: &Pack, language: Language) -> Result<Seated, ApiError> {
        let seated = match self.games.on_bench(&self.bench)? {
            Some(game) => self.replay(game, pack, language)?,
            None => Seated::default(),
        };
        if seated.replayed.is_none() {
            self.games.drop_replay();
        }
        Ok(seated)
    }

    fn replay(&self, game: String, pack: &Pack, language: Language) -> Result<Seated, ApiError> {
        let (played, revision) = match self.games.copy(&game, language) {
            // A damaged game explains itself in the list, and must not keep others off the table.
            Err(cause) if cause.status().is_client_error() => return Ok(Seated::default()),
            opened => opened?,
        };
        let as_played = Seated { id: Some(game.clone()), ..Seated::default() };
        if played.pack().source() == pack.source() {
            return Ok(as_played);
        }
        Ok(match played.replay_under(pack.clone()) {
            Ok((session, replayed)) => {
                let is_replayed_whole = replayed.kept == replayed.steps;
                let of = Original { bench: self.bench.clone(), game, revision, is_replayed_whole };
                let id = self.games.hold_replay(session, of)?;
                Seated { id: Some(id), replayed: Some(replayed), failure: None }
            }
            Err(cause) => Seated { failure: Some(cause.to_string()), ..as_played },
        })
    }

    fn act(&self, action: String, language: Language) -> Result<(), ApiError> {
        let shown = self.games.replay_id().or(self.games.on_bench(&self.bench)?);
        let id = shown.ok_or_else(|| ApiError::not_found("there is no game on the Workbench"))?;
        let (_, revision) = self.games.copy(&id, language)?;
        self.games.change(&id, language, Request::Act(action), revision).map(drop)
    }
}
