//! A whole position, in a form to store.

mod belongings;
mod decision;
mod format;
mod guild;
mod piles;
mod restore;
mod take;

pub use format::{Snapshot, SnapshotError};
