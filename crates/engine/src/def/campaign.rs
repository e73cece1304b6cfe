//! Campaigns, as a pack defines them.

use super::action::Action;
use super::formula::Formula;
use super::skill::SkillId;
use crate::base::Id;

pub type CampaignId = Id<Campaign>;

#[derive(Clone, Debug, Default)]
pub struct Campaign {
    /// A party sets out only with this many members.
    pub party_size: usize,
    /// A party retires after this many adventures.
    pub retire_after: Option<u32>,
    /// Recruits, upgrades and quests alike.
    pub offers: Vec<SkillId>,
    /// The percentage of its price for which an item can be sold between adventures.
    pub buys_at: Option<Formula>,
    pub on_start: Vec<Action>,
    /// These run as the party comes home, while `reward` is what it brought.
    pub on_return: Vec<Action>,
    pub win: Option<Formula>,
    pub lose: Option<Formula>,
}
