//! A campaign in play.

use crate::base::clone_by_field;
use crate::def::{CampaignId, CreatureId, DungeonId, SkillId};

/// A campaign in play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Venture {
    pub(crate) campaign: CampaignId,
    /// How often a party has come home.
    pub(crate) turn: u32,
    /// How many adventures this party has had. After the first, its members are settled.
    pub(crate) outings: u32,
    /// Where the party goes once the running actions are done.
    pub(crate) bound_for: Option<DungeonId>,
}

#[derive(Debug, Default)]
pub(crate) struct Guild {
    pub(crate) venture: Option<Venture>,
    /// Hired, and waiting for a place in a party.
    recruits: Vec<CreatureId>,
    /// How often each offer with a limit has been taken.
    taken: Vec<(SkillId, u32)>,
}

clone_by_field!(Guild { venture, recruits, taken });

/// This many recruits can wait at the guild.
const MOST_RECRUITS: usize = 64;

impl Guild {
    pub(crate) fn recruits(&self) -> &[CreatureId] {
        &self.recruits
    }

    pub(crate) fn has_room(&self) -> bool {
        self.recruits.len() < MOST_RECRUITS
    }

    /// Returns false, and changes nothing, if there is no room.
    pub(crate) fn lodge(&mut self, recruit: CreatureId) -> bool {
        let has_room = self.has_room();
        self.recruits.extend(has_room.then_some(recruit));
        has_room
    }

    pub(crate) fn call_up(&mut self, recruit: usize) -> CreatureId {
        self.recruits.remove(recruit)
    }

    pub(crate) fn taken(&self) -> &[(SkillId, u32)] {
        &self.taken
    }

    pub(crate) fn times_taken(&self, offer: SkillId) -> u32 {
        self.taken.iter().find(|it| it.0 == offer).map_or(0, |it| it.1)
    }

    pub(crate) fn note_taken(&mut self, offer: SkillId, times: u32) {
        match self.taken.iter_mut().find(|it| it.0 == offer) {
            Some((_, count)) => *count = count.saturating_add(times),
            None => self.taken.push((offer, times)),
        }
    }
}
