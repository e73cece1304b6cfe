//! Why a question has no answer.

use delvekit_engine::Refusal;
use delvekit_pack::Diagnostics;

/// Why a question has no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LabError {
    /// The start cannot be played.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The pack does not load with a value that was to be tried.
    #[error(transparent)]
    Pack(#[from] Diagnostics),
    /// The question is badly put, or passes a limit.
    #[error("{0}")]
    Invalid(String),
    /// A pack fault cut short a run whose answer has no place to count it.
    #[error("with {case}, the run with seed {seed} ends in a fault: {cause}")]
    #[non_exhaustive]
    Faulted { case: String, seed: String, cause: String },
    /// The system would not start the threads.
    #[error("cannot start threads: {0}")]
    Threads(std::io::Error),
}

impl LabError {
    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid(message.into())
    }
}
