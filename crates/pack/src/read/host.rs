//! What a pack holds ready for a host game, and reading the actions that a host sends.

use std::ops::{Deref, DerefMut};

use delvekit_engine::def::{Action, Definitions, HOSTED, Scope, Text};

use super::{Decode, Owner, Reader};
use crate::fault::Faults;
use crate::tree::Node;

/// The definitions that a reader goes by: those that it is building, or finished ones.
#[derive(Default)]
pub(super) struct Shelves<'d> {
    sealed: Option<&'d Definitions>,
    /// It stays empty beside sealed ones, since an action defines nothing.
    pub(super) own: Definitions,
}

impl Shelves<'_> {
    pub(super) fn is_sealed(&self) -> bool {
        self.sealed.is_some()
    }
}

impl Deref for Shelves<'_> {
    type Target = Definitions;

    fn deref(&self) -> &Definitions {
        self.sealed.unwrap_or(&self.own)
    }
}

impl DerefMut for Shelves<'_> {
    fn deref_mut(&mut self) -> &mut Definitions {
        &mut self.own
    }
}

impl Reader<'_, '_> {
    /// Declares the blank encounter of a host's battles, and the name of its actions' chances.
    pub(super) fn provide_for_hosts(&mut self) {
        let defs = &mut *self.defs;
        let encounter = defs.encounters.declare(HOSTED);
        defs.encounters.meta_mut(encounter).name =
            Text { en: Some("Battle".into()), ja: Some("戦闘".into()) };
        defs.chances.declare(HOSTED);
    }
}

/// It may name units, as a test's step does, and has no default target.
pub(crate) fn host_action(rules: &Definitions, node: &Node, faults: &mut Faults) -> Option<Action> {
    let mut reader = Reader::new(Shelves { sealed: Some(rules), ..Shelves::default() }, faults);
    reader.has_maps = rules.encounters.iter().any(|(_, it)| it.map.is_some());
    reader.ledger.default_chance = HOSTED.into();
    reader.context.scope = Scope::of_units().naming_units().rolling();
    reader.context.owner = Owner::Adventure;
    Action::decode(&mut reader, node)
}
