//! A whole position, in a form to store. `take` and `restore` go through it, and each part has a
//! file with its stored form and the way there and back.

mod adventure;
mod battle;
mod belongings;
mod decision;
mod format;
mod ground;
mod guild;
mod modifiers;
mod piles;
mod restore;
mod take;
mod units;

pub use format::{Snapshot, SnapshotError};
