//! Version 2 of the BCDice API, so that a client of it only has to change its URL.

mod denial;
mod parameters;
#[cfg(feature = "schema")]
mod schema;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{Method, StatusCode};
use delvekit_dice::api::{Refused, Rolled, SystemDetails, SystemList, TableRolled, Version};
use delvekit_dice::table::file::{self, MOST_TEXT_BYTES};
use delvekit_dice::{Language, System, Table};
use denial::Denial;
use parameters::Parameters;
use serde::{Deserialize, Serialize};
use tower_http::cors::{Any, CorsLayer};

use super::Dice;
use super::source::with_dice;
use crate::error::ApiError;
use crate::extract::{MOST_BODY_BYTES, Segments, Unread};
use crate::openapi::{Doc, Tag};
use crate::routes::{Area, Routes};

const TAG: Tag =
    Tag { name: "bcdice", about: "Version 2 of the BCDice API, open to pages of any site." };

type Reply<T> = Result<Json<T>, Denial>;
type SystemId = Result<Segments<SystemPath>, ApiError>;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SystemPath {
    /// A game system's id.
    #[cfg_attr(feature = "schema", schemars(example = &"DiceBot"))]
    system: String,
}

// Any parameter is read from anywhere. These say where the OpenAPI document puts them.
enum LangOnly {}
enum CommandInQuery {}
enum CommandInBody {}
enum TableInBody {}

pub(super) fn routes(dice: Arc<Dice>) -> Routes {
    let any_site = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::HEAD, Method::POST])
        .allow_headers(Any)
        .vary([]);
    // A client whose setting ends in a slash sends it twice.
    Area::under(TAG, &["/v2", "/v2/", "//v2"])
        .get(
            "/version",
            version,
            Doc::new("version", "The versions that are followed").gives("The versions."),
        )
        .get(
            "/admin",
            admin,
            Doc::new("admin", "Who runs this server").gives("Each is empty unless it is set."),
        )
        .get(
            "/game_system",
            systems,
            Doc::new("listSystems", "List the game systems")
                .gives("In the order of their sort keys."),
        )
        .get(
            "/game_system/{system}",
            system,
            Doc::new("describeSystem", "Describe a game system").gives("The system."),
        )
        .get(
            "/game_system/{system}/roll",
            roll::<CommandInQuery>,
            Doc::new("rollByQuery", "Roll a command").gives("The roll."),
        )
        .post(
            "/game_system/{system}/roll",
            roll::<CommandInBody>,
            Doc::new("rollByBody", "Roll a command")
                .example(r#"{"command": "2D6"}"#)
                .gives("The roll."),
        )
        .post(
            "/original_table",
            original_table,
            Doc::new("rollOriginalTable", "Roll a table in BCDice's text format")
                .example(r#"{"table": "Weather\n1D2\n1:Sun\n2:Rain"}"#)
                .gives("The roll."),
        )
        .with_state(dice)
        .refuse_other_methods(not_found)
        .refuse(&["/v2", "/v2/", "/v2/{*unknown}", "/v1/{*withdrawn}"], not_found)
        .behind(any_site)
}

async fn version() -> Reply<Version> {
    Ok(Json(Version::CURRENT))
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Admin {
    name: String,
    url: String,
    email: String,
}

async fn admin() -> Reply<Admin> {
    let setting = |name| std::env::var(format!("BCDICE_API_ADMIN_{name}")).unwrap_or_default();
    Ok(Json(Admin { name: setting("NAME"), url: setting("URL"), email: setting("EMAIL") }))
}

async fn systems(State(dice): State<Arc<Dice>>, request: Unread<LangOnly>) -> Reply<SystemList> {
    let language = Parameters::read(request.0, MOST_BODY_BYTES).await?.language()?;
    Ok(Json(SystemList::of(&dice.systems, language)))
}

async fn system(
    State(dice): State<Arc<Dice>>,
    id: SystemId,
    request: Unread<LangOnly>,
) -> Reply<SystemDetails> {
    let system = find(&dice, id)?;
    let language = system.language(Parameters::read(request.0, MOST_BODY_BYTES).await?.language()?);
    Ok(Json(SystemDetails::new(system, language).with_commands(dice.house.names(language))))
}

async fn roll<Place>(
    State(dice): State<Arc<Dice>>,
    id: SystemId,
    request: Unread<Place>,
) -> Reply<Rolled> {
    let system = find(&dice, id)?;
    let parameters = Parameters::read(request.0, MOST_BODY_BYTES).await?;
    let language = system.language(parameters.language()?);
    let refused = |refusal| Refused::of(&refusal, language);
    let command = system.parse_with(parameters.command()?, dice.house.get(language));
    let command = command.map_err(refused)?.ok_or_else(Refused::unsupported_command)?;
    let roll = with_dice(|source| command.roll(source))?.map_err(refused)?;
    Ok(Json(Rolled::new(&roll, language)))
}

async fn original_table(
    State(dice): State<Arc<Dice>>,
    request: Unread<TableInBody>,
) -> Reply<TableRolled> {
    let parameters = Parameters::read(request.0, MOST_TEXT_BYTES).await?;
    dice.heavy.run(move || roll_table(parameters.table()?, parameters.language()?)).await?
}

fn roll_table(text: &str, language: Language) -> Reply<TableRolled> {
    let table = file::read_text(text).map_err(|fault| Refused::new(fault.message(language)))?;
    let roll = with_dice(|source| table.roll_in_detail(source))?;
    let roll = roll.map_err(|refusal| Refused::of(&refusal, language))?;
    Ok(Json(TableRolled::new(&roll, language)))
}

fn find(dice: &Dice, id: SystemId) -> Result<System, Refused> {
    id.ok()
        .and_then(|Segments(path)| dice.systems.find(&path.system))
        .ok_or_else(Refused::unsupported_system)
}

fn not_found() -> Denial {
    Denial::new(StatusCode::NOT_FOUND, "not found")
}
