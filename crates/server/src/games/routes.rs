//! The game routes under `/api`.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{any, get, post};
use axum::{Json, Router};
use delvekit_engine::Start;
use delvekit_protocol::{Contents, Request, Response, Save};
use delvekit_text::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::store::Listed;
use super::{Games, Revision};
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang, Segments, discard, read_body};
use crate::heavy::{Heavy, blocking};

type Answer<T> = Result<T, ApiError>;
pub(crate) type Created = (StatusCode, Json<Value>);

#[derive(Clone, Debug)]
struct Api {
    games: Arc<Games>,
    heavy: Heavy,
    workbench: bool,
}

pub(crate) fn routes(games: Arc<Games>, heavy: Heavy, workbench: bool) -> Router {
    Router::new()
        .route("/api/about", get(about))
        .route("/api/games", get(list).post(create))
        .route("/api/saves", post(import))
        .route("/api/games/{id}", post(ask).delete(delete))
        .route("/api/games/{id}/save", get(export))
        .with_state(Api { games, heavy, workbench })
}

/// What stands in for the game routes on a server that other computers can reach.
pub(crate) fn withheld() -> Router {
    let refuse = any(async || ApiError::forbidden("games are served only on a loopback address"));
    Router::new()
        .route("/api/about", get(Json(About { games: false, workbench: false, packs: Vec::new() })))
        .route("/api/games", refuse.clone())
        .route("/api/games/{*rest}", refuse.clone())
        .route("/api/lab", refuse.clone())
        .route("/api/lab/{*rest}", refuse.clone())
        .route("/api/saves", refuse)
}

#[derive(Clone, Debug, Serialize)]
struct About {
    games: bool,
    workbench: bool,
    packs: Vec<Contents>,
}

async fn about(State(api): State<Api>, Lang(language): Lang) -> Json<About> {
    let packs = api.games.shelf.offered().into_iter().map(|pack| Contents::of(&pack, language));
    Json(About { games: true, workbench: api.workbench, packs: packs.collect() })
}

async fn list(State(api): State<Api>, Lang(language): Lang) -> Answer<Json<Vec<Listed>>> {
    blocking(move || api.games.store.list(language)).await?.map(Json)
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct NewGame {
    pack: String,
    start: Start,
    seed: Option<String>,
}

async fn create(State(api): State<Api>, JsonBody(game): JsonBody<NewGame>) -> Answer<Created> {
    require_own_start(&game.start)?;
    let seed = seed_or_random(game.seed.as_deref())?;
    blocking(move || api.games.create(&game.pack, game.start, seed)).await?.map(created)
}

pub(crate) fn require_own_start(start: &Start) -> Answer<()> {
    match start {
        Start::Battle(_) => Err(ApiError::forbidden("a host game's battle cannot be started here")),
        _ => Ok(()),
    }
}

pub(crate) fn seed_or_random(digits: Option<&str>) -> Answer<u64> {
    let not_a_seed = |_| ApiError::invalid("`seed`: expected a string of digits, below 2^64");
    match digits {
        Some(digits) => digits.parse().map_err(not_a_seed),
        None => getrandom::u64().map_err(ApiError::internal),
    }
}

async fn import(State(Api { games, heavy, .. }): State<Api>, body: Body) -> Answer<Created> {
    let place = match heavy.reserve() {
        Ok(place) => place,
        Err(busy) => {
            discard(body).await;
            return Err(busy);
        }
    };
    let document = read_body(body, Save::MOST_BYTES).await?;
    place.run(move || games.adopt(Save::from_json(document)?)).await?.map(created)
}

pub(crate) fn created(id: String) -> Created {
    (StatusCode::CREATED, Json(json!({ "id": id })))
}

async fn export(
    State(Api { games, heavy, .. }): State<Api>,
    Segments(id): Segments<String>,
) -> Answer<impl IntoResponse> {
    let write = move || Answer::Ok(games.copy(&id, Language::default())?.0.save().to_json()?);
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"delvekit-save.json\""),
    ];
    Ok((headers, heavy.run(write).await??))
}

async fn delete(State(api): State<Api>, Segments(id): Segments<String>) -> Answer<StatusCode> {
    blocking(move || api.games.delete(&id)).await?.map(|()| StatusCode::NO_CONTENT)
}

/// A request of the game protocol, and what goes around it.
#[derive(Debug, Deserialize)]
struct Asked {
    id: Option<Value>,
    revision: Option<Revision>,
    /// The move is not made on the Workbench, which must then never replace the game.
    #[serde(default)]
    keep: bool,
    #[serde(flatten)]
    request: Map<String, Value>,
}

#[derive(Debug, Serialize)]
struct Answered {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(flatten)]
    response: Response,
    revision: Revision,
}

async fn ask(
    State(Api { games, heavy, .. }): State<Api>,
    Segments(id): Segments<String>,
    Lang(language): Lang,
    JsonBody(asked): JsonBody<Asked>,
) -> Answer<Json<Answered>> {
    let request = Request::read(asked.request.into())?;
    let (response, revision) = match request {
        Request::Apply(_) | Request::Undo => {
            let lacking = || ApiError::invalid("a request that changes the game needs `revision`");
            let revision = asked.revision.ok_or_else(lacking)?;
            let change = move || {
                if asked.keep {
                    games.keep_from_bench(&id)?;
                }
                games.change(&id, language, request, revision)
            };
            blocking(change).await??
        }
        Request::View
        | Request::Glossary
        | Request::Commands
        | Request::Preview(_)
        | Request::Explain { .. }
        | Request::Describe { .. }
        | Request::Hint(_) => blocking(move || games.look(&id, language, request)).await??,
        Request::Replay(_) => {
            let on_a_copy = move || {
                let (mut session, revision) = games.copy(&id, language)?;
                Answer::Ok((session.handle(request)?, revision))
            };
            heavy.run(on_a_copy).await??
        }
        Request::Lang(_) => return Err(ApiError::invalid("give the language as `?lang=`")),
        _ => {
            let message = "requests that replace or reveal the whole game, or act as its host, \
                           are not served here";
            return Err(ApiError::forbidden(message));
        }
    };
    Ok(Json(Answered { id: asked.id, response, revision }))
}
