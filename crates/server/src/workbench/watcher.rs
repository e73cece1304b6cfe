//! Loading the pack again whenever one of its files is saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use delvekit_pack::{Diagnostics, PackSource};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use tokio::sync::watch;

use super::draft::{Draft, Location};
use crate::StartError;
use crate::games::Games;

/// An editor saves in several steps, so the files are read once they have been still this long.
const QUIET: Duration = Duration::from_millis(25);
/// How often it looks whether the server is still there.
const PATROL: Duration = Duration::from_secs(1);
const PACK_FILES: [&str; 7] = ["toml", "csv", "tsv", "xlsx", "xlsm", "svg", "png"];

struct Watcher {
    location: Location,
    games: Arc<Games>,
    drafts: watch::Sender<Arc<Draft>>,
    system: RecommendedWatcher,
    folders: BTreeSet<PathBuf>,
    /// What the files were last read as.
    source: Option<Result<PackSource, Diagnostics>>,
}

/// Loads the first draft, and goes on for as long as anyone holds the receiver.
pub(super) fn start(
    location: Location,
    games: Arc<Games>,
) -> Result<watch::Receiver<Arc<Draft>>, StartError> {
    let (saved, saves) = mpsc::channel();
    let notice = move |event: notify::Result<Event>| {
        // An error may stand for events that were lost.
        if event.as_ref().map_or(true, is_a_save) {
            saved.send(()).ok();
        }
    };
    let unwatchable = |cause| StartError::System(std::io::Error::other(cause));
    let system = notify::recommended_watcher(notice).map_err(unwatchable)?;
    let (drafts, receiver) = watch::channel(Arc::default());
    let mut watcher =
        Watcher { location, games, drafts, system, folders: BTreeSet::new(), source: None };
    watcher.watch(None).map_err(unwatchable)?;
    watcher.reload();
    std::thread::Builder::new().spawn(move || watcher.run(&saves)).map_err(StartError::System)?;
    Ok(receiver)
}

/// Reading the files raises events too, and so do saved games that are kept beside them.
fn is_a_save(event: &Event) -> bool {
    let is_of_pack = |path: &PathBuf| {
        path.extension()
            .is_none_or(|it| PACK_FILES.iter().any(|known| it.eq_ignore_ascii_case(known)))
    };
    !event.kind.is_access() && (event.need_rescan() || event.paths.iter().any(is_of_pack))
}

impl Watcher {
    fn run(mut self, saves: &Receiver<()>) {
        while !self.drafts.is_closed() {
            let was_saved = saves.recv_timeout(PATROL).is_ok();
            while was_saved && saves.recv_timeout(QUIET).is_ok() {}
            // A folder that was moved away takes its watch with it, and may come back unheard.
            if was_saved || matches!(self.source, Some(Err(_))) {
                self.reload();
            }
        }
    }

    fn reload(&mut self) {
        let source = self.location.read();
        if self.source.as_ref() == Some(&source) {
            return;
        }
        if source.is_err() {
            self.folders.clear();
        }
        // The pack still loads if a parent's folder cannot be watched.
        self.watch(source.as_ref().ok()).ok();
        self.source = Some(source.clone());
        let draft = self.drafts.borrow().next(source);
        draft.pack.iter().for_each(|pack| self.games.offer(pack, draft.fault_text()));
        self.drafts.send_replace(draft.into());
    }

    fn watch(&mut self, source: Option<&PackSource>) -> notify::Result<()> {
        // A lone file may be in a folder as large as the user's home.
        let own = Path::new(&self.location.path).canonicalize().ok().filter(|path| path.is_dir());
        for folder in self.location.folders(source) {
            let is_within =
                own.as_ref().is_some_and(|own| folder.starts_with(own) && folder != *own);
            if !is_within && self.folders.insert(folder.clone()) {
                let is_own = own.as_ref() == Some(&folder);
                let mode =
                    if is_own { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
                self.system.watch(&folder, mode)?;
            }
        }
        Ok(())
    }
}
