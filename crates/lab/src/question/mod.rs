//! The questions that take more than one experiment.

mod bisection;
mod cards;
mod compare;
mod difficulty;
mod span;
mod sweep;
mod tune;
mod worth;

use delvekit_pack::Override;

pub use difficulty::Scope;
pub use span::Span;
pub use tune::Target;

use crate::LabError;
use crate::finding::Summary;

fn change(path: &str, value: &str) -> Result<Override, LabError> {
    format!("{path}={value}").parse().map_err(|_| {
        LabError::invalid(format!("`{path}` is not a path like `creature.ghoul.stats.max_life`"))
    })
}

/// A search or a ranking would take a fault for an effect of what it changed.
fn require_no_fault(summary: &Summary, case: impl FnOnce() -> String) -> Result<(), LabError> {
    let Some(run) = summary.first_fault.clone() else { return Ok(()) };
    Err(LabError::Faulted { case: case(), seed: run.seed, cause: run.cause })
}
