//! A whole position, in a form to store.

mod belongings;
mod decision;
mod format;
mod ground;
mod guild;
mod piles;
mod restore;
mod take;
mod units;

pub use format::{Snapshot, SnapshotError};
