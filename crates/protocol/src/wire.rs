//! Requests and responses as lines of JSON.

use serde::Serialize;
use serde_json::{Value, json};

use crate::{Error, ErrorCode, Request, Response, Save, Session, json};

#[derive(Serialize)]
struct Envelope<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    #[serde(flatten)]
    body: T,
}

#[derive(Serialize)]
#[serde(tag = "response", rename = "error")]
struct Failed<'a> {
    error: &'a Error,
}

impl Session {
    /// A longer request is refused. It leaves room for the largest save.
    pub const MOST_REQUEST_BYTES: usize = Save::MOST_BYTES + (1 << 10);

    /// Answers one request in JSON, given as text or bytes, with one line of JSON. Whatever is
    /// wrong with the request, the answer is an error response and never a panic.
    pub fn handle_json(&mut self, request: impl AsRef<[u8]>) -> String {
        exchange(request.as_ref(), |request| self.handle(Request::read(request)?))
    }
}

/// Has `answer` take the request less its `id`, which goes on the response.
pub(crate) fn exchange<T: Serialize>(
    request: &[u8],
    answer: impl FnOnce(Value) -> Result<T, Error>,
) -> String {
    match parse(request) {
        Ok(mut request) => {
            let id = request.as_object_mut().and_then(|fields| fields.shift_remove("id"));
            write(id.as_ref(), answer(request).as_ref())
        }
        Err(error) => write::<T>(None, Err(&error)),
    }
}

impl Response {
    /// The response as one line of JSON.
    pub fn to_json(&self) -> String {
        write(None, Ok(self))
    }
}

fn parse(request: &[u8]) -> Result<Value, Error> {
    if request.len() > Session::MOST_REQUEST_BYTES {
        let message = format!("the request passes the limit of {} MiB", Save::MOST_BYTES >> 20);
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    let invalid = |message| Error::new(ErrorCode::InvalidJson, message);
    str::from_utf8(request).map_err(|cause| {
        invalid(format!("the request is not UTF-8 from byte {}", cause.valid_up_to()))
    })?;
    json::parse(request)
        .map_err(|cause| invalid(format!("the request is not JSON: {}", json::flaw(&cause))))
}

fn write<T: Serialize>(id: Option<&Value>, answer: Result<&T, &Error>) -> String {
    let written = match answer {
        Ok(body) => json::write(&Envelope { id, body }),
        Err(error) => json::write(&Envelope { id, body: Failed { error } }),
    };
    written.unwrap_or_else(|cause| {
        let error = json!({ "code": ErrorCode::Internal, "message": cause.to_string() });
        json!({ "id": id, "response": "error", "error": error }).to_string()
    })
}
