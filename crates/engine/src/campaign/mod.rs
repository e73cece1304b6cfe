//! The frame around adventures: a guild, its recruits and its offers.

pub(crate) mod def;
mod guild;
mod party;

pub(crate) use guild::{Guild, Venture};
pub(crate) use party::MOST_RECRUITS;
