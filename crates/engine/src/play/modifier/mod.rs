//! Modifiers: how strong they come, how they stack, what they hear and how they end.

mod adjust;
mod apply;
mod clock;
mod dispel;
mod dose;
mod earshot;
mod interference;
mod occasion;
mod reaction;
mod remove;
mod stacking;
mod trigger;

pub(crate) use adjust::adjust;
pub(crate) use apply::{apply, duplicate, grant, grant_from_tile, imprint, lend, resume};
pub(crate) use clock::{count_down, count_down_adventure};
pub(crate) use dispel::dispel;
pub(crate) use interference::{Pending, amend, before, cancel, divert, redirect};
pub(crate) use occasion::Occasion;
pub(crate) use reaction::Reactions;
pub(crate) use remove::{Batch, detach, end_together, end_where};
pub(crate) use stacking::{settle, settle_whole};
pub(crate) use trigger::{ModifierPlan, announce, fire, is_awaited, run_turn_hooks};
