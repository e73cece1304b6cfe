//! Version 2 of the BCDice API, so that a client of it only has to change its URL.

mod denial;
mod parameters;

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Request, State};
use axum::http::{Method, StatusCode};
use axum::routing::{any, get, post};
use axum::{Json, Router};
use delvekit_dice::api::{Refused, Rolled, SystemDetails, SystemList, TableRolled, Version};
use delvekit_dice::table::file::{self, MOST_TEXT_BYTES};
use delvekit_dice::{Language, System, Table};
use denial::Denial;
use parameters::Parameters;
use serde_json::json;
use tower_http::cors::{Any, CorsLayer};

use super::Dice;
use super::source::with_dice;
use crate::extract::MOST_BODY_BYTES;

type Reply<T> = Result<Json<T>, Denial>;
type SystemId = Result<Path<String>, PathRejection>;

pub(super) fn routes() -> Router<Arc<Dice>> {
    let setting = |name| std::env::var(format!("BCDICE_API_ADMIN_{name}")).unwrap_or_default();
    let admin =
        json!({ "name": setting("NAME"), "url": setting("URL"), "email": setting("EMAIL") });
    let any_site = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::HEAD, Method::POST])
        .allow_headers(Any)
        .vary([]);
    // A client whose setting ends in a slash sends it twice.
    let under = |router: Router<_>, root| {
        let at = |path| format!("{root}/{path}");
        router
            .route(&at("version"), get(Json(Version::CURRENT)))
            .route(&at("admin"), get(Json(admin.clone())))
            .route(&at("game_system"), get(systems))
            .route(&at("game_system/{id}"), get(system))
            .route(&at("game_system/{id}/roll"), get(roll).post(roll))
            .route(&at("original_table"), post(original_table))
    };
    ["/v2", "/v2/", "//v2"]
        .into_iter()
        .fold(Router::new(), under)
        .method_not_allowed_fallback(not_found)
        .route("/v2", any(not_found))
        .route("/v2/", any(not_found))
        .route("/v2/{*unknown}", any(not_found))
        .route("/v1/{*withdrawn}", any(not_found))
        .route_layer(any_site)
}

async fn systems(request: Request) -> Reply<SystemList> {
    let language = Parameters::read(request, MOST_BODY_BYTES).await?.language()?;
    Ok(Json(SystemList::new(language)))
}

async fn system(
    State(dice): State<Arc<Dice>>,
    id: SystemId,
    request: Request,
) -> Reply<SystemDetails> {
    let system = find(id)?;
    let language = system.language(Parameters::read(request, MOST_BODY_BYTES).await?.language()?);
    Ok(Json(SystemDetails::new(system, language).with_commands(dice.house.names(language))))
}

async fn roll(State(dice): State<Arc<Dice>>, id: SystemId, request: Request) -> Reply<Rolled> {
    let system = find(id)?;
    let parameters = Parameters::read(request, MOST_BODY_BYTES).await?;
    let language = system.language(parameters.language()?);
    let refused = |refusal| Refused::of(&refusal, language);
    let command = system.parse_with(parameters.command()?, dice.house.get(language));
    let command = command.map_err(refused)?.ok_or_else(Refused::unsupported_command)?;
    let roll = with_dice(|source| command.roll(source))?.map_err(refused)?;
    Ok(Json(Rolled::new(&roll, language)))
}

async fn original_table(State(dice): State<Arc<Dice>>, request: Request) -> Reply<TableRolled> {
    let parameters = Parameters::read(request, MOST_TEXT_BYTES).await?;
    dice.heavy.run(move || roll_table(parameters.table()?, parameters.language()?)).await?
}

fn roll_table(text: &str, language: Language) -> Reply<TableRolled> {
    let table = file::read_text(text).map_err(|fault| Refused::new(fault.message(language)))?;
    let roll = with_dice(|source| table.roll_in_detail(source))?;
    let roll = roll.map_err(|refusal| Refused::of(&refusal, language))?;
    Ok(Json(TableRolled::new(&roll, language)))
}

fn find(id: SystemId) -> Result<System, Refused> {
    id.ok().and_then(|Path(id)| System::find(&id)).ok_or_else(Refused::unsupported_system)
}

async fn not_found() -> Denial {
    Denial::new(StatusCode::NOT_FOUND, "not found")
}
