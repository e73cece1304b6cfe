//! The game on a Workbench, and its replay under edited rules.
//!
//! A replay is kept in memory until a move is made in it, so edits leave nothing among the saved
//! games. A game is deleted here only if it was played on that Workbench alone, and then only if it
//! has no moves, or if a replay that has them all is stored in the same transaction.

use std::sync::{Arc, Mutex};

use delvekit_protocol::Session;
use rusqlite::{OptionalExtension, Transaction, params};

use super::{Games, Live, Revision, Slot};
use crate::error::ApiError;
use crate::hash::random_id;
use crate::lock;

/// What a replay was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Original {
    pub(crate) bench: String,
    pub(crate) game: String,
    pub(crate) revision: Revision,
    /// The replay has every one of its steps.
    pub(crate) is_replayed_whole: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Replay {
    pub(super) id: String,
    pub(super) slot: Slot,
}

impl Games {
    /// The saved game that is on a Workbench.
    pub(crate) fn on_bench(&self, bench: &str) -> Result<Option<String>, ApiError> {
        let (connection, query) =
            (lock(&self.store.reader), "SELECT game FROM benches WHERE id = ?");
        Ok(connection.query_row(query, [bench], |row| row.get(0)).optional()?)
    }

    /// Stores a new game, and puts it on a Workbench.
    pub(crate) fn begin_on_bench(&self, bench: &str, session: &Session) -> Result<(), ApiError> {
        let (bench, id) = (bench.to_owned(), random_id()?);
        self.store.insert(&id.clone(), session, 0, move |it| seat(it, &bench, &id, true))
    }

    /// Puts a saved game on a Workbench.
    pub(crate) fn take_to_bench(&self, bench: &str, id: &str) -> Result<(), ApiError> {
        self.store.revision(id)?;
        if self.on_bench(bench)?.as_deref() != Some(id) {
            let (bench, id) = (bench.to_owned(), id.to_owned());
            self.store.writer.commit(move |it| seat(it, &bench, &id, false).map(|()| true))?;
        }
        Ok(())
    }

    /// Notes that a game is played outside the Workbench, which then never replaces it.
    pub(super) fn keep_from_bench(&self, id: &str) -> Result<(), ApiError> {
        const OWNED: &str = "SELECT 1 FROM benches WHERE game = ? AND owns_game";
        const DISOWN: &str = "UPDATE benches SET owns_game = FALSE WHERE game = ?";
        if lock(&self.store.reader).prepare_cached(OWNED)?.exists([id])? {
            let id = id.to_owned();
            self.store.writer.commit(move |it| it.execute(DISOWN, [&id]).map(|_| true))?;
        }
        Ok(())
    }

    /// Lets a replay be played in place of any other, and returns its id. The same replay keeps
    /// its id, so that two tabs can show it.
    pub(crate) fn hold_replay(&self, session: Session, of: Original) -> Result<String, ApiError> {
        let is_same = |live: &Live| {
            live.replay_of.as_ref() == Some(&of)
                && live.session.pack().source() == session.pack().source()
        };
        if let Some(held) = self.replay().filter(|it| lock(&it.slot).as_ref().is_some_and(is_same))
        {
            return Ok(held.id);
        }
        let (id, pack) = (random_id()?, Arc::new(session.pack().clone()));
        let live = Live { session, revision: 0, replay_of: Some(of), _pack: pack };
        *lock(&self.replay) = Some(Replay { id: id.clone(), slot: Mutex::new(Some(live)).into() });
        Ok(id)
    }

    pub(crate) fn drop_replay(&self) {
        lock(&self.replay).take();
    }

    pub(crate) fn replay_id(&self) -> Option<String> {
        self.replay().map(|it| it.id)
    }

    pub(super) fn replay(&self) -> Option<Replay> {
        lock(&self.replay).clone()
    }

    /// Stores a replay as it is after its first move. It is the Workbench's game from then on.
    pub(super) fn store_replay(
        &self,
        id: &str,
        session: &Session,
        original: Original,
    ) -> Result<(), ApiError> {
        let heir = id.to_owned();
        self.store.insert(id, session, 1, move |transaction| {
            let Original { bench, game, revision, is_replayed_whole } = &original;
            if *is_replayed_whole {
                transaction.execute(
                    "DELETE FROM games WHERE id = ? AND revision = ?
                     AND id IN (SELECT game FROM benches WHERE id = ? AND owns_game)",
                    params![game, revision, bench],
                )?;
            }
            seat(transaction, bench, &heir, true)
        })?;
        let mut held = lock(&self.replay);
        if let Some(Replay { id, slot }) = held.take_if(|it| it.id == id) {
            lock(&self.live).insert(id, slot);
        }
        Ok(())
    }
}

/// The game that was there goes, if it was begun there and never played.
fn seat(transaction: &Transaction, bench: &str, game: &str, owns: bool) -> rusqlite::Result<()> {
    transaction.execute(
        "DELETE FROM games WHERE revision = 0
         AND id IN (SELECT game FROM benches WHERE id = ? AND owns_game)",
        [bench],
    )?;
    transaction.execute("REPLACE INTO benches VALUES (?, ?, ?)", params![bench, game, owns])?;
    super::store::drop_unused_packs(transaction)
}
