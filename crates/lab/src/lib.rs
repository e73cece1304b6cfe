//! Measuring a pack by playing it many times, on every core.
//!
//! ```
//! use delvekit_lab::Experiment;
//! use delvekit_pack::{Pack, PackSource};
//!
//! let pack = Pack::load(PackSource::bundled("guild")?)?;
//! let start = pack.rules().default_start().ok_or("nothing to play")?;
//! let summary = Experiment::new(pack.rules().clone(), start.clone()).runs(200).seed(1).run()?;
//! let [low, high] = summary.win_rate_ci95;
//! assert!(low <= summary.win_rate && summary.win_rate <= high);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod experiment;
pub mod finding;
mod interval;
pub mod report;
mod summary;
mod totals;
mod watch;

pub use experiment::{Experiment, LabError};
pub use summary::{FaultedRun, Summary};
pub use watch::Watch;
