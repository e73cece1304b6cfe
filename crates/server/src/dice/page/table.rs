//! A table that is sent with the request. The server keeps nothing of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use delvekit_dice::api::TableRolled;
use delvekit_dice::odds::Odds;
use delvekit_dice::table::file::{self, FileError, MOST_TEXT_BYTES, Place, UserTable};
use delvekit_dice::{Language, Table};
use serde::{Deserialize, Serialize};

use super::odds::Quantity;
use super::{Dice, Reply, Thrown, refused, with_dice};
use crate::error::ApiError;
use crate::extract::{Lang, Segments, Unread, read_body};

const MOST_ROWS: usize = 1000;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Address {
    /// The file's name, which gives its format.
    #[cfg_attr(feature = "schema", schemars(example = &"weather.txt"))]
    file: String,
    /// Which of the file's tables, counted from 0.
    #[cfg_attr(feature = "schema", schemars(example = 0))]
    index: usize,
}

pub(super) async fn read(
    State(dice): State<Arc<Dice>>,
    Segments(address): Segments<Address>,
    Lang(language): Lang,
    body: Unread<Vec<u8>>,
) -> Reply<TableView> {
    with_table(&dice, address, language, body, move |file| Ok(describe(&file, language))).await
}

pub(super) async fn roll(
    State(dice): State<Arc<Dice>>,
    Segments(address): Segments<Address>,
    Lang(language): Lang,
    body: Unread<Vec<u8>>,
) -> Reply<Thrown<TableRolled>> {
    with_table(&dice, address, language, body, move |Sent { table, .. }| {
        let roll = with_dice(|source| table.roll_in_detail(source)?.with_entry_rolled(source))?;
        let roll = roll.map_err(|refusal| refused(refusal.message(language)))?;
        let body = TableRolled::new(&roll, language);
        Ok(Thrown { body, value: Some(roll.sum().to_string()), verdict: None, fudge: Vec::new() })
    })
    .await
}

/// The table that was asked for, and the file that it came in.
struct Sent<'a> {
    table: &'a UserTable,
    all: &'a [UserTable],
    bytes: &'a [u8],
}

async fn with_table<T: Send + 'static>(
    dice: &Dice,
    Address { file: name, index }: Address,
    language: Language,
    body: Unread<Vec<u8>>,
    job: impl FnOnce(Sent) -> Result<T, ApiError> + Send + 'static,
) -> Reply<T> {
    let bytes = read_body(body.into_body(), MOST_TEXT_BYTES).await?;
    let read_and_run = move || {
        let tables = file::read_in(&name, &bytes, language).map_err(|it| fault(&it, language))?;
        let table = tables.get(index).ok_or_else(|| ApiError::not_found("no table has that index"));
        job(Sent { table: table?, all: &tables, bytes: &bytes }).map(Json)
    };
    dice.heavy.run(read_and_run).await?
}

fn fault(error: &FileError, language: Language) -> ApiError {
    let status = StatusCode::UNPROCESSABLE_ENTITY;
    let fault = ApiError::new(status, "faulty_table", error.message(language));
    match error.place() {
        Place::Line(line) => fault.with("line", *line),
        _ => fault,
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Table"))]
pub(super) struct TableView {
    /// Of every table in the file.
    names: Vec<String>,
    name: String,
    dice: String,
    /// A note on its dice, where they had to be guessed.
    guess: Option<String>,
    /// The encoding of the text, where it had to be guessed.
    encoding: Option<&'static str>,
    rows: Vec<TableRow>,
    rows_left_out: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TableRow {
    from: i64,
    to: i64,
    text: String,
    chance: Option<Quantity>,
    /// The chance of its text, in all the rows that have it.
    in_all: Option<Quantity>,
}

fn describe(&Sent { table, all, bytes }: &Sent, language: Language) -> TableView {
    let shown = || table.rows().take(MOST_ROWS);
    // A table can still be read and rolled if its odds are too much work.
    let odds = Odds::of_rows(table.dice(), shown()).ok();
    let chances = odds.as_ref().map_or(&[][..], Odds::entries);
    let by_text = Odds::of_table(table).ok();
    let by_text = by_text.iter().flat_map(Odds::entries).map(|(text, it)| (text.as_str(), it));
    let by_text = BTreeMap::from_iter(by_text);
    let rows = shown().enumerate().map(|(at, (range, text))| {
        let chance = chances.get(at).map(|(_, chance)| Quantity::from(chance));
        let in_all = by_text.get(text).copied().map(Quantity::from);
        let (from, to) = range.into_inner();
        TableRow { from, to, text: text.into(), chance, in_all }
    });
    TableView {
        names: all.iter().map(|it| it.name().into()).collect(),
        name: table.name().into(),
        dice: table.dice().to_string(),
        guess: table.note(language),
        encoding: file::guessed_encoding(bytes),
        rows: rows.collect(),
        rows_left_out: table.rows().len().saturating_sub(MOST_ROWS),
    }
}
