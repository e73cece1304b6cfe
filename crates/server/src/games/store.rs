//! Saved games in SQLite. Each change is made whole, and is on disk by the time that it returns.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use axum::http::StatusCode;
use delvekit_protocol::{Contents, Save, Session};
use delvekit_text::Language;
use rusqlite::{Connection, OptionalExtension, Transaction, params};
use serde::{Deserialize, Serialize};

use super::writer::Writer;
use super::{Revision, database, lock, stale};
use crate::StartError;
use crate::error::ApiError;
use crate::hash::hash;

#[derive(Debug)]
pub(super) struct Store {
    /// A connection of its own, so that reading never waits for a sync.
    pub(super) reader: Mutex<Connection>,
    pub(super) writer: Writer,
}

/// A line of the list of games.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SavedGame"))]
pub(super) struct Listed {
    id: String,
    #[serde(flatten)]
    label: Label,
    steps: i64,
    #[cfg_attr(feature = "schema", schemars(with = "Option<delvekit_engine::Outcome>"))]
    outcome: Option<String>,
    /// In seconds since 1970.
    updated: i64,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Label {
    /// The pack's name.
    pack: String,
    /// What is being played.
    title: String,
}

impl Store {
    pub(super) fn open(folder: &Path) -> Result<Self, StartError> {
        let [reader, writer] = database::open(folder)?;
        let writer = Writer::start(writer).map_err(StartError::System)?;
        Ok(Self { reader: Mutex::new(reader), writer })
    }

