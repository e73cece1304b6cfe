//! The lab's work, which goes on between requests.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use delvekit_lab::Inquiry;
use delvekit_lab::finding::Finding;
use delvekit_lab::{LabError, Watch};
use delvekit_text::Language;

use crate::error::ApiError;
use crate::hash::random_id;
use crate::lock;

const MOST_KEPT: usize = 8;
/// A tab that is out of sight may look only once a minute.
const LONGEST_UNWATCHED: Duration = Duration::from_secs(90);

/// Each list has the latest first.
#[derive(Debug, Default)]
pub(super) struct Jobs {
    /// The Lab page's. One runs at a time, since it takes the cores.
    main: Mutex<VecDeque<Arc<Job>>>,
    /// The editor's, which run beside those and each other for as long as they are looked at.
    aside: Mutex<VecDeque<Arc<Job>>>,
}

#[derive(Debug)]
pub(super) struct Job {
    pub(super) id: String,
    pub(super) watch: Watch,
    /// Empty while it runs.
    pub(super) result: OnceLock<Result<Answer, String>>,
    found_at: Mutex<Instant>,
}

impl Jobs {
    pub(super) fn start(
        &self,
        is_aside: bool,
        language: Language,
        work: impl FnOnce(&Watch) -> Result<Answer, LabError> + Send + 'static,
    ) -> Result<String, ApiError> {
        let mut jobs = lock(if is_aside { &self.aside } else { &self.main });
        if !is_aside && jobs.front().is_some_and(|job| job.goes_on()) {
            return Err(ApiError::busy());
        }
        let job = Arc::new(Job {
            id: random_id()?,
            watch: Watch::default(),
            result: OnceLock::new(),
            found_at: Instant::now().into(),
        });
        let running = Arc::clone(&job);
        let run = move || {
            // A job that never ended would keep every later one out.
            let result = catch_unwind(AssertUnwindSafe(|| {
                work(&running.watch).map_err(|error| match error {
                    LabError::Pack(faults) => faults.in_language(language).to_string(),
                    other => other.to_string(),
                })
            }));
            running
                .result
                .get_or_init(|| result.unwrap_or(Err("a fault in delvekit itself".into())));
        };
        std::thread::Builder::new().spawn(run).map_err(ApiError::internal)?;
        jobs.push_front(Arc::clone(&job));
        if jobs.len() > MOST_KEPT {
            let oldest_ended = jobs.iter().rposition(|job| !job.goes_on());
            jobs.remove(oldest_ended.unwrap_or(MOST_KEPT)).inspect(|job| job.watch.cancel());
        }
        if is_aside {
            tokio::spawn(Arc::clone(&job).stop_once_unwatched());
        }
        Ok(job.id.clone())
    }

    pub(super) fn latest(&self) -> Option<String> {
        lock(&self.main).front().map(|job| job.id.clone())
    }

    pub(super) fn find(&self, id: &str) -> Result<Arc<Job>, ApiError> {
        let among =
            |jobs: &Mutex<VecDeque<Arc<Job>>>| lock(jobs).iter().find(|job| job.id == id).cloned();
        let found = among(&self.main).or_else(|| among(&self.aside));
        found.inspect(|job| *lock(&job.found_at) = Instant::now()).ok_or_else(|| {
            ApiError::not_found("there is no such job; the last 8 are kept while the server runs")
        })
    }
}

impl Job {
    fn goes_on(&self) -> bool {
        self.result.get().is_none() && !self.watch.is_cancelled()
    }

    /// A page that is closed cannot say so.
    async fn stop_once_unwatched(self: Arc<Self>) {
        while self.goes_on() && lock(&self.found_at).elapsed() < LONGEST_UNWATCHED {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        self.watch.cancel();
    }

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
