//! Who fights.

use super::Translator;
use crate::rpgmaker::Member;
use crate::rpgmaker::data::{Actor, Entry};

const BATTLE_MEMBERS: usize = 4;

impl<'p> Translator<'p> {
    /// Many games add their first member in an event, and the first actor then stands in.
    pub(super) fn party(&self) -> Vec<&'p Entry<Actor>> {
        match self.starting_party() {
            party if party.is_empty() => {
                self.project.actors.iter().filter(|it| self.has_class(it)).take(1).collect()
            }
            party => party,
        }
    }

    pub(super) fn members(&self, level: Option<u8>) -> Vec<Member> {
        let member = |actor: &Entry<Actor>| {
            let [initial, most] = actor.levels();
            Member { name: actor.label(), level: level.map_or(initial, |it| most.min(it.into())) }
        };
        self.party().into_iter().map(member).collect()
    }

    pub(super) fn starting_party(&self) -> Vec<&'p Entry<Actor>> {
        let members = self.project.system.party_members.iter();
        let members = members.filter_map(|&id| self.project.actors.get(id));
        members.filter(|it| self.has_class(it)).take(BATTLE_MEMBERS).collect()
    }

    /// One with none cannot fight.
    fn has_class(&self, actor: &Entry<Actor>) -> bool {
        self.project.classes.get(actor.class_id).is_some()
    }
}
