//! Rules in which the party of one start does without something.

use crate::def::{CreatureId, Definitions, Placement};
use crate::{Rules, SkillId, Start};

/// What a party does without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// Its last member of that creature.
    Member(CreatureId),
    /// A listed skill of its members of that creature. Enemies of the same creature keep it.
    Skill(CreatureId, SkillId),
}

impl Definitions {
    /// The party that a dungeon or an encounter names. Other starts have none.
    pub fn party(&self, start: &Start) -> Option<&[Placement]> {
        match start {
            Start::Dungeon(id) => Some(&self.dungeons[self.dungeons.find(id)?].party),
            Start::Encounter(id) => Some(&self.encounters[self.encounters.find(id)?].left),
            Start::Campaign(_) | Start::Battle(_) => None,
        }
    }

    fn party_mut(&mut self, start: &Start) -> Option<&mut Vec<Placement>> {
        match start {
            Start::Dungeon(id) => self.dungeons.find(id).map(|id| &mut self.dungeons[id].party),
            Start::Encounter(id) => {
                self.encounters.find(id).map(|id| &mut self.encounters[id].left)
            }
            Start::Campaign(_) | Start::Battle(_) => None,
        }
    }
}

impl Rules {
    /// Formulas cannot be copied, so a member's stand-in is taken from `spare`, the same rules
    /// loaded again.
    #[doc(hidden)]
    pub fn without(self, spare: Self, start: &Start, absence: Absence) -> Option<Self> {
        let mut definitions = self.into_definitions();
        match absence {
            Absence::Member(creature) => {
                let party = definitions.party_mut(start)?;
                party.remove(party.iter().rposition(|it| it.creature == creature)?);
            }
            Absence::Skill(creature, skill) => {
                let creatures = &mut definitions.creatures;
                let stand_in = creatures.declare("party.stand_in");
                creatures.meta_mut(stand_in).tags = creatures.meta(creature).tags.clone();
                std::mem::swap(
                    &mut creatures[stand_in],
                    &mut spare.into_definitions().creatures[creature],
                );
                creatures[stand_in].skills.retain(|entry| entry.skill != skill);
                let members = definitions.party_mut(start)?.iter_mut();
                members.filter(|it| it.creature == creature).for_each(|it| it.creature = stand_in);
            }
        }
        Self::new(definitions).ok()
    }
}
