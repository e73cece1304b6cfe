//! Rules in which the party of one start does without something.

use crate::def::{CreatureId, Definitions, SkillId, Start};

/// What a party does without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// Its last member of that creature.
    Member(CreatureId),
    /// A listed skill of its members of that creature. Enemies of the same creature keep it.
    Skill(CreatureId, SkillId),
}

impl Absence {
    /// Nothing, if the party of `start` has no such thing.
    pub(super) fn impose(self, definitions: &mut Definitions, start: &Start) -> Option<()> {
        match self {
            Self::Member(creature) => {
                let party = definitions.party_mut(start)?;
                party.remove(party.iter().rposition(|it| it.creature == creature)?);
            }
            Self::Skill(creature, skill) => {
                let creatures = &mut definitions.creatures;
                let stand_in = creatures.declare("party.stand_in");
                creatures.meta_mut(stand_in).tags = creatures.meta(creature).tags.clone();
                creatures[stand_in] = creatures[creature].clone();
                creatures[stand_in].skills.retain(|entry| entry.skill != skill);
                let members = definitions.party_mut(start)?.iter_mut();
                members.filter(|it| it.creature == creature).for_each(|it| it.creature = stand_in);
            }
        }
        Some(())
    }
}
