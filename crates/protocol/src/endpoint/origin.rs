//! Where the pack of a `pack` request comes from.

use std::collections::BTreeMap;
use std::path::PathBuf;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use delvekit_pack::PackSource;
use serde::Deserialize;

use super::invalid;
use crate::{Error, json, reading};

pub(crate) type Files = BTreeMap<String, FileContents>;

/// A file's text, or its bytes.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "a file is its text, or `{\"base64\": …}`")]
pub(crate) enum FileContents {
    Text(String),
    Bytes { base64: String },
}

pub(super) fn from_files(
    files: Files,
    parents: BTreeMap<String, Files>,
) -> Result<PackSource, Error> {
    let files = decoded(files)?;
    let parents = parents.into_iter().map(|(name, files)| Ok((name, decoded(files)?)));
    Ok(PackSource::from_files_extending(files, parents.collect::<Result<Vec<_>, Error>>()?)?)
}

pub(super) fn from_bundle(contents: FileContents) -> Result<PackSource, Error> {
    let bytes = contents.bytes("delvepack").map_err(|fault| fault.at("delvepack"))?;
    let parse = |body: &str| reading::read(&json::parse(body.as_bytes()).ok()?).ok();
    Ok(PackSource::from_bundle_with(&bytes, parse)?)
}

#[cfg(feature = "folders")]
pub(super) fn from_path(path: &str, allowed: &[PathBuf]) -> Result<PackSource, Error> {
    Ok(PackSource::open_allowing(path, allowed)?)
}

#[cfg(not(feature = "folders"))]
pub(super) fn from_path(_: &str, _: &[PathBuf]) -> Result<PackSource, Error> {
    Err(invalid("there is no file system here; send `files`").at("path"))
}

fn decoded(files: Files) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let decode = |(name, contents): (String, FileContents)| {
        contents.bytes(&name).map(|bytes| (name, bytes)).map_err(|fault| fault.at("files"))
    };
    files.into_iter().map(decode).collect()
}

impl FileContents {
    pub(super) fn bytes(self, name: &str) -> Result<Vec<u8>, Error> {
        match self {
            Self::Text(text) => Ok(text.into_bytes()),
            Self::Bytes { base64 } => {
                BASE64.decode(base64).map_err(|_| invalid(&format!("`{name}` is not base64")))
            }
        }
    }
}
