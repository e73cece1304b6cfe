//! The campaign's part of a snapshot, and what dungeons remember.

use serde::{Deserialize, Serialize};

use super::Figures;
use super::restore::{Restored, ensure, find};
use crate::Key;
use crate::adventure::Record;
use crate::campaign::{MOST_RECRUITS, Venture};
use crate::holder::Holder;
use crate::resolver::Resolver;
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedCampaign {
    pub(super) campaign: Key,
    turn: u32,
    outings: u32,
    pub(super) pools: Figures,
    pub(super) recruits: Vec<Key>,
    pub(super) taken: Vec<(Key, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedRecord {
    pub(super) dungeon: Key,
    attempts: u32,
    cleared: bool,
    hidden: u16,
    spent: Vec<u16>,
}

impl World<'_> {
    pub(super) fn saved_campaign(&self) -> Option<SavedCampaign> {
        let (rules, guild) = (self.rules, &self.state.guild);
        guild.venture.map(|Venture { campaign, turn, outings, .. }| SavedCampaign {
            campaign: rules.campaigns.key(campaign),
            turn,
            outings,
            pools: self.saved_pools(Holder::Guild),
            recruits: guild
                .recruits
                .iter()
                .map(|&creature| rules.creatures.key(creature))
                .collect(),
            taken: guild
                .taken
                .iter()
                .map(|&(offer, count)| (rules.skills.key(offer), count))
                .collect(),
        })
    }

    pub(super) fn saved_records(&self) -> Vec<SavedRecord> {
        let saved = |Record { dungeon, attempts, cleared, hidden, spent }| SavedRecord {
            dungeon: self.rules.dungeons.key(dungeon),
            attempts,
            cleared,
            hidden,
            spent,
        };
        self.state.records.iter().cloned().map(saved).collect()
    }
}

impl Resolver<'_> {
    pub(super) fn restore_campaign(&mut self, saved: &SavedCampaign) -> Restored {
        let (rules, guild) = (self.rules, &mut self.state.guild);
        ensure(saved.recruits.len() <= MOST_RECRUITS, "the guild has too many recruits")?;
        let campaign = find(&rules.campaigns, &saved.campaign)?;
        guild.venture =
            Some(Venture { campaign, turn: saved.turn, outings: saved.outings, bound_for: None });
        for creature in &saved.recruits {
            guild.recruits.push(find(&rules.creatures, creature)?);
        }
        for (offer, count) in &saved.taken {
            guild.taken.push((find(&rules.skills, offer)?, *count));
        }
        self.restore_sheet(Holder::Guild, &saved.pools)
    }

    pub(super) fn restore_record(&mut self, saved: &SavedRecord) -> Restored {
        let SavedRecord { dungeon, attempts, cleared, hidden, spent } = saved.clone();
        let dungeon = find(&self.rules.dungeons, &dungeon)?;
        self.state.records.push(Record { dungeon, attempts, cleared, hidden, spent });
        Ok(())
    }
}
