//! What changes during a game. Each part is a type that keeps its own invariants.

mod adventure;
mod battle;
mod belongings;
mod decision;
mod deck;
mod guild;
mod holder;
mod intents;
mod meters;
mod modifiers;
mod sheets;
mod squad;
mod toll;
mod unit;
mod units;
mod usage;
mod whole;

pub(crate) use adventure::{Adventure, Record, Stage};
pub use battle::Tally;
pub(crate) use battle::{Battle, MOST_ROUNDS};
pub(crate) use belongings::{Holding, OwnBase};
pub(crate) use decision::Control;
pub use decision::Decision;
pub(crate) use deck::{Card, CardId, CardPlace};
pub(crate) use guild::Venture;
pub(crate) use holder::{Holder, Holders, Subject};
pub(crate) use intents::Intent;
pub(crate) use meters::Meter;
pub(crate) use modifiers::{Instance, InstanceId, Interest, MOST_MODIFIERS};
pub(crate) use sheets::{SheetAt, Sheets};
pub(crate) use squad::Squad;
pub use toll::Toll;
pub(crate) use unit::{Arrival, Posture, Unit, UnitRef};
pub(crate) use usage::Usage;
pub(crate) use whole::State;
