//! Turns a pack's files into its source, which a module with no readers can load.
//!
//! It speaks as the protocol does but does not link it, which would be built a second time.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char};

use base64::prelude::{BASE64_STANDARD, Engine};
use delvekit_pack::PackSource;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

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

/// Answers a `pack` request that has `files` with a `source` response, or else an `error`. Give
/// the answer to `delvekit_free`.
///
/// # Safety
///
/// `request` ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvekit_read(request: *const c_char) -> *mut c_char {
    // SAFETY: the caller vouches for it.
    let answer = match read(unsafe { CStr::from_ptr(request) }.to_bytes()) {
        Ok(source) => json!({ "response": "source", "source": source }),
        Err(error) => json!({ "response": "error", "error": error }),
    };
    delvekit_strings::hand_over(answer.to_string())
}

fn read(request: &[u8]) -> Result<PackSource, Value> {
    let Request { files, parents } = serde_json::from_slice(request)
        .map_err(|cause| json!({ "code": "invalid_request", "message": cause.to_string() }))?;
    let parents = parents.into_iter().map(|(name, files)| (name, as_bytes(files)));
    PackSource::from_files_extending(as_bytes(files), parents).map_err(
        |faults| json!({ "code": "pack_invalid", "message": faults.to_string(), "diagnostics": faults }),
    )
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
