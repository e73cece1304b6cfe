//! Reading and writing JSON as other programs have it.

use serde::Serialize;
use serde_json::Value;

use crate::{Error, ErrorCode};

/// Past this, a double no longer holds every whole number.
const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;

/// Parses a document, which Windows tools may have begun with a byte order mark.
pub(crate) fn parse(bytes: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

/// Why a document is not JSON.
pub(crate) fn flaw(cause: &serde_json::Error) -> String {
    let what = if cause.is_eof() { "it ends early" } else { "it goes wrong" };
    format!("{what} at line {}, column {}", cause.line(), cause.column())
}

/// Turns `3.0` into `3` throughout, since Godot writes every number with a fraction.
pub(crate) fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        Value::Number(number) if number.is_f64() => {
            let is_whole = |float: &f64| float.fract() == 0.0 && float.abs() <= LARGEST_EXACT;
            if let Some(whole) = number.as_f64().filter(is_whole) {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// One line of JSON.
pub(crate) fn write(value: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(value).map_err(|cause| Error::new(ErrorCode::Internal, cause.to_string()))
}
