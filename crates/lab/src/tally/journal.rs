//! What is noted of a run that is followed event by event.

use std::collections::HashSet;

use delvekit_engine::def::{CreatureId, SkillEntry};
use delvekit_engine::tools::Trace;
use delvekit_engine::{Event, Seen, Side, SkillId, UnitId};

/// Its trace, and what no event says: which of the skills on their lists the units really had.
#[derive(Debug, Default)]
pub(crate) struct Journal {
    pub(crate) trace: Trace,
    /// How many of the events have been looked through for units.
    read: usize,
    /// Those with a skill that is `known` only on a condition.
    learners: HashSet<UnitId>,
    /// By the side that they are named for.
    known: [HashSet<(CreatureId, SkillId)>; 2],
}

impl Journal {
    /// Notes the skills that the units have now.
    pub(crate) fn look(&mut self, seen: &Seen) {
        let creatures = &seen.rules().creatures;
        for event in &self.trace.events[self.read..] {
            if let Event::Entered { unit, creature, .. } = event
                && let Some(id) = creatures.find(creature)
                && creatures[id].skills.iter().any(|entry| entry.known.is_some())
            {
                self.learners.insert(*unit);
            }
        }
        self.read = self.trace.events.len();
        for &unit in &self.learners {
            let Some(creature) = seen.creature(unit) else { continue };
            self.known[unit.side() as usize].extend(seen.skills(unit).map(|it| (creature, it)));
        }
    }

    pub(super) fn had(&self, side: Side, creature: CreatureId, entry: &SkillEntry) -> bool {
        entry.known.is_none() || self.known[side as usize].contains(&(creature, entry.skill))
    }
}
