//! Opening the SQLite file, and putting its failures into words.

use std::path::Path;

use axum::http::StatusCode;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::StartError;
use crate::error::ApiError;

const FILE: &str = "games.sqlite";
const APPLICATION: i32 = i32::from_be_bytes(*b"delv");
const SCHEMA: i32 = 1;

#[derive(Debug, PartialEq, Eq)]
enum Found {
    Nothing,
    Current,
    Newer,
    Damaged,
}

/// Opens or makes the database in `folder`, with one connection to read and one to write. A
/// database that is refused is not written to.
pub(super) fn open(folder: &Path) -> Result<[Connection; 2], StartError> {
    std::fs::create_dir_all(folder).map_err(|cause| StartError::unusable(folder, cause))?;
    let path = folder.join(FILE);
    let opened = connect(&path).and_then(|mut it| Ok((prepare(&mut it)?, it)));
    match opened {
        Ok((Found::Nothing | Found::Current, writer)) => match connect(&path) {
            Ok(reader) => Ok([reader, writer]),
            Err(cause) => Err(StartError::unusable(path, cause)),
        },
        Ok((Found::Newer, _)) => Err(StartError::DatabaseTooNew(path)),
        Ok((Found::Damaged, _)) => Err(StartError::DatabaseDamaged(path)),
        Err(cause) => Err(match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                StartError::DatabaseDamaged(path)
            }
            _ => StartError::unusable(path, cause),
        }),
    }
}

/// On macOS a plain sync leaves the data in the drive's cache. Any connection may write, since the
/// last one to close moves the journal into the file.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.pragma_update(None, "fullfsync", true)?;
    Ok(connection)
}

fn prepare(connection: &mut Connection) -> rusqlite::Result<Found> {
    // Closing would otherwise write a leftover journal into a file that we refuse.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // The lock keeps two servers that start together from both making the tables.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let found = examine(&transaction)?;
    match found {
        Found::Newer | Found::Damaged => return Ok(found),
        Found::Current => {}
        Found::Nothing => {
            transaction.execute_batch(include_str!("schema.sql"))?;
            transaction.pragma_update(None, "application_id", APPLICATION)?;
            transaction.pragma_update(None, "user_version", SCHEMA)?;
        }
    }
    transaction.execute_batch(include_str!("benches.sql"))?;
    transaction.commit()?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    connection.pragma_update(None, "journal_mode", "wal")?;
    connection.pragma_update(None, "synchronous", "full")?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(found)
}

fn examine(connection: &Connection) -> rusqlite::Result<Found> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    let is_sound =
        || {
            connection
                .query_row("PRAGMA quick_check(1)", [], |row| Ok(row.get::<_, String>(0)? == "ok"))
        };
    Ok(match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Found::Nothing,
        (APPLICATION, SCHEMA) if is_sound()? => Found::Current,
        (APPLICATION, version) if version > SCHEMA => Found::Newer,
        _ => Found::Damaged,
    })
}

impl From<rusqlite::Error> for ApiError {
    fn from(cause: rusqlite::Error) -> Self {
        let (status, message) = match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => return Self::busy(),
            Some(ErrorCode::DiskFull) => (
                StatusCode::INSUFFICIENT_STORAGE,
                "the disk is full, so nothing was changed; free some space and try again".into(),
            ),
            _ => (
                StatusCode::INTERNAL_SERVER_ERROR,
                format!("the saved games cannot be read or written: {cause}"),
            ),
        };
        Self::new(status, "storage", message)
    }
}
