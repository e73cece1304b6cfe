//! What a host game calls the units that it gave.

use std::sync::Arc;

use crate::base::{Key, UnitId};

/// An id or a name has this many characters at most.
const MOST_CHARACTERS: usize = 64;

/// A unit's own id and name. No rule reads them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Identity {
    pub(crate) id: Option<Key>,
    pub(crate) name: Option<Key>,
}

/// They go by [`UnitId`], which in a host's battle only a summon ever gives up. Any other game has
/// none, and so nothing to copy.
#[derive(Clone, Debug, Default)]
pub(crate) struct Identities(Option<Arc<Vec<(UnitId, Identity)>>>);

impl Identities {
    pub(crate) fn all(&self) -> &[(UnitId, Identity)] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn of(&self, unit: UnitId) -> Identity {
        self.all().iter().find(|it| it.0 == unit).map(|it| it.1.clone()).unwrap_or_default()
    }

    /// A refusal has the field at fault, `id` or `name`, and what is wrong with it.
    pub(crate) fn give(
        &mut self,
        unit: UnitId,
        identity: Identity,
    ) -> Result<(), (&'static str, String)> {
        let is_fit = |text: &Key| {
            !text.trim().is_empty()
                && text.chars().count() <= MOST_CHARACTERS
                && !text.contains(char::is_control)
        };
        for (field, text) in [("id", &identity.id), ("name", &identity.name)] {
            if !text.as_ref().is_none_or(is_fit) {
                return Err((field, format!("give 1 to {MOST_CHARACTERS} characters on one line")));
            }
        }
        let twin = self.all().iter().find(|it| identity.id.is_some() && it.1.id == identity.id);
        if let Some((other, _)) = twin {
            return Err(("id", format!("`{other}` has this id already")));
        }
        if identity != Identity::default() {
            Arc::make_mut(self.0.get_or_insert_default()).push((unit, identity));
        }
        Ok(())
    }
}