    /// The latest first. A damaged game is listed too, so that it can be asked about or deleted.
    pub(super) fn list(&self, language: Language) -> Result<Vec<Listed>, ApiError> {
        let connection = lock(&self.reader);
        let mut query = connection.prepare_cached(
            "SELECT id, labels, steps, outcome, CAST(updated AS INTEGER) FROM games
             ORDER BY updated DESC, rowid DESC",
        )?;
        let rows = query.query_map([], |row| {
            let label = row.get(1).ok().and_then(|labels: String| label_in(&labels, language));
            Ok(Listed {
                id: row.get(0)?,
                label: label.unwrap_or_else(|| Label { pack: "?".into(), title: "?".into() }),
                steps: row.get(2)?,
                outcome: row.get(3).unwrap_or_default(),
                updated: row.get(4)?,
            })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub(super) fn revision(&self, id: &str) -> Result<Revision, ApiError> {
        let connection = lock(&self.reader);
        let mut query = connection.prepare_cached("SELECT revision FROM games WHERE id = ?")?;
        query.query_row([id], |row| row.get(0)).optional()?.ok_or_else(no_such_game)
    }

    pub(super) fn read(&self, id: &str) -> Result<(Save, Revision), ApiError> {
        let mut connection = lock(&self.reader);
        let transaction = connection.transaction()?;
        let query = "SELECT revision, steps, pack, CAST(coalesce(source, '') AS BLOB),
                            CAST(checkpoint AS BLOB)
                     FROM games LEFT JOIN packs ON hash = pack WHERE id = ?";
        let (revision, count, pack, source, checkpoint): (_, i64, String, Vec<u8>, Vec<u8>) =
            (transaction.query_row(query, [id], |row| row.try_into()).optional()?)
                .ok_or_else(no_such_game)?;
        let steps: Vec<Vec<u8>> = transaction
            .prepare_cached("SELECT CAST(step AS BLOB) FROM steps WHERE game = ? ORDER BY number")?
            .query_map([id], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        drop(transaction);
        drop(connection);
        if hash(&source) != pack {
            Err(damaged("its pack is not the one that it was played under"))
        } else if steps.len() as i64 != count {
            Err(damaged("some of its commands are missing"))
        } else {
            Ok((Save::from_parts(source, checkpoint, steps)?, revision))
        }
    }

    /// Stores a new game, and makes the change `with_it` in the same transaction.
    pub(super) fn insert(
        &self,
        id: &str,
        session: &Session,
        revision: Revision,
        with_it: impl Fn(&Transaction) -> rusqlite::Result<()> + Send + 'static,
    ) -> Result<(), ApiError> {
        let source = serde_json::to_string(session.pack().source()).map_err(ApiError::internal)?;
        let (pack, labels) = (hash(&source), labels(session)?);
        let progress = Progress::of(id, session, 0)?;
        self.writer.commit(move |transaction| {
            // The update mends a damaged copy.
            transaction.execute(
                "INSERT INTO packs VALUES (?1, ?2)
                 ON CONFLICT DO UPDATE SET source = ?2 WHERE source != ?2",
                [&pack, &source],
            )?;
            transaction.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, 0, NULL, 0, '')",
                params![progress.id, pack, labels, revision - 1],
            )?;
            progress.write(transaction, revision - 1)?;
            with_it(transaction).map(|()| true)
        })?;
        Ok(())
    }

    /// Moves a game on from `revision`, where it had `steps_before` steps, by one command or undo.
    /// It is `stale` if anyone, another server included, has moved it on first.
    pub(super) fn advance(
        &self,
        id: &str,
        revision: Revision,
        steps_before: usize,
        session: &Session,
    ) -> Result<(), ApiError> {
        let progress = Progress::of(id, session, steps_before.min(session.steps()))?;
        let applied = self.writer.commit(move |it| progress.write(it, revision))?;
        applied.then_some(()).ok_or_else(stale)
    }

    pub(super) fn delete(&self, id: &str) -> Result<(), ApiError> {
        let id = id.to_owned();
        let found = self.writer.commit(move |transaction| {
            let found = transaction.execute("DELETE FROM games WHERE id = ?", [&id])? > 0;
            drop_unused_packs(transaction)?;
            Ok(found)
        })?;
        found.then_some(()).ok_or_else(no_such_game)
    }
}

pub(super) fn drop_unused_packs(transaction: &Transaction) -> rusqlite::Result<()> {
    transaction.execute_batch("DELETE FROM packs WHERE hash NOT IN (SELECT pack FROM games)")
}

/// What a change writes. It is made ready before the database is locked.
struct Progress {
    id: String,
    checkpoint: String,
    outcome: Option<String>,
    /// How many of the stored steps stay.
    kept: i64,
    added: Vec<String>,
}

impl Progress {
    fn of(id: &str, session: &Session, kept: usize) -> Result<Self, ApiError> {
        let outcome = serde_json::to_value(session.game().outcome()).map_err(ApiError::internal)?;
        Ok(Self {
            id: id.to_owned(),
            checkpoint: session.checkpoint()?,
            outcome: outcome.as_str().map(str::to_owned),
            kept: kept as i64,
            added: session.steps_from(kept)?,
        })
    }

    /// Writes nothing unless the game is at revision `from`.
    fn write(&self, transaction: &Transaction, from: Revision) -> rusqlite::Result<bool> {
        let (id, steps) = (&self.id, self.kept + self.added.len() as i64);
        let mut update = transaction.prepare_cached(
            "UPDATE games SET revision = revision + 1, steps = ?, outcome = ?, checkpoint = ?,
                              updated = unixepoch('subsec')
             WHERE id = ? AND revision = ?",
        )?;
        if update.execute(params![steps, self.outcome, self.checkpoint, id, from])? == 0 {
            return Ok(false);
        }
        transaction
            .prepare_cached("DELETE FROM steps WHERE game = ? AND number >= ?")?
            .execute(params![id, self.kept])?;
        let mut insert = transaction.prepare_cached("INSERT INTO steps VALUES (?, ?, ?)")?;
        for (number, step) in (self.kept..).zip(&self.added) {
            insert.execute(params![id, number, step])?;
        }
        Ok(true)
    }
}

fn labels(session: &Session) -> Result<String, ApiError> {
    let label = |&language: &Language| {
        let pack = Contents::of(session.pack(), language).name.name;
        (language.code(), Label { pack, title: session.playing_in(language).name.name })
    };
    let labels: BTreeMap<_, _> = Language::ALL.iter().map(label).collect();
    serde_json::to_string(&labels).map_err(ApiError::internal)
}

/// A game that is older than a language has no label in it.
fn label_in(labels: &str, language: Language) -> Option<Label> {
    let mut labels: BTreeMap<&str, Label> = serde_json::from_str(labels).ok()?;
    labels.remove(language.code()).or_else(|| labels.remove(Language::default().code()))
}

fn no_such_game() -> ApiError {
    ApiError::not_found("there is no such game; it may have been deleted")
}

fn damaged(how: &str) -> ApiError {
    let message = format!("the save is damaged: {how}");
    ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "save_invalid", message)
}
