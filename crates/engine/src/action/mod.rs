//! Actions: whom they reach, how they run, and the attacks and skills built from them.

mod attack;
mod cost;
pub(crate) mod def;
mod dice;
mod run;
mod skill;
mod target;

pub use attack::{DamageStep, Reading};
pub use skill::SkillId;
pub(crate) use skill::Usage;
pub(crate) use target::Reach;
