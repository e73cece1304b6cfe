//! The game on the Workbench. It is never changed by an edit: a copy is replayed under the new
//! rules, and takes its place only once a move is made in that copy.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use delvekit_engine::Start;
use delvekit_pack::Pack;
use delvekit_protocol::{Replayed, Request, Session};
use delvekit_text::Language;
use serde::{Deserialize, Serialize};

use super::Bench;
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang};
use crate::games::{Games, seed_or_random};
use crate::heavy::blocking;
use crate::lock;

#[derive(Debug)]
pub(super) struct Table {
    /// The game as it was played.
    played: String,
    /// It was begun here, so it need not be kept once a copy has taken its place.
    is_ours: bool,
    /// Its replay under later rules.
    copy: Option<String>,
}

/// With neither a `start` nor a saved `game`, it asks for the one that is there.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wanted {
    start: Option<Start>,
    seed: Option<String>,
    game: Option<String>,
}

#[derive(Debug, Default, Serialize)]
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
        let (pack, games, mut table) = (bench.pack()?, &bench.games, lock(&bench.table));
        if let Some(next) = Table::of(wanted, &pack, games, language)? {
            let is_left =
                |old: &Table| old.played != next.played && old.copy.as_ref() != Some(&next.played);
            table.take().filter(is_left).into_iter().for_each(|old| old.clear(games));
            *table = Some(next);
        }
        match table.as_mut().map(|table| table.catch_up(&pack, games, language)) {
            // It was deleted from the list of games.
            Some(Err(cause)) if cause.status() == StatusCode::NOT_FOUND => Ok(Seated::default()),
            seated => seated.transpose().map(Option::unwrap_or_default),
        }
    };
    blocking(work).await?.map(Json)
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Deed {
    action: String,
}

/// Runs any action in the game that is showing.
pub(super) async fn act(
    State(Bench { table, games, .. }): State<Bench>,
    Lang(language): Lang,
    JsonBody(Deed { action }): JsonBody<Deed>,
) -> Result<StatusCode, ApiError> {
    let work = move || {
        let table = lock(&table);
        let shown = table.as_ref().map(|table| table.copy.as_ref().unwrap_or(&table.played));
        let id = shown.ok_or_else(|| ApiError::not_found("there is no game on the Workbench"))?;
        games.change(id, language, Request::Act(action), games.revision(id)?)
    };
    blocking(work).await?.map(|_| StatusCode::NO_CONTENT)
}

impl Table {
    fn of(
        wanted: Wanted,
        pack: &Pack,
        games: &Games,
        language: Language,
    ) -> Result<Option<Self>, ApiError> {
        let (played, is_ours) = match (wanted.start, wanted.game) {
            (Some(_), Some(_)) => {
                return Err(ApiError::invalid("give `start` or `game`, not both"));
            }
            (Some(start), None) => {
                let seed = seed_or_random(wanted.seed.as_deref())?;
                (games.keep(Session::new(pack.clone(), start, seed, language)?.0)?, true)
            }
            (None, Some(id)) => games.revision(&id).map(|_| (id, false))?,
            (None, None) => return Ok(None),
        };
        Ok(Some(Self { played, is_ours, copy: None }))
    }

    fn catch_up(
        &mut self,
        pack: &Pack,
        games: &Games,
        language: Language,
    ) -> Result<Seated, ApiError> {
        self.follow_player(games);
        let is_current = |session: &Session| session.pack().source() == pack.source();
        let (played, _) = games.copy(&self.played, language)?;
        let replay = (!is_current(&played)).then(|| played.replay_under(pack.clone()));
        // The game may have gone on in another tab.
        let fits = |id: &str| match (&replay, games.copy(id, language)) {
            (Some(Ok((new, _))), Ok((copy, _))) => is_current(&copy) && copy.save() == new.save(),
            _ => false,
        };
        if let Some(stale) = self.copy.take_if(|id| !fits(id)) {
            games.delete(&stale).ok();
        }
        let mut seated = Seated { id: Some(self.played.clone()), ..Seated::default() };
        match replay {
            Some(Ok((session, replayed))) => {
                let copy = self.copy.take().map_or_else(|| games.keep(session), Ok)?;
                (seated.id, seated.replayed) =
                    (Some(self.copy.insert(copy).clone()), Some(replayed));
            }
            Some(Err(cause)) => seated.failure = Some(cause.to_string()),
            None => {}
        }
        Ok(seated)
    }

    /// A copy that has been played on is now the game.
    fn follow_player(&mut self, games: &Games) {
        if let Some(copy) = self.copy.take_if(|id| games.revision(id).is_ok_and(|it| it > 0)) {
            let old = std::mem::replace(self, Self { played: copy, is_ours: true, copy: None });
            if old.is_ours {
                games.delete(&old.played).ok();
            }
        }
    }

    /// Deletes the games that were made here and never played.
    fn clear(mut self, games: &Games) {
        self.follow_player(games);
        let is_untouched = self.is_ours && games.revision(&self.played).is_ok_and(|it| it == 0);
        for id in self.copy.iter().chain(is_untouched.then_some(&self.played)) {
            games.delete(id).ok();
        }
    }
}
