//! What a simulated run has cost. None of it is saved or shown.

use crate::base::Fixed;

/// What a run has come to so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Toll {
    /// By the members of the party.
    pub life_lost: Fixed,
    /// A bit for each member that has fallen, by its place.
    pub fallen: u64,
    /// A bit for each measure that has held. It is absent where nobody watches for them.
    pub(crate) held: Option<u64>,
}
