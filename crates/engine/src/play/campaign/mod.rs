//! The frame around adventures: a guild, its recruits and its offers.

mod guild;
mod party;

pub(crate) use guild::{
    advance_campaign, begin_campaign, come_home, embark, end_campaign, note_offer_taken,
};
pub(crate) use party::{bench, enlist, recruit};
