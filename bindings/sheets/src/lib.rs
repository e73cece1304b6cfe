//! Turns a pack's files into text and cells, which a module with no readers can load.
//!
//! It speaks as the protocol does but does not link it, which would be built a second time.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char};

use base64::prelude::{BASE64_STANDARD, Engine};
use delvekit_pack::{Diagnostics, ReadFiles};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// The part of a `pack` request that has the files.
#[derive(Deserialize)]
struct Request {
    files: Files,
    #[serde(default)]
    parents: BTreeMap<String, Files>,
}

type Files = BTreeMap<String, Contents>;

#[derive(Deserialize)]
#[serde(untagged)]
enum Contents {
    Text(String),
    Bytes {
        #[serde(rename = "base64", deserialize_with = "from_base64")]
        bytes: Vec<u8>,
    },
}

/// Written straight to text, since a `serde_json::Value` would link every serialiser twice.
#[derive(Serialize)]
#[serde(tag = "response", rename_all = "snake_case")]
enum Response {
    Read { read: Box<ReadFiles> },
    Error { error: Failure },
}

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
enum Failure {
    InvalidRequest { message: String },
    PackInvalid { message: String, diagnostics: Diagnostics },
}

/// Answers a `pack` request that has `files` with what its `read` takes, or else an `error`. Give
/// the answer to `delvekit_free`.
///
/// # Safety
///
/// `request` ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvekit_read(request: *const c_char) -> *mut c_char {
    // SAFETY: the caller vouches for it.
    let answer = match read(unsafe { CStr::from_ptr(request) }.to_bytes()) {
        Ok(read) => Response::Read { read: read.into() },
        Err(error) => Response::Error { error },
    };
    delvekit_strings::hand_over(serde_json::to_string(&answer).unwrap_or_default())
}

fn read(request: &[u8]) -> Result<ReadFiles, Failure> {
    let Request { files, parents } = serde_json::from_slice(request)
        .map_err(|cause| Failure::InvalidRequest { message: cause.to_string() })?;
    let parents = parents.into_iter().map(|(name, files)| (name, as_bytes(files)));
    ReadFiles::of(as_bytes(files), parents)
        .map_err(|faults| Failure::PackInvalid { message: faults.to_string(), diagnostics: faults })
}

fn as_bytes(files: Files) -> Vec<(String, Vec<u8>)> {
    let file = |(name, contents)| match contents {
        Contents::Text(text) => (name, text.into_bytes()),
        Contents::Bytes { bytes } => (name, bytes),
    };
    files.into_iter().map(file).collect()
}

fn from_base64<'de, D: Deserializer<'de>>(text: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD.decode(String::deserialize(text)?).map_err(D::Error::custom)
}
