//! Actions: how they are lowered to plans, and the attacks and skills built from them.

mod attack;
mod dice;
mod lower;
mod pick;
mod run;
mod sequence;
mod skill;
mod verb;
mod working;

pub(crate) use attack::{AttackPlan, foresee_damage};
pub(crate) use lower::Lowering;
pub(crate) use pick::{draw_among, pick_targets};
pub(crate) use run::{Plan, count_action, descend, run_on, run_on_target};
pub(crate) use sequence::{Sequence, as_sequence};
pub(crate) use skill::{declare, pay, run_skill, settle_up, use_as_ordered, use_in, use_skill};
pub(crate) use working::note;
pub use working::{DamageStep, TriedChance};
