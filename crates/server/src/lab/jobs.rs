//! The lab's work, which goes on between requests.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock};

use delvekit_lab::Inquiry;
use delvekit_lab::finding::Finding;
use delvekit_lab::{LabError, Watch};

use crate::error::ApiError;
use crate::hash::random_id;
use crate::lock;

const MOST_KEPT: usize = 8;

/// The latest first. One runs at a time, since it takes the cores.
#[derive(Debug, Default)]
pub(super) struct Jobs(Mutex<VecDeque<Arc<Job>>>);

#[derive(Debug)]
pub(super) struct Job {
    pub(super) id: String,
    pub(super) watch: Watch,
    /// Empty while it runs.
    pub(super) result: OnceLock<Result<Answer, String>>,
}

impl Jobs {
    pub(super) fn start(
        &self,
        work: impl FnOnce(&Watch) -> Result<Answer, LabError> + Send + 'static,
    ) -> Result<String, ApiError> {
        let mut jobs = lock(&self.0);
        if jobs.front().is_some_and(|job| job.result.get().is_none()) {
            return Err(ApiError::busy());
        }
        let job =
            Arc::new(Job { id: random_id()?, watch: Watch::default(), result: OnceLock::new() });
        let running = Arc::clone(&job);
        let run = move || {
            // A job that never ended would keep every later one out.
            let result = catch_unwind(AssertUnwindSafe(|| {
                work(&running.watch).map_err(|it| it.to_string())
            }));
            running
                .result
                .get_or_init(|| result.unwrap_or(Err("a fault in delvekit itself".into())));
        };
        std::thread::Builder::new().spawn(run).map_err(ApiError::internal)?;
        jobs.push_front(Arc::clone(&job));
        jobs.truncate(MOST_KEPT);
        Ok(job.id.clone())
    }

    pub(super) fn latest(&self) -> Option<String> {
        lock(&self.0).front().map(|job| job.id.clone())
    }

    pub(super) fn find(&self, id: &str) -> Result<Arc<Job>, ApiError> {
        let found = lock(&self.0).iter().find(|job| job.id == id).cloned();
        found.ok_or_else(|| {
            ApiError::not_found("there is no such job; the last 8 are kept while the server runs")
        })
    }
}

impl Job {
    pub(super) fn answer(&self) -> Result<&Answer, ApiError> {
        let answer = self.result.get().and_then(|result| result.as_ref().ok());
        answer.ok_or_else(|| ApiError::not_found("the job has no result"))
    }
}

/// A finding, and the version of the pack that it is about.
#[derive(Debug)]
pub(super) struct Answer {
    pub(super) finding: Finding,
    pub(super) inquiry: Inquiry,
}
