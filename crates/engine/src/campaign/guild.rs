//! The turn of a campaign: take offers, set out, come home.

use crate::adventure::Stage;
use crate::def::{Campaign, CampaignId, CreatureId, DungeonId};
use crate::holder::Holder;
use crate::refusal::{Flow, require};
use crate::resolver::Resolver;
use crate::state::clone_by_field;
use crate::world::World;
use crate::{Event, Outcome, Refusal, Side, SkillId};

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
    pub(crate) recruits: Vec<CreatureId>,
    /// How often each offer with a limit has been taken.
    pub(crate) taken: Vec<(SkillId, u32)>,
}

clone_by_field!(Guild { venture, recruits, taken });

impl<'a> World<'a> {
    /// The campaign, if the party is at home in one.
    pub(crate) fn at_guild(&self) -> Option<(Venture, &'a Campaign)> {
        let venture = self.state.guild.venture.filter(|_| self.state.adventure.is_none())?;
        Some((venture, &self.rules.campaigns[venture.campaign]))
    }

    /// Whether an adventure has ended and the party has yet to come home.
    pub(crate) fn is_homebound(&self) -> bool {
        let has_ended = self.state.adventure.is_some_and(|it| matches!(it.stage, Stage::Over(_)));
        has_ended && self.state.guild.venture.is_some()
    }

    /// What an offer needs beyond what any option does.
    pub(crate) fn check_offer(&self, id: SkillId) -> Flow {
        let Some((_, campaign)) = self.at_guild() else { return Ok(()) };
        let offer = &self.rules.skills[id];
        let taken = self.state.guild.taken.iter().find(|it| it.0 == id).map_or(0, |it| it.1);
        require(offer.per_campaign.is_none_or(|limit| taken < limit), Refusal::SoldOut)?;
        require(
            offer.recruit().is_none() || self.state.guild.recruits.len() < super::MOST_RECRUITS,
            Refusal::SoldOut,
        )?;
        let missing =
            campaign.party_size.saturating_sub(self.state.units[Side::Left as usize].len());
        let is_open = self.allows(&offer.when, &self.frame(Holder::Nobody))?;
        require(
            missing == 0 || offer.quest().is_none() || !is_open,
            Refusal::PartyIncomplete { missing },
        )
    }
}

impl Resolver<'_> {
    pub(crate) fn begin_campaign(&mut self, campaign: CampaignId) -> Flow {
        self.state.guild.venture = Some(Venture { campaign, turn: 0, outings: 0, bound_for: None });
        self.emit(|world| Event::CampaignBegan { campaign: world.rules.campaigns.key(campaign) });
        self.run_on(
            &self.rules.campaigns[campaign].on_start,
            &[Holder::Party],
            &mut self.rules_frame(),
        )
    }

    /// Ends the campaign or sets out, if it is time to. Returns false if it must wait.
    pub(crate) fn advance_campaign(&mut self) -> Flow<bool> {
        let Some((venture, _)) = self.seen().at_guild() else { return Ok(false) };
        let (campaign, frame) = (&self.rules.campaigns[venture.campaign], self.rules_frame());
        if let Some(dungeon) = venture.bound_for {
            let outings = venture.outings.saturating_add(1);
            self.state.guild.venture = Some(Venture { bound_for: None, outings, ..venture });
            self.begin_adventure(dungeon, &[])?;
        } else if self.seen().meets(&campaign.win, &frame)? {
            self.end_campaign(Outcome::Victory);
        } else if self.seen().meets(&campaign.lose, &frame)? {
            self.end_campaign(Outcome::Defeat);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub(crate) fn note_offer_taken(&mut self, offer: SkillId) {
        let taken = &mut self.state.guild.taken;
        match taken.iter_mut().find(|it| it.0 == offer) {
            Some((_, count)) => *count = count.saturating_add(1),
            None => taken.extend(self.rules.skills[offer].per_campaign.map(|_| (offer, 1))),
        }
    }

    /// The `embark` action. It takes a full party that is at home.
    pub(crate) fn embark(&mut self, dungeon: DungeonId) -> bool {
        let members = self.state.units[Side::Left as usize].len();
        let ready = self.seen().at_guild().filter(|(_, campaign)| members >= campaign.party_size);
        let Some((venture, _)) = ready else { return false };
        self.state.guild.venture = Some(Venture { bound_for: Some(dungeon), ..venture });
        true
    }

    pub(crate) fn come_home(&mut self) -> Flow {
        let Some(venture) = &mut self.state.guild.venture else { return Ok(()) };
        venture.turn = venture.turn.saturating_add(1);
        let (Venture { turn, outings, .. }, campaign) =
            (*venture, &self.rules.campaigns[venture.campaign]);
        self.emit(|_| Event::CameHome { turn });
        self.rest_party()?;
        self.run_on(&campaign.on_return, &[Holder::Party], &mut self.rules_frame())?;
        self.put_deck_away()?;
        if campaign.retire_after.is_some_and(|limit| outings >= limit) {
            self.retire();
        }
        Ok(())
    }

    pub(crate) fn end_campaign(&mut self, outcome: Outcome) {
        self.state.outcome = Some(outcome);
        self.emit(|_| Event::CampaignEnded { outcome });
    }
}
