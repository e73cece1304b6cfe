//! What the dice page asks for. Nothing here changes or reveals a game, so it is open to all.

mod odds;
mod table;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use delvekit_dice::api::Rolled;
use delvekit_dice::table::file::UserTable;
use delvekit_dice::{Command, DieKind, Language, System};
use serde::{Deserialize, Serialize};

use super::Dice;
use super::source::with_dice;
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang};
use crate::openapi::{Doc, Tag};
use crate::routes::{Area, Routes};

const TAG: Tag = Tag { name: "dice", about: "What the dice page asks for." };

type Reply<T> = Result<Json<T>, ApiError>;

pub(super) fn routes(dice: Arc<Dice>) -> Routes {
    let order = r#"{"system": "DiceBot", "command": "2D6>=7"}"#;
    let weather = "Weather\n1D2\n1:Sun\n2:Rain";
    Area::new(TAG)
        .get(
            "/api/dice",
            catalog,
            Doc::new("diceCatalog", "List the game systems and house tables")
                .gives("All that can be rolled."),
        )
        .post(
            "/api/dice/roll",
            roll,
            Doc::new("roll", "Roll a command").example(order).gives("The roll."),
        )
        .post(
            "/api/dice/odds",
            odds::work_out,
            Doc::new("odds", "Work out a command's odds")
                .note(
                    "They are exact, or fail as `too_costly`. With `sample`, they are estimated \
                     from at most that many rolls.",
                )
                .example(order)
                .gives("The odds."),
        )
        .post(
            "/api/dice/tables/{file}/{index}",
            table::read,
            Doc::new("readTable", "Read a table of the file that is sent")
                .example(weather)
                .gives("Its first 1,000 rows."),
        )
        .post(
            "/api/dice/tables/{file}/{index}/roll",
            table::roll,
            Doc::new("rollTable", "Roll a table of the file that is sent")
                .example(weather)
                .gives("The roll."),
        )
        .with_state(dice)
        .refuse_other_methods(|| ApiError::not_found("that method is not served here"))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Catalog {
    systems: Vec<SystemHelp>,
    tables: Vec<HouseTable>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SystemHelp {
    id: &'static str,
    name: &'static str,
    /// Its name in the other language, and its reading, to find it by.
    aliases: [&'static str; 2],
    /// An ordinary command.
    example: Option<&'static str>,
    help: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct HouseTable {
    id: String,
    name: String,
    dice: String,
}

async fn catalog(State(dice): State<Arc<Dice>>, Lang(language): Lang) -> Json<Catalog> {
    let system = |it: System| SystemHelp {
        id: it.id(),
        name: it.name().get(language),
        aliases: [
            if language == Language::Ja { it.name().en } else { it.name().ja },
            it.sort_key(),
        ],
        example: it.example(),
        help: it.help().get(language),
    };
    let table = |it: &UserTable| HouseTable {
        id: it.id().into(),
        name: it.name().into(),
        dice: it.dice().to_string(),
    };
    Json(Catalog {
        systems: dice.systems.all().into_iter().map(system).collect(),
        tables: dice.house.get(language).iter().map(table).collect(),
    })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Order {
    system: String,
    command: String,
}

/// How a typed line was taken, where there is more to it than a command.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Remarks {
    /// The line without its `comment`.
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    /// How to write what was probably meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

impl Order {
    fn parse(&self, dice: &Dice, language: Language) -> Result<(Command, Remarks), ApiError> {
        let system = dice.systems.find(&self.system);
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Thrown<Body> {
    #[serde(flatten)]
    body: Body,
    value: Option<String>,
    verdict: Option<&'static str>,
    /// The places in `rands` of Fudge dice, whose values 1, 2 and 3 are minus, blank and plus.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fudge: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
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
        fudge: (0..roll.dice().len())
            .filter(|&at| roll.dice()[at].kind == DieKind::Fudge)
            .collect(),
    };
    Ok(Json(Remarked { body, remarks }))
}

fn refused(message: &str) -> ApiError {
    ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "refused", message)
}
