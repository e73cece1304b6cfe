//! The campaign's part of a view.

use serde::Serialize;

use super::adventure::Makeup;
use super::parts::PoolView;
use super::skill::SkillView;
use crate::base::Key;
use crate::query::World;
use crate::state::{Command, Holder, Venture};

/// The campaign being played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CampaignView {
    pub campaign: Key,
    /// How often a party has come home.
    pub turn: u32,
    /// The guild's pools.
    pub pools: Vec<PoolView>,
    pub party_size: usize,
    /// How many adventures this party has set out on.
    pub outings: u32,
    pub retire_after: Option<u32>,
    /// The creatures that wait for a place in a party.
    pub recruits: Vec<Key>,
    /// Empty while the party is away.
    pub offers: Vec<OfferView>,
}

/// A recruit, an upgrade or a quest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OfferView {
    #[serde(flatten)]
    pub option: SkillView,
    /// The creature that it hires.
    pub recruit: Option<Key>,
    /// The item that it gives.
    pub item: Option<Key>,
    /// The dungeon that it leads into.
    pub quest: Option<Makeup>,
}

impl World<'_> {
    pub(crate) fn campaign_view(
        &self,
        Venture { campaign, turn, outings, .. }: Venture,
    ) -> CampaignView {
        let rules = self.rules;
        let offers =
            self.at_guild().into_iter().flat_map(|(_, campaign)| &campaign.offers).map(|&option| {
                OfferView {
                    option: self
                        .skill_view(Holder::Nobody, option, |at| Command::Choose { option, at }),
                    recruit: rules.skills[option]
                        .recruit()
                        .map(|creature| rules.creatures.key(creature)),
                    item: rules.skills[option].item().map(|item| rules.items.key(item)),
                    quest: rules.skills[option].quest().map(|dungeon| self.makeup(dungeon)),
                }
            });
        CampaignView {
            campaign: rules.campaigns.key(campaign),
            turn,
            pools: self.sheet_view(Holder::Guild).pools,
            party_size: rules.campaigns[campaign].party_size,
            outings,
            retire_after: rules.campaigns[campaign].retire_after,
            recruits: self
                .state
                .guild
                .recruits()
                .iter()
                .map(|&creature| rules.creatures.key(creature))
                .collect(),
            offers: offers.collect(),
        }
    }
}
