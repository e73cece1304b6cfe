//! Following and stopping work from another thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A handle on the work of an [`Experiment`](crate::Experiment). Its clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Watch(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    played: AtomicU64,
    planned: AtomicU64,
    cancelled: AtomicBool,
}

impl Watch {
    /// The runs played so far.
    pub fn played(&self) -> u64 {
        self.0.played.load(Relaxed)
    }

    /// The runs that the work is expected to take. It may change as the work goes on.
    pub fn planned(&self) -> u64 {
        self.0.planned.load(Relaxed).max(self.played())
    }

    /// Stops the work soon. It returns what it has gathered, marked as partial.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    pub(crate) fn advance(&self) {
        self.0.played.fetch_add(1, Relaxed);
    }

    /// Expects `runs` more, unless more than that are expected already.
    pub(crate) fn expect(&self, runs: u64) {
        self.0.planned.fetch_max(self.played().saturating_add(runs), Relaxed);
    }
}
