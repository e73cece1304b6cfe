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
    is_learning: AtomicBool,
    /// In millionths of the learning under way.
    learned: AtomicU64,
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

    /// While a bot is learning, how far it has come, from 0 to 1.
    pub fn learning(&self) -> Option<f64> {
        self.0
            .is_learning
            .load(Relaxed)
            .then(|| (self.0.learned.load(Relaxed) as f64 / 1e6).min(1.0))
    }

    /// Stops the work soon. It returns what it has gathered, marked as partial.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    pub(crate) fn while_learning<T>(&self, learn: impl FnOnce() -> T) -> T {
        self.0.learned.store(0, Relaxed);
        self.0.is_learning.store(true, Relaxed);
        let learned = learn();
        self.0.is_learning.store(false, Relaxed);
        learned
    }

    pub(crate) fn learn(&self, share: f32) {
        self.0.learned.fetch_add((share * 1e6) as u64, Relaxed);
    }

    pub(crate) fn advance(&self) {
        self.0.played.fetch_add(1, Relaxed);
    }

    /// Expects the rest to go as the `share` of the work that is done has.
    pub(crate) fn extrapolate(&self, share: f64) {
        self.0.planned.store((self.played() as f64 / share) as u64, Relaxed);
    }

    /// Expects `runs` more, unless more than that are expected already.
    pub(crate) fn expect(&self, runs: u64) {
        self.0.planned.fetch_max(self.played().saturating_add(runs), Relaxed);
    }
}
