//! Actions: whom they reach, how they run, and the attacks and skills built from them.

mod attack;
mod cost;
pub(crate) mod def;
mod dice;
mod run;
mod sequence;
mod skill;
mod target;
mod working;

pub(crate) use sequence::Sequence;
pub use skill::SkillId;
pub(crate) use skill::Usage;
pub(crate) use target::Reach;
pub use working::{DamageStep, Reading, Throw, TriedChance};
