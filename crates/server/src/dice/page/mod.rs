//! What the dice page asks for. Nothing here changes or reveals a game, so it is open to all.

mod odds;
mod table;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use delvekit_dice::api::Rolled;
use delvekit_dice::table::file::UserTable;
use delvekit_dice::{Command, Language, System};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Dice;
use super::source::with_dice;
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang};

type Reply<T> = Result<Json<T>, ApiError>;

pub(super) fn routes() -> Router<Arc<Dice>> {
    Router::new()
        .route("/api/dice", get(catalog))
        .route("/api/dice/roll", post(roll))
        .route("/api/dice/odds", post(odds::work_out))
        .route("/api/dice/tables/{file}/{index}", post(table::read))
        .route("/api/dice/tables/{file}/{index}/roll", post(table::roll))
        .method_not_allowed_fallback(async || ApiError::not_found("that method is not served here"))
}

async fn catalog(State(dice): State<Arc<Dice>>, Lang(language): Lang) -> Json<Value> {
    let system = |it: System| json!({ "id": it.id(), "name": it.name().get(language), "help": it.help().get(language) });
    let table =
        |it: &UserTable| json!({ "id": it.id(), "name": it.name(), "dice": it.dice().to_string() });
    Json(json!({
        "systems": System::all().into_iter().map(system).collect::<Value>(),
        "tables": dice.house.get(language).iter().map(table).collect::<Value>(),
    }))
}

#[derive(Deserialize)]
struct Order {
    system: String,
    command: String,
}

/// How a typed line was taken, where there is more to it than a command.
#[derive(Serialize)]
struct Remarks {
    /// The line without its `comment`.
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

impl Order {
    fn parse(&self, dice: &Dice, language: Language) -> Result<(Command, Remarks), ApiError> {
        let system = System::find(&self.system);
        let system = system.ok_or_else(|| ApiError::not_found("there is no such game system"))?;
        let command = system.parse_with(&self.command, dice.house.get(language));
        let command = command.map_err(|refusal| refused(refusal.message(language)))?;
        let command =
            command.ok_or_else(|| refused(&system.no_such_command(&self.command, language)))?;
        let hint = system.hint(&self.command, language);
        let comment = command.comment().map(str::to_owned);
        let written = comment.is_some().then(|| command.written().to_owned());
        Ok((command, Remarks { command: written, comment, hint }))
    }
}

/// The BCDice API's body, and what a page would otherwise have to pick out of its text.
#[derive(Serialize)]
struct Thrown<Body> {
    #[serde(flatten)]
    body: Body,
    value: Option<String>,
    verdict: Option<&'static str>,
}

#[derive(Serialize)]
struct Remarked<Body> {
    #[serde(flatten)]
    body: Body,
    #[serde(flatten)]
    remarks: Remarks,
}

async fn roll(
    State(dice): State<Arc<Dice>>,
    Lang(language): Lang,
    JsonBody(order): JsonBody<Order>,
) -> Reply<Remarked<Thrown<Rolled>>> {
    let (command, remarks) = order.parse(&dice, language)?;
    let roll = with_dice(|source| command.roll(source))?;
    let roll = roll.map_err(|refusal| refused(refusal.message(language)))?;
    let body = Thrown {
        body: Rolled::new(&roll, language),
        value: roll.value().map(ToString::to_string),
        verdict: roll.verdict().map(|words| words.get(language)),
    };
    Ok(Json(Remarked { body, remarks }))
}

fn refused(message: &str) -> ApiError {
    ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "refused", message)
}
