//! A table that is sent with the request. The server keeps nothing of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use delvekit_dice::api::TableRolled;
use delvekit_dice::odds::Odds;
use delvekit_dice::table::file::{self, FileError, MOST_TEXT_BYTES, Place, UserTable};
use delvekit_dice::{Language, Table};
use serde_json::{Value, json};

use super::odds::Quantity;
use super::{Dice, Reply, Thrown, refused, with_dice};
use crate::error::ApiError;
use crate::extract::{Lang, read_body};

const MOST_ROWS: usize = 1000;

/// The file's name, which gives its format, and the index of one of its tables.
type Address = Result<Path<(String, usize)>, PathRejection>;

pub(super) async fn read(
    State(dice): State<Arc<Dice>>,
    address: Address,
    Lang(language): Lang,
    body: Body,
) -> Reply<Value> {
    with_table(&dice, address, language, body, move |file| Ok(describe(&file, language))).await
}

pub(super) async fn roll(
    State(dice): State<Arc<Dice>>,
    address: Address,
    Lang(language): Lang,
    body: Body,
) -> Reply<Thrown<TableRolled>> {
    with_table(&dice, address, language, body, move |Sent { table, .. }| {
        let roll = with_dice(|source| table.roll_in_detail(source)?.with_entry_rolled(source))?;
        let roll = roll.map_err(|refusal| refused(refusal.message(language)))?;
        let body = TableRolled::new(&roll, language);
        Ok(Thrown { body, value: Some(roll.sum().to_string()), verdict: None })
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
    address: Address,
    language: Language,
    body: Body,
    job: impl FnOnce(Sent) -> Result<T, ApiError> + Send + 'static,
) -> Reply<T> {
    let Path((name, index)) = address.map_err(ApiError::invalid)?;
    let bytes = read_body(body, MOST_TEXT_BYTES).await?;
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

fn describe(&Sent { table, all, bytes }: &Sent, language: Language) -> Value {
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
        json!({ "from": from, "to": to, "text": text, "chance": chance, "in_all": in_all })
    });
    json!({
        "names": all.iter().map(UserTable::name).collect::<Value>(),
        "name": table.name(),
        "dice": table.dice().to_string(),
        "guess": table.note(language),
        "encoding": file::guessed_encoding(bytes),
        "rows": rows.collect::<Value>(),
        "rows_left_out": table.rows().len().saturating_sub(MOST_ROWS),
    })
}
