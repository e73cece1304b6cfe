//! Campaigns: how they end, and what a party goes through.

use delvekit_engine::def::{CampaignId, Who};

use super::Describer;

impl Describer<'_> {
    pub(super) fn campaign(&self, id: CampaignId) -> Vec<String> {
        let (campaign, describer) =
            (&self.rules.campaigns[id], self.aimed_at(self.who(Who::Party)));
        let mut lines = self.stakes(id);
        lines.push(say!(self, "campaign-party", count = campaign.party_size));
        lines.extend(campaign.retire_after.map(|it| say!(self, "campaign-retirement", count = it)));
        lines.extend(self.buying(&campaign.buys_at));
        for (heading, actions) in
            [("campaign-on-start", &campaign.on_start), ("campaign-on-return", &campaign.on_return)]
        {
            lines.extend(self.block(&say!(self, heading), describer.actions(actions)));
        }
        lines
    }

    pub(super) fn stakes(&self, id: CampaignId) -> Vec<String> {
        let campaign = &self.rules.campaigns[id];
        let ends = [("campaign-win", &campaign.win), ("campaign-lose", &campaign.lose)];
        let lines = ends.into_iter().filter_map(|(id, condition)| {
            Some(say!(self, id, condition = self.condition(condition.as_ref()?)))
        });
        lines.collect()
    }
}
