//! Modifiers: how strong they come, how they stack, what they hear and how they end.

mod apply;
mod clock;
pub(crate) mod def;
mod dispel;
mod instance;
mod interference;
mod remove;
mod resistance;
mod stacking;
mod trigger;

pub use clock::Lasts;
pub use instance::Role;
pub(crate) use instance::{Instance, InstanceId, MOST_MODIFIERS, Modifiers};
pub(crate) use interference::Pending;
pub use remove::Ending;
pub use resistance::{Band, BandCheck, ResistanceCheck};
pub(crate) use trigger::{Answering, Occasion};
