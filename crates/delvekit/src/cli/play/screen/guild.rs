//! The guild: its pools, its party and those who wait.

use delvekit::engine::Side;
use delvekit::engine::view::{CampaignView, View};
use delvekit::text::{Noun, say};

use super::roster::{self, pool_text};
use crate::cli::layout::*;
use crate::cli::play::words::Words;

pub(super) fn guild(words: Words, view: &View, campaign: &CampaignView) -> Vec<String> {
    let name = words.name(Noun::Campaign, &campaign.campaign);
    let stakes = words.summarise_campaign(&campaign.campaign).unwrap_or_default();
    let members =
        say!(words, "party-members", members = view.units.len(), size = campaign.party_size);
    let party = format!("{members}   {}", outings(words, campaign));
    [
        vec![heading(&say!(words, "guild-title", campaign = name, turn = campaign.turn))],
        pools(words, campaign),
        stakes.iter().flat_map(|line| paragraph(" ", DIM, line)).collect(),
        vec![String::new()],
        paragraph(" ", BOLD, &party),
        roster::side(words, view, Side::Left),
        roster::party(words, view),
        waiting(words, campaign),
    ]
    .concat()
}

pub(super) fn pools(words: Words, campaign: &CampaignView) -> Vec<String> {
    let pools =
        campaign.pools.iter().map(|it| paint(NOTICE, pool_text(words, Noun::GuildPool, it)));
    flow(pools, "   ", room_after(" ")).iter().map(|line| format!(" {line}")).collect()
}

/// How often the party has set out, and when it retires.
pub(super) fn outings(words: Words, campaign: &CampaignView) -> String {
    let outings = campaign.outings;
    match campaign.retire_after.map(|limit| limit.saturating_sub(outings)) {
        None => say!(words, "outings", outings = outings),
        Some(0) => say!(words, "outings-done", outings = outings),
        Some(left) => say!(words, "outings-left", outings = outings, left = left),
    }
}

fn waiting(words: Words, campaign: &CampaignView) -> Vec<String> {
    if campaign.recruits.is_empty() {
        return Vec::new();
    }
    let names = campaign.recruits.iter().map(|creature| words.name(Noun::Creature, creature));
    paragraph(&format!(" {}  ", paint(BOLD, say!(words, "waiting"))), PLAIN, &words.list(names))
}
