//! A queue for slow work, so that it never delays a roll or a command.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::error::ApiError;

const MOST_WORKERS: usize = 4;
const MOST_WAITING: usize = 16;

/// A few workers and a short line. Clones share both.
#[derive(Clone, Debug)]
pub(crate) struct Heavy {
    workers: Arc<Semaphore>,
    places: Arc<Semaphore>,
}

/// The right to have one job run.
#[derive(Debug)]
pub(crate) struct Place {
    workers: Arc<Semaphore>,
    held: OwnedSemaphorePermit,
}

impl Default for Heavy {
    /// Leaves half of the cores to everything else.
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::new((cores / 2).clamp(1, MOST_WORKERS), MOST_WAITING)
    }
}

impl Heavy {
    pub(crate) fn new(workers: usize, waiting: usize) -> Self {
        let permits = |count| Arc::new(Semaphore::new(count));
        Self { workers: permits(workers), places: permits(workers + waiting) }
    }

    /// Runs `job` in its turn, or refuses as `busy` if the line is full.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        self.reserve()?.run(job).await
    }

    /// Joins the line ahead of reading a large body, so that few are in memory at once.
    pub(crate) fn reserve(&self) -> Result<Place, ApiError> {
        let held = self.places.clone().try_acquire_owned().map_err(|_| ApiError::busy())?;
        Ok(Place { workers: self.workers.clone(), held })
    }
}

impl Place {
    pub(crate) async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let worker = self.workers.acquire_owned().await.map_err(ApiError::internal)?;
        // The job holds the permits, since it runs on even if its client hangs up.
        let permits = (worker, self.held);
        blocking(move || {
            let _permits = permits;
            job()
        })
        .await
    }
}

/// Runs a short job that waits on a lock or the disk. It does not join the line.
pub(crate) async fn blocking<T: Send + 'static>(
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, ApiError> {
    tokio::task::spawn_blocking(job).await.map_err(ApiError::internal)
}

#[cfg(test)]
mod tests {
    use axum::response::IntoResponse;
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_job_keeps_its_place_after_its_client_hangs_up() {
        let heavy = Heavy::new(1, 1);
        let ((began, has_begun), (finish, may_finish)) = (oneshot::channel(), oneshot::channel());
        let job = || began.send(()).map(|()| may_finish.blocking_recv());
        let client = tokio::spawn(heavy.reserve().unwrap().run(job));
        has_begun.await.unwrap();
        client.abort();
        assert!(client.await.unwrap_err().is_cancelled());

        let second = heavy.reserve().unwrap();
        let third = heavy.run(|| ()).await.unwrap_err().into_response();
        assert_eq!(third.status(), 503);
        assert_eq!(third.headers()["retry-after"], "2");

        finish.send(()).unwrap();
        assert_eq!(second.run(|| 7).await.unwrap(), 7);
    }
}
