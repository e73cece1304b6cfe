//! `[campaign]` and its offers.

use std::num::NonZeroU32;

use delvekit_engine::SkillId;
use delvekit_engine::def::*;

use super::adventure::dungeon_context;
use super::{Fields, skill};

pub(super) fn campaign(fields: &mut Fields, id: CampaignId) -> Campaign {
    let room = fields.reader.room_on_a_side() as i64;
    let party_size =
        fields.required_with("party_size", "how many members a party sets out with", |it, node| {
            it.whole(node, 1, room)
        });
    let key = fields.reader.defs.campaigns.key(id);
    let offers = fields.required_with("offers", "the recruits, upgrades and quests", |it, node| {
        it.choices(node, &key, "offer", offer)
    });
    let win = fields.optional("win", "the condition that wins it");
    let lose = fields.optional("lose", "the condition that loses it");
    let buys_at = fields.buys_at();
    *fields.context() = dungeon_context();
    Campaign {
        party_size: party_size.unwrap_or(1),
        retire_after: fields
            .optional("retire_after", "how many adventures a party has before it retires")
            .map(NonZeroU32::get),
        offers: offers.unwrap_or_default(),
        buys_at,
        on_start: fields.or_default("on_start", "the actions that run as it begins"),
        on_return: fields.or_default("on_return", "the actions that run as the party comes home"),
        win,
        lose,
    }
}

fn offer(fields: &mut Fields, id: SkillId) -> Skill {
    let per_campaign = fields
        .optional("limit", "how often it can be taken in the whole campaign")
        .map(NonZeroU32::get);
    Skill { per_campaign, ..skill::option(fields, id) }
}
