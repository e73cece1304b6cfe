//! The campaign's part of a snapshot, and what dungeons remember.

use serde::{Deserialize, Serialize};

use super::format::Figures;
use super::restore::{Restored, ensure, find, restore_sheet};
use crate::base::Key;
use crate::play::Resolver;
use crate::query::World;
use crate::state::{Holder, Record, Venture};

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
                .recruits()
                .iter()
                .map(|&creature| rules.creatures.key(creature))
                .collect(),
            taken: guild
                .taken()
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
        self.state.records.all().iter().cloned().map(saved).collect()
    }
}

pub(super) fn restore_campaign(play: &mut Resolver, saved: &SavedCampaign) -> Restored {
    let (rules, guild) = (play.rules, &mut play.state.guild);
    let campaign = find(&rules.campaigns, &saved.campaign)?;
    guild.venture =
        Some(Venture { campaign, turn: saved.turn, outings: saved.outings, bound_for: None });
    for creature in &saved.recruits {
        ensure(guild.lodge(find(&rules.creatures, creature)?), "the guild has too many recruits")?;
    }
    for (offer, count) in &saved.taken {
        guild.note_taken(find(&rules.skills, offer)?, *count);
    }
    restore_sheet(play, Holder::Guild, &saved.pools)
}

pub(super) fn restore_record(play: &mut Resolver, saved: &SavedRecord) -> Restored {
    let SavedRecord { dungeon, attempts, cleared, hidden, spent } = saved.clone();
    let dungeon = find(&play.rules.dungeons, &dungeon)?;
    play.state.records.set(Record { dungeon, attempts, cleared, hidden, spent });
    Ok(())
}
