//! Campaigns, as a pack defines them.

use crate::def::*;
use crate::{Id, SkillId};

pub type CampaignId = Id<Campaign>;

#[derive(Debug, Default)]
pub struct Campaign {
    /// A party sets out only with this many members.
    pub party_size: usize,
    /// A party retires after this many adventures.
    pub retire_after: Option<u32>,
    /// Recruits, upgrades and quests alike.
    pub offers: Vec<SkillId>,
    pub on_start: Vec<Action>,
    /// These run as the party comes home, while `reward` is what it brought.
    pub on_return: Vec<Action>,
    pub win: Option<Formula>,
    pub lose: Option<Formula>,
}

impl Skill {
    /// The dungeon that it sends the party into, if it is a quest.
    pub fn quest(&self) -> Option<DungeonId> {
        self.actions.iter().find_map(|it| {
            if let Verb::Embark { dungeon } = it.verb { Some(dungeon) } else { None }
        })
    }

    /// The item that it gives, if it does.
    pub fn item(&self) -> Option<ItemId> {
        self.actions
            .iter()
            .find_map(|it| if let Verb::Give { item, .. } = it.verb { Some(item) } else { None })
    }

    /// The creature that it hires, if it does.
    pub fn recruit(&self) -> Option<CreatureId> {
        self.actions.iter().find_map(|it| {
            if let Verb::Recruit { creature } = it.verb { Some(creature) } else { None }
        })
    }
}
