//! The lab, played on other threads while Python's own waits for Ctrl-C.

use std::thread;
use std::time::Duration;

use delvekit_lab::report::{self, Kind};
use delvekit_lab::{LabError, Study, Watch};
use delvekit_protocol::read;
use delvekit_text::Narrator;
use pyo3::prelude::*;

use crate::{Failure, Pack, faulty, invalid};

/// How long Ctrl-C may go unnoticed.
const PATIENCE: Duration = Duration::from_millis(50);

fn failed(error: LabError) -> PyErr {
    match error {
        LabError::Pack(diagnostics) => faulty(diagnostics),
        LabError::Invalid(message) => invalid(message),
        other => {
            let error = serde_json::json!({ "code": "refused", "message": other.to_string() });
            Failure::new_err(error.to_string())
        }
    }
}

#[pyclass(frozen, module = "delvekit._native")]
pub(crate) struct Inquiry {
    inquiry: delvekit_lab::Inquiry,
    watch: Watch,
}

impl Inquiry {
    fn interruptibly<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce() -> Result<T, LabError> + Send,
    ) -> PyResult<T> {
        let waiting = thread::current();
        thread::scope(|scope| {
            let (done, result) = std::sync::mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || {
                done.send(work()).ok();
                waiting.unpark();
            })?;
            loop {
                py.detach(|| thread::park_timeout(PATIENCE));
                py.check_signals().inspect_err(|_| self.watch.cancel())?;
                match result.try_recv() {
                    Err(std::sync::mpsc::TryRecvError::Empty) => {}
                    // If the work panicked, leaving the scope raises that.
                    result => return result.map_err(invalid)?.map_err(failed),
                }
            }
        })
    }

    fn found(&self, finding: delvekit_lab::finding::Finding) -> Finding {
        Finding { finding, pack: self.inquiry.pack().clone() }
    }
}

#[pymethods]
impl Inquiry {
    #[new]
    fn new(py: Python, pack: &Pack, study: &str, threads: usize) -> PyResult<Self> {
        let study = serde_json::from_str(study).map_err(invalid)?;
        let (study, watch) = (read::<Study>(&study).map_err(invalid)?, Watch::default());
        let inquiry = py.detach(|| study.of(&pack.pack, threads, &watch)).map_err(failed)?;
        Ok(Self { inquiry, watch })
    }

    fn answer(&self, py: Python) -> PyResult<Finding> {
        self.interruptibly(py, || self.inquiry.answer()).map(|it| self.found(it))
    }

    fn points(&self, py: Python) -> PyResult<usize> {
        py.detach(|| self.inquiry.points()).map_err(failed)
    }

    fn shard(&self, py: Python, point: usize, slice: &str) -> PyResult<String> {
        let shard = self.interruptibly(py, || self.inquiry.shard(point, slice.parse()?))?;
        serde_json::to_string(&shard).map_err(invalid)
    }

    fn merge(&self, py: Python, points: Vec<Vec<String>>) -> PyResult<Finding> {
        py.detach(|| {
            let read =
                |shards: &Vec<String>| shards.iter().map(|it| serde_json::from_str(it)).collect();
            let points = points.iter().map(read).collect::<Result<_, _>>().map_err(invalid)?;
            self.inquiry.merge(points).map(|it| self.found(it)).map_err(failed)
        })
    }
}

#[pyclass(frozen, module = "delvekit._native")]
pub(crate) struct Finding {
    finding: delvekit_lab::finding::Finding,
    pack: delvekit_pack::Pack,
}

#[pymethods]
impl Finding {
    fn report(&self, kind: &str, language: &str) -> PyResult<String> {
        let narrator = Narrator::new(self.pack.rules().clone(), language.parse().map_err(invalid)?);
        Ok(match kind {
            "text" => report::text(&self.finding, &narrator),
            _ => kind.parse::<Kind>().map_err(invalid)?.write(&self.finding, &narrator),
        })
    }
}
