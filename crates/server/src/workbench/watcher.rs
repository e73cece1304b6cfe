//! Loading the pack again whenever one of its files is saved.
//!
//! The system's notices are quick, but they stay with a folder that is moved or replaced, and some
//! drives send none. So the files' dates and sizes are also looked at, by path, on each patrol.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, SystemTime};

use delvekit_pack::{Diagnostics, PackSource};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use tokio::sync::watch;

use super::draft::{Draft, Location};
use crate::games::Games;
use crate::{StartError, lock};

/// An editor saves in several steps, so the files are read once they have been still this long.
const QUIET: Duration = Duration::from_millis(25);
/// How often it looks at the files unasked, and whether the server is still there.
const PATROL: Duration = Duration::from_secs(1);
const PACK_FILES: [&str; 15] = [
    "toml", "csv", "tsv", "xlsx", "xlsm", "xls", "ods", "svg", "png", "tmx", "tmj", "tsx", "tsj",
    "tx", "tj",
];

pub(super) type Drafts = watch::Receiver<Arc<Draft>>;

#[derive(Debug)]
pub(super) struct Watcher {
    location: Option<Location>,
    /// The patrol outlives the server by a moment, and must not keep its database open.
    games: Weak<Games>,
    drafts: watch::Sender<Arc<Draft>>,
    saved: Sender<()>,
    /// It sends to `saved` for as long as it is kept.
    _listener: Option<RecommendedWatcher>,
    /// What the files were last read as, and their stamps from just before.
    source: Option<Result<PackSource, Diagnostics>>,
    stamps: Vec<Option<Stamp>>,
    /// Freeing a large draft takes a while, so that is left to the patrol.
    spent: Vec<Arc<Draft>>,
}

/// It changes when a file is saved or replaced.
#[derive(Debug, PartialEq, Eq)]
struct Stamp {
    created: Option<SystemTime>,
    modified: Option<SystemTime>,
    bytes: u64,
}

/// Loads the first draft, and goes on for as long as anyone holds the receiver.
pub(super) fn start(
    location: Option<Location>,
    games: Weak<Games>,
) -> Result<(Arc<Mutex<Watcher>>, Drafts), StartError> {
    let (saved, saves) = mpsc::channel();
    let (drafts, receiver) = watch::channel(Arc::new(Draft::of_nothing()));
    let (stamps, spent) = Default::default();
    let mut watcher =
        Watcher { location, games, drafts, saved, _listener: None, source: None, stamps, spent };
    watcher.reload();
    let watcher = Arc::new(Mutex::new(watcher));
    let watched = watcher.clone();
    std::thread::Builder::new()
        .spawn(move || patrol(&watched, &saves))
        .map_err(StartError::System)?;
    Ok((watcher, receiver))
}

fn patrol(watcher: &Mutex<Watcher>, saves: &Receiver<()>) {
    while !lock(watcher).drafts.is_closed() {
        let was_saved = saves.recv_timeout(PATROL).is_ok();
        while was_saved && saves.recv_timeout(QUIET).is_ok() {}
        let mut watcher = lock(watcher);
        if was_saved {
            watcher.reload()
        } else {
            watcher.catch_up()
        }
        let spent = std::mem::take(&mut watcher.spent);
        drop((watcher, spent));
    }
}

/// Reading the files raises events too, and so do saved games that are kept beside them.
fn is_a_save(event: &Event) -> bool {
    let is_of_pack = |path: &PathBuf| {
        path.parent().is_some_and(|folder| folder.ends_with("tables"))
            || path
                .extension()
                .is_none_or(|it| PACK_FILES.iter().any(|known| it.eq_ignore_ascii_case(known)))
    };
    !event.kind.is_access() && (event.need_rescan() || event.paths.iter().any(is_of_pack))
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        let (created, modified) = (file.created().ok(), file.modified().ok());
        Some(Self { created, modified, bytes: file.len() })
    }
}

impl Watcher {
    /// Watches another pack from now on.
    pub(super) fn turn_to(&mut self, location: Location) {
        (self.location, self.source) = (Some(location), None);
        self.reload();
    }

    pub(super) fn location(&self) -> Option<&Location> {
        self.location.as_ref()
    }

    pub(super) fn draft(&self) -> Arc<Draft> {
        self.drafts.borrow().clone()
    }

    /// Reloads if any file looks changed.
    pub(super) fn catch_up(&mut self) {
        // Which files a pack has is not known while it cannot be read.
        if self.last_read().is_none() || self.stamps != self.stamp() {
            self.reload();
        }
    }

    fn last_read(&self) -> Option<&PackSource> {
        self.source.as_ref()?.as_ref().ok()
    }

    fn stamp(&self) -> Vec<Option<Stamp>> {
        let paths = self.location.iter().flat_map(|it| it.paths(self.last_read()));
        paths.map(|path| Stamp::of(&path)).collect()
    }

    pub(super) fn reload(&mut self) {
        let Some(location) = self.location.clone() else { return };
        let (stamps, source) = (self.stamp(), location.read());
        let is_new = self.source.as_ref() != Some(&source);
        if is_new {
            self.source = Some(source.clone());
            let draft = self.draft().next(&location, source);
            if let Some((games, pack)) = self.games.upgrade().zip(draft.pack()) {
                games.offer(pack, draft.shown_faults());
            }
            self.spent.push(self.drafts.send_replace(draft.into()));
        }
        if is_new || stamps != self.stamps {
            (self.stamps, self._listener) = (stamps, self.listen(&location).ok());
        }
    }

    /// Asks for notices from the folders that the paths lead to now.
    fn listen(&self, location: &Location) -> notify::Result<RecommendedWatcher> {
        let saved = self.saved.clone();
        let mut listener = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // An error may stand for events that were lost.
            if event.as_ref().map_or(true, is_a_save) {
                saved.send(()).ok();
            }
        })?;
        // A lone file may be in a folder as large as the user's home.
        let own = location.path().canonicalize().ok().filter(|path| path.is_dir());
        for folder in location.folders(self.last_read()) {
            let mode = match &own {
                Some(own) if folder == *own => RecursiveMode::Recursive,
                Some(own) if folder.starts_with(own) => continue,
                _ => RecursiveMode::NonRecursive,
            };
            // A folder that cannot be watched is left to the patrol.
            listener.watch(&folder, mode).ok();
        }
        Ok(listener)
    }
}
