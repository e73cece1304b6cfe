//! Playing ahead, for bots. All of it works on a [`Fork`], which holds a guess in place of each
//! secret, so nothing that a bot works out can owe anything to the truth.

mod falls;
mod fingerprint;
mod fork;
mod sign;
mod variety;

pub use falls::Unfolding;
pub use fork::{Attempt, Fork, Juncture};
pub use sign::{PoolRole, Sign};
