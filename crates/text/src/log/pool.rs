//! Pool changes. The engine reports every one, and most are not news.

use delvekit_engine::{Cause, Fixed, PoolReason, Whom};

use super::needs_naming;
use crate::{Narrator, Noun};

impl Narrator {
    pub(super) fn pool_changed(
        &self,
        whom: Whom,
        pool: &str,
        [from, to]: [Fixed; 2],
        reason: PoolReason,
        cause: &Cause,
    ) -> Option<String> {
        let id = match (reason, to > from, needs_naming(cause)) {
            // A blow and a heal have had their lines, and the others come every turn.
            (
                PoolReason::Damage | PoolReason::Heal | PoolReason::Cost | PoolReason::PerTurn,
                ..,
            ) => {
                return None;
            }
            (PoolReason::Absorption, ..) => "pool-absorbed",
            (_, true, false) => "pool-gained",
            (_, true, true) => "pool-gained-from",
            (_, false, false) => "pool-lost",
            (_, false, true) => "pool-lost-to",
        };
        Some(say!(
            self,
            id,
            whom = self.whom(whom, 1),
            pool = self.name(Noun::pool_of(whom), pool),
            amount = gap(from, to),
            cause = self.cause(cause),
        ))
    }
}

/// The distance between two numbers, as `Fixed` would print it.
pub(super) fn gap(from: Fixed, to: Fixed) -> String {
    let millionths = from.millionths().abs_diff(to.millionths());
    let digits = format!("{}.{:06}", millionths / 1_000_000, millionths % 1_000_000);
    digits.trim_end_matches('0').trim_end_matches('.').into()
}
