//! The rules that change a game, and the events that they report.

pub(crate) mod action;
pub(crate) mod adventure;
pub(crate) mod battle;
pub(crate) mod belongings;
pub(crate) mod campaign;
mod cause;
mod command;
mod event;
mod measure;
pub(crate) mod modifier;
mod opening;
pub(crate) mod piles;
mod plans;
mod pool;
mod question;
mod resolver;
mod rolled;
mod sheet;
mod trace;

pub(crate) use action::Lowering;
pub use action::{DamageStep, TriedChance};
pub(crate) use adventure::deal_secrets_afresh;
pub use cause::{Cause, PoolReason};
pub(crate) use command::{answer, obey, perform, play_on, play_out};
pub use event::Event;
pub(crate) use opening::{begin_game, open};
pub use piles::{CardName, PutReason};
pub(crate) use plans::Plans;

pub(crate) use resolver::Resolver;
pub(crate) use sheet::{Headroom, lay_out_sheets};
pub use trace::{Census, Deed, Impact, Post, Trace};
