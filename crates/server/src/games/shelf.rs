//! Loaded packs, shared between the games that use them.

use std::sync::{Arc, Mutex, Weak};

use delvekit_pack::{Diagnostic, Pack, PackSource};
use delvekit_protocol::{Error, Save, Session};
use delvekit_text::Language;

use super::lock;

#[derive(Debug)]
pub(super) struct Shelf {
    offered: Vec<Arc<Pack>>,
    /// The one on the Workbench, which comes first and hides any other of its id.
    edited: Mutex<Option<Arc<Pack>>>,
    /// Why its files no longer load, if they do not.
    faults: Mutex<Vec<Diagnostic>>,
    /// Packs that came with saves. Each stays for as long as a live game holds it.
    others: Mutex<Vec<Weak<Pack>>>,
}

impl Shelf {
    pub(super) fn new(offered: &[Pack]) -> Self {
        let offered = offered.iter().cloned().map(Arc::new).collect();
        Self {
            offered,
            edited: Mutex::default(),
            faults: Mutex::default(),
            others: Mutex::default(),
        }
    }

    /// The packs that a new game can be played under.
    pub(super) fn offered(&self) -> Vec<Arc<Pack>> {
        let edited = lock(&self.edited).clone().filter(|it| it.rules().starts().next().is_some());
        let is_hidden =
            |pack: &Pack| edited.as_ref().is_some_and(|it| it.rules().id() == pack.rules().id());
        edited.iter().chain(self.offered.iter().filter(|pack| !is_hidden(pack))).cloned().collect()
    }

    pub(super) fn offer(&self, edited: &Pack, faults: Vec<Diagnostic>) {
        *lock(&self.faults) = faults;
        *lock(&self.edited) = Some(edited.clone().into());
    }

    /// The faults that have been saved into the pack `id` since it last loaded.
    pub(super) fn faults_of(&self, id: &str, language: Language) -> Option<String> {
        let is_edited = lock(&self.edited).as_ref().is_some_and(|it| **it.rules().id() == *id);
        let texts = Vec::from_iter(
            lock(&self.faults).iter().map(|it| it.in_language(language).to_string()),
        );
        (is_edited && !texts.is_empty()).then(|| texts.join("\n\n"))
    }

    /// Opens a save under its own pack, which is loaded only if it is not here.
    pub(super) fn open(
        &self,
        save: Save,
        language: Language,
    ) -> Result<(Session, Arc<Pack>), Error> {
        if let Some(pack) = self.find(save.pack()) {
            return Ok((Session::open_under(Pack::clone(&pack), save, language)?, pack));
        }
        let session = Session::open(save, language)?;
        let pack = Arc::new(session.pack().clone());
        let mut others = lock(&self.others);
        others.retain(|other| other.strong_count() > 0);
        others.push(Arc::downgrade(&pack));
        Ok((session, pack))
    }

    fn find(&self, source: &PackSource) -> Option<Arc<Pack>> {
        let others: Vec<_> = lock(&self.others).iter().filter_map(Weak::upgrade).collect();
        self.offered().into_iter().chain(others).find(|pack| pack.source() == source)
    }
}
