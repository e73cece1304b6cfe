//! Games in play. The database holds the truth, and memory a cache of the latest sessions.

mod bench;
mod database;
mod routes;
mod shelf;
mod store;
mod writer;

use std::path::Path;
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use delvekit_engine::Start;
use delvekit_pack::{Diagnostic, Pack};
use delvekit_protocol::{Request, Response, Save, Session};
use delvekit_text::Language;
use hashlink::LruCache;

use crate::StartError;
use crate::error::ApiError;
use crate::hash::random_id;
use crate::lock;
pub(crate) use bench::Original;
use bench::Replay;
pub(crate) use routes::{require_own_start, routes, seed_or_random, withheld};
use shelf::Shelf;
use store::Store;

const MOST_LIVE: usize = 256;

/// How many times a game has changed.
type Revision = i64;

/// Every method may wait on the disk.
#[derive(Debug)]
pub(crate) struct Games {
    store: Store,
    shelf: Shelf,
    live: Mutex<LruCache<String, Slot>>,
    /// The one game that is not in the database.
    replay: Mutex<Option<Replay>>,
}

/// Each game has a lock of its own, so that a slow one holds up no other.
type Slot = Arc<Mutex<Option<Live>>>;

#[derive(Debug)]
struct Live {
    session: Session,
    revision: Revision,
    /// Set while it is a replay that has yet to be stored.
    replay_of: Option<Original>,
    /// Keeps the pack on the shelf.
    _pack: Arc<Pack>,
}

impl Games {
    pub(crate) fn open(folder: &Path, packs: &[Pack]) -> Result<Self, StartError> {
        let store = Store::open(folder)?;
        let live = Mutex::new(LruCache::new(MOST_LIVE));
        Ok(Self { store, shelf: Shelf::new(packs), live, replay: Mutex::default() })
    }

    /// The pack that new games of that id are played under.
    pub(crate) fn offered(&self, id: &str) -> Result<Arc<Pack>, ApiError> {
        let offered = self.shelf.offered().into_iter().find(|it| **it.rules().id() == *id);
        offered.ok_or_else(|| ApiError::not_found(format!("there is no pack `{id}`")))
    }

    /// The same, unless its files have since been saved with a fault.
    pub(crate) fn as_saved(&self, id: &str, language: Language) -> Result<Arc<Pack>, ApiError> {
        let Some(faults) = self.shelf.faults_of(id, language) else { return self.offered(id) };
        let message = match language {
            Language::Ja => format!("最後に保存された `{id}` は読み込めません:\n\n{faults}"),
            _ => format!("`{id}` does not load as it was last saved:\n\n{faults}"),
        };
        Err(ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "pack_invalid", message))
    }

    /// Has new games played under the last version of the edited pack that loaded. `faults` are
    /// those of a later one.
    pub(crate) fn offer(&self, edited: &Pack, faults: Vec<Diagnostic>) {
        self.shelf.offer(edited, faults);
    }

    fn create(&self, pack: &str, start: Start, seed: u64) -> Result<String, ApiError> {
        let pack = self.offered(pack)?;
        let (session, _) = Session::new(Pack::clone(&pack), start, seed, Language::default())?;
        self.add(session, pack)
    }

    /// Keeps a game that was played elsewhere, and returns its id.
    pub(crate) fn adopt(&self, save: Save, language: Language) -> Result<String, ApiError> {
        let (session, pack) = self.shelf.open(save, language)?;
        self.add(session, pack)
    }

    fn add(&self, session: Session, pack: Arc<Pack>) -> Result<String, ApiError> {
        let id = random_id()?;
        self.store.insert(&id, &session, 0, |_| Ok(()))?;
        *lock(&self.slot(&id)) = Some(Live { session, revision: 0, replay_of: None, _pack: pack });
        Ok(id)
    }

    pub(crate) fn delete(&self, id: &str) -> Result<(), ApiError> {
        self.store.delete(id)?;
        lock(&self.live).remove(id);
        Ok(())
    }

    /// Answers a request that leaves the game as it is.
    fn look(
        &self,
        id: &str,
        language: Language,
        request: Request,
    ) -> Result<(Response, Revision), ApiError> {
        self.with(id, language, |live| Ok((live.session.handle(request)?, live.revision)))
    }

    /// The game as it stands, for slow work that should not keep it locked.
    pub(crate) fn copy(
        &self,
        id: &str,
        language: Language,
    ) -> Result<(Session, Revision), ApiError> {
        self.with(id, language, |live| Ok((live.session.clone(), live.revision)))
    }

    /// Changes the game if it is still at `revision`, and commits the change before answering.
    pub(crate) fn change(
        &self,
        id: &str,
        language: Language,
        request: Request,
        revision: Revision,
    ) -> Result<(Response, Revision), ApiError> {
        self.with(id, language, |live| {
            if live.revision != revision {
                return Err(stale());
            }
            // Working on a copy lets a failed commit leave all as it was, even what can be undone.
            let mut changed = live.session.clone();
            let response = changed.handle(request)?;
            match live.replay_of.clone() {
                Some(original) => self.store_replay(id, &changed, original)?,
                None => self.store.advance(id, revision, live.session.steps(), &changed)?,
            }
            (live.session, live.revision, live.replay_of) = (changed, revision + 1, None);
            Ok((response, live.revision))
        })
    }

    fn with<T>(
        &self,
        id: &str,
        language: Language,
        work: impl FnOnce(&mut Live) -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let (stored, slot) = match self.replay().filter(|it| it.id == id) {
            Some(replay) => (0, replay.slot),
            // Another server on the same folder may have moved the game on, or deleted it.
            None => (self.store.revision(id)?, self.slot(id)),
        };
        let mut slot = lock(&slot);
        let live = match slot.take().filter(|live| live.revision >= stored) {
            Some(live) => slot.insert(live),
            None => slot.insert(self.resume(id, language)?),
        };
        if live.session.narrator().language() != language {
            live.session.handle(Request::Lang(language))?;
        }
        work(live)
    }

    fn resume(&self, id: &str, language: Language) -> Result<Live, ApiError> {
        let (save, revision) = self.store.read(id)?;
        let (session, pack) = self.shelf.open(save, language)?;
        Ok(Live { session, revision, replay_of: None, _pack: pack })
    }

    /// A slot may be pushed out while in use. The store's check of the revision keeps that safe.
    fn slot(&self, id: &str) -> Slot {
        let mut live = lock(&self.live);
        live.get(id).cloned().unwrap_or_else(|| {
            let slot = Slot::default();
            live.insert(id.to_owned(), slot.clone());
            slot
        })
    }
}

fn stale() -> ApiError {
    let message = "the game has moved on, perhaps in another tab; look at it again";
    ApiError::new(StatusCode::CONFLICT, "stale", message)
}

#[cfg(test)]
mod tests;
