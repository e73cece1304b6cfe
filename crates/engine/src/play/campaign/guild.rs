//! The turn of a campaign: take offers, set out, come home.

use super::party::retire;
use crate::base::{Flow, Outcome};
use crate::def::{CampaignId, DungeonId, SkillId};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::play::{action, adventure};
use crate::state::{Decision, Holder, Venture};

pub(crate) fn begin_campaign(play: &mut Resolver, campaign: CampaignId) -> Flow {
    play.state.guild.venture = Some(Venture { campaign, turn: 0, outings: 0, bound_for: None });
    play.emit(|world| Event::CampaignBegan { campaign: world.rules.campaigns.key(campaign) });
    action::run_on(
        play,
        &play.plans.on_founding[campaign],
        &[Holder::Party],
        &mut play.rules_frame(),
    )
}

/// Ends the campaign or sets out, if it is time to. Otherwise it must wait.
pub(crate) fn advance_campaign(play: &mut Resolver) -> Flow<Option<Decision>> {
    let Some((venture, _)) = play.seen().at_guild() else { return Ok(Some(Decision::None)) };
    let (campaign, frame) = (&play.rules.campaigns[venture.campaign], play.rules_frame());
    if let Some(dungeon) = venture.bound_for {
        let outings = venture.outings.saturating_add(1);
        play.state.guild.venture = Some(Venture { bound_for: None, outings, ..venture });
        adventure::begin_adventure(play, dungeon, &[])?;
    } else if play.seen().meets(&campaign.win, &frame)? {
        end_campaign(play, Outcome::Victory);
    } else if play.seen().meets(&campaign.lose, &frame)? {
        end_campaign(play, Outcome::Defeat);
    } else {
        return Ok(Some(Decision::Guild));
    }
    Ok(None)
}

pub(crate) fn note_offer_taken(play: &mut Resolver, offer: SkillId) {
    if play.rules.skills[offer].per_campaign.is_some() {
        play.state.guild.note_taken(offer, 1);
    }
}

/// The `embark` action. It takes a full party that is at home.
pub(crate) fn embark(play: &mut Resolver, dungeon: DungeonId) -> bool {
    let members = play.state.units.members().len();
    let ready = play.seen().at_guild().filter(|(_, campaign)| members >= campaign.party_size);
    let Some((venture, _)) = ready else { return false };
    play.state.guild.venture = Some(Venture { bound_for: Some(dungeon), ..venture });
    true
}

pub(crate) fn come_home(play: &mut Resolver) -> Flow {
    let Some(venture) = &mut play.state.guild.venture else { return Ok(()) };
    venture.turn = venture.turn.saturating_add(1);
    let Venture { campaign, turn, outings, .. } = *venture;
    play.emit(|_| Event::CameHome { turn });
    adventure::rest_party(play)?;
    action::run_on(
        play,
        &play.plans.on_return[campaign],
        &[Holder::Party],
        &mut play.rules_frame(),
    )?;
    adventure::put_deck_away(play)?;
    if play.rules.campaigns[campaign].retire_after.is_some_and(|limit| outings >= limit) {
        retire(play);
    }
    Ok(())
}

pub(crate) fn end_campaign(play: &mut Resolver, outcome: Outcome) {
    play.state.outcome = Some(outcome);
    play.emit(|_| Event::CampaignEnded { outcome });
}
