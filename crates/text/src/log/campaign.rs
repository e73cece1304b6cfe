//! The sentences of a guild and its parties.

use delvekit_engine::{Event, Outcome, UnitId};

use crate::{Narrator, Noun};

impl Narrator {
    pub(super) fn campaign_sentence(&self, event: &Event) -> Option<String> {
        let of_unit = |id, unit: &UnitId| self.say(id, &[("unit", &self.unit(*unit))]);
        Some(match event {
            Event::CampaignBegan { campaign } => {
                self.say("campaign-began", &[("campaign", &self.name(Noun::Campaign, campaign))])
            }
            Event::Recruited { creature } => self
                .say("creature-recruited", &[("creature", &self.name(Noun::Creature, creature))]),
            Event::Enlisted { unit } => of_unit("unit-enlisted", unit),
            Event::Benched { unit } => of_unit("unit-benched", unit),
            Event::CameHome { turn } => self.say("party-came-home", &[("turn", turn)]),
            Event::Retired => self.word("party-retired"),
            Event::CampaignEnded { outcome } => self.word(match outcome {
                Outcome::Victory => "campaign-won",
                Outcome::Defeat => "campaign-lost",
                _ => "campaign-ended",
            }),
            _ => return None,
        })
    }

    pub(super) fn is_hiring(&self, skill: &str) -> bool {
        let skills = &self.rules.skills;
        self.is_offer(skill) && skills.find(skill).is_some_and(|id| skills[id].recruit().is_some())
    }

    /// Whether `skill` is one of a campaign's offers.
    pub(crate) fn is_offer(&self, skill: &str) -> bool {
        let is_offered = |id| self.rules.campaigns.iter().any(|(_, it)| it.offers.contains(&id));
        self.rules.skills.find(skill).is_some_and(is_offered)
    }
}
