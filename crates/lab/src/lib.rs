//! Measuring a pack by playing it many times, on every core.
//!
//! ```
//! use delvekit_bot::BotKind;
//! use delvekit_lab::Experiment;
//! use delvekit_lab::finding::Verdict;
//! use delvekit_pack::{Pack, PackSource};
//!
//! let pack = Pack::load(PackSource::bundled("guild")?)?;
//! let start = pack.rules().default_start().ok_or("nothing to play")?;
//! let experiment = Experiment::new(&pack, start.clone()).bot(BotKind::Rules).runs(200).seed(1);
//! assert!(experiment.run()?.win_rate > 0.8);
//!
//! let frail = pack.with(["creature.warden.stats.max_life=1".parse()?])?;
//! assert_eq!(experiment.compare(&frail)?.differences[0].verdict, Verdict::Lower);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Experiment`] is asked a question, and gives a [`finding`] that [`report`] can write out.

mod choices;
mod error;
mod expectation;
mod experiment;
pub mod finding;
mod learning;
mod naming;
mod party;
mod play;
mod question;
pub mod report;
mod shard;
mod study;
mod tally;
mod watch;

pub use choices::{Choices, Subject};
pub use error::LabError;
pub use expectation::Expectation;
pub use experiment::Experiment;
pub use learning::Cache;
pub use party::party;
pub use question::{Scope, Span, Target};
pub use shard::{Shard, Slice};
pub use study::{Inquiry, Study};
pub use watch::Watch;

/// Reads a number, or a percentage such as `55%` as the share that it is.
pub fn share(text: &str) -> Option<f64> {
    let text = text.trim();
    // Moving the point, unlike dividing, gives the same number as writing the share out.
    let written = text.strip_suffix('%').map_or(text.to_owned(), |it| format!("{}e-2", it.trim()));
    written.parse().ok().filter(|number: &f64| number.is_finite())
}
