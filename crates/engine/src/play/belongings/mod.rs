//! What units and the party keep from one adventure to the next: items, growth, skills.

mod equipment;
mod growth;
mod items;

pub(crate) use equipment::{equip, outfit, put_on, unequip};
pub(crate) use growth::{grow, teach};
pub(crate) use items::{give, hand_back, sell, spend, stock, take};
