//! The game routes under `/api`.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::NoContent;
use delvekit_engine::Start;
use delvekit_protocol::{Contents, Request, Response, Save};
use delvekit_text::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::store::Listed;
use super::{Games, Revision};
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang, Segments, Unread, discard, read_body};
use crate::heavy::{Heavy, blocking};
#[cfg(feature = "schema")]
use crate::openapi::parts::in_protocol;
use crate::openapi::{Doc, Tag};
use crate::reply::{Created, Written};
use crate::routes::{Area, Routes};

const TAG: Tag = Tag {
    name: "games",
    about: "Served only on a loopback address, and not to pages of other sites.",
};

type Answer<T> = Result<T, ApiError>;

#[derive(Clone, Debug)]
struct Api {
    games: Arc<Games>,
    heavy: Heavy,
    workbench: bool,
}

pub(crate) fn routes(games: Arc<Games>, heavy: Heavy, workbench: bool) -> Routes {
    Area::new(TAG)
        .get("/api/about", about, about_doc())
        .get(
            "/api/games",
            list,
            Doc::new("listGames", "List the saved games").gives("The latest first."),
        )
        .post(
            "/api/games",
            create,
            Doc::new("createGame", "Start a game")
                .note(
                    "With no `seed`, one is drawn. A host game's `battle` cannot be started here.",
                )
                .example(
                    r#"{"pack": "arena", "start": {"encounter": "dawn_and_dusk"}, "seed": "7"}"#,
                )
                .gives("The new game's id."),
        )
        .post(
            "/api/saves",
            import,
            Doc::new("importGame", "Add a game from its save").gives("The new game's id."),
        )
        .post(
            "/api/games/{game}",
            ask,
            Doc::new("ask", "Send one request of the game protocol")
                .note(
                    "`apply` and `undo` need the `revision` of the last answer, and fail as \
                     `stale` if the game has moved on. `save`, `load`, `start`, `lineup`, `act` \
                     and `lang` are refused.",
                )
                .example(r#"{"request": "view"}"#)
                .gives("The protocol's response, and the game's revision."),
        )
        .delete(
            "/api/games/{game}",
            delete,
            Doc::new("deleteGame", "Delete a game").gives("It is gone."),
        )
        .get(
            "/api/games/{game}/save",
            export,
            Doc::new("exportGame", "Download a game's save").gives("It holds hidden facts."),
        )
        .with_state(Api { games, heavy, workbench })
}

/// What stands in for the game routes on a server that other computers can reach.
pub(crate) fn withheld() -> Routes {
    let about = async || Json(About { games: false, workbench: false, packs: Vec::new() });
    Area::new(TAG).get("/api/about", about, about_doc()).with_state(()).refuse(
        &["/api/games", "/api/games/{*rest}", "/api/lab", "/api/lab/{*rest}", "/api/saves"],
        || ApiError::forbidden("games are served only on a loopback address"),
    )
}

fn about_doc() -> Doc {
    Doc::new("about", "Whether games are served, and their packs").gives("What can be played.")
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct GamePath {
    /// A game's id.
    game: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct NewGame {
    pack: String,
    start: Start,
    #[cfg_attr(feature = "schema", schemars(with = "Option<crate::openapi::parts::Seed>"))]
    seed: Option<String>,
}

async fn create(State(api): State<Api>, JsonBody(game): JsonBody<NewGame>) -> Answer<Created> {
    require_own_start(&game.start)?;
    let seed = seed_or_random(game.seed.as_deref())?;
    blocking(move || api.games.create(&game.pack, game.start, seed)).await?.map(Created)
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

async fn import(
    State(Api { games, heavy, .. }): State<Api>,
    Lang(language): Lang,
    save: Unread<Json<Save>>,
) -> Answer<Created> {
    let body = save.into_body();
    let place = match heavy.reserve() {
        Ok(place) => place,
        Err(busy) => {
            discard(body).await;
            return Err(busy);
        }
    };
    let document = read_body(body, Save::MOST_BYTES).await?;
    place.run(move || games.adopt(Save::from_json(document)?, language)).await?.map(Created)
}

async fn export(
    State(Api { games, heavy, .. }): State<Api>,
    Segments(GamePath { game: id }): Segments<GamePath>,
) -> Answer<Written<Json<Save>>> {
    let write = move || Answer::Ok(games.copy(&id, Language::default())?.0.save().to_json()?);
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"delvekit-save.json\""),
    ];
    Ok(Written::new((headers, heavy.run(write).await??)))
}

async fn delete(
    State(api): State<Api>,
    Segments(GamePath { game: id }): Segments<GamePath>,
) -> Answer<NoContent> {
    blocking(move || api.games.delete(&id)).await?.map(|()| NoContent)
}

/// A request of the game protocol, and what goes around it.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("allOf" = [{ "$ref": in_protocol("Request") }])))]
struct Asked {
    id: Option<Value>,
    revision: Option<Revision>,
    /// The move is not made on the Workbench, which must then never replace the game.
    #[serde(default)]
    keep: bool,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    request: Map<String, Value>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("allOf" = [{ "$ref": in_protocol("Response") }])))]
struct Answered {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    response: Response,
    revision: Revision,
}

async fn ask(
    State(Api { games, heavy, .. }): State<Api>,
    Segments(GamePath { game: id }): Segments<GamePath>,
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
        | Request::Survey { step: None, .. }
        | Request::Area(_)
        | Request::Explain { step: None, .. }
        | Request::Describe { .. }
        | Request::Hint(_) => blocking(move || games.look(&id, language, request)).await??,
        Request::Replay(_)
        | Request::Log { .. }
        | Request::Survey { .. }
        | Request::Explain { .. } => {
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
