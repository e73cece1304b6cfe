//! What the Python package is written on. Anything with a shape crosses as JSON.

#![forbid(unsafe_code)]

mod lab;

use std::collections::BTreeMap;
use std::path::PathBuf;

use delvekit_pack::{Diagnostics, Override, PackSource};
use delvekit_protocol::{Contents, Error};
use delvekit_text::Language;
use pyo3::exceptions::{PyException, PyOSError, PyValueError};
use pyo3::prelude::*;
use serde_json::json;

pyo3::create_exception!(
    delvekit._native,
    Failure,
    PyException,
    "It holds the protocol's `error`, as JSON."
);

fn faulty(diagnostics: Diagnostics) -> PyErr {
    Failure::new_err(json!(Error::from(diagnostics)).to_string())
}

fn invalid(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

#[pyclass(frozen, module = "delvekit._native")]
struct Pack {
    pack: delvekit_pack::Pack,
    /// That of its faults and warnings.
    language: Language,
}

impl Pack {
    fn load(
        py: Python,
        language: &str,
        source: impl FnOnce() -> Result<PackSource, Diagnostics> + Send,
    ) -> PyResult<Self> {
        let language = language.parse().map_err(invalid)?;
        Self::of(py.detach(|| delvekit_pack::Pack::load(source()?)), language)
    }

    fn of(loaded: Result<delvekit_pack::Pack, Diagnostics>, language: Language) -> PyResult<Self> {
        loaded.map(|pack| Self { pack, language }).map_err(|it| faulty(it.in_language(language)))
    }
}

#[pymethods]
impl Pack {
    #[staticmethod]
    fn open(py: Python, path_or_id: &str, allowed: Vec<PathBuf>, language: &str) -> PyResult<Self> {
        Self::load(py, language, || PackSource::open_allowing(path_or_id, &allowed))
    }

    #[staticmethod]
    fn from_files(py: Python, files: BTreeMap<String, Vec<u8>>, language: &str) -> PyResult<Self> {
        Self::load(py, language, || PackSource::from_files(files))
    }

    #[staticmethod]
    fn from_bundle(py: Python, bundle: &[u8], language: &str) -> PyResult<Self> {
        Self::load(py, language, || PackSource::from_bundle(bundle))
    }

    #[staticmethod]
    fn from_source(py: Python, source: &str, language: &str) -> PyResult<Self> {
        let source = serde_json::from_str(source).map_err(invalid)?;
        Self::load(py, language, || Ok(source))
    }

    fn source(&self) -> String {
        json!(self.pack.source()).to_string()
    }

    fn language(&self) -> &str {
        self.language.code()
    }

    fn changed(&self, py: Python, changes: Vec<String>) -> PyResult<Self> {
        let changes: Result<Vec<Override>, _> = changes.iter().map(|it| it.parse()).collect();
        let changes = changes.map_err(invalid)?;
        Self::of(py.detach(|| self.pack.with(changes)), self.language)
    }

    fn contents(&self) -> String {
        json!(Contents::of(&self.pack, Default::default())).to_string()
    }

    fn warnings(&self, py: Python) -> String {
        let warnings = py.detach(|| self.pack.warnings());
        json!(Vec::from_iter(warnings.iter().map(|it| it.in_language(self.language)))).to_string()
    }
}

#[pyclass(module = "delvekit._native")]
struct Endpoint(delvekit_protocol::Endpoint);

#[pymethods]
impl Endpoint {
    #[new]
    fn new(pack: Option<&Pack>) -> PyResult<Self> {
        let mut endpoint =
            delvekit_native::endpoint().map_err(|cause| PyOSError::new_err(cause.to_string()))?;
        pack.into_iter().for_each(|pack| endpoint.set_pack(pack.pack.clone()));
        Ok(Self(endpoint))
    }

    fn request(&mut self, py: Python, request: &str) -> String {
        py.detach(|| self.0.handle_json(request))
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::lab::{Finding, Inquiry};
    #[pymodule_export]
    use super::{Endpoint, Failure, Pack};
}
