//! Reading the parts of a request, with refusals that say what is wrong.

use std::convert::Infallible;
use std::marker::PhantomData;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use delvekit_text::Language;
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::error::ApiError;

/// The limit of any body but a table or a save.
pub(crate) const MOST_BODY_BYTES: usize = 64 << 10;

/// A body that stalls for this long, on its way in or out, is given up.
pub(crate) const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// A browser that is cut off in mid-upload reports a lost connection instead of the refusal, so
/// an unwanted body is read, and dropped, for this long.
const LONGEST_DISCARD: Duration = Duration::from_secs(2);

/// The language of `?lang=`, or else English.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lang(pub(crate) Language);

impl<S: Sync> FromRequestParts<S> for Lang {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let mut query = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        match query.find(|(key, _)| key == "lang") {
            Some((_, code)) => code.parse().map(Self).map_err(ApiError::invalid),
            None => Ok(Self(Language::default())),
        }
    }
}

/// The parts of the path that a route leaves open, as the fields of a `T`.
#[derive(Debug)]
pub(crate) struct Segments<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Segments<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let Path(segments) =
            Path::from_request_parts(parts, state).await.map_err(ApiError::invalid)?;
        Ok(Self(segments))
    }
}

/// A body of JSON, within [`MOST_BODY_BYTES`].
#[derive(Debug)]
pub(crate) struct JsonBody<T>(pub(crate) T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let bytes = read_body(request.into_body(), MOST_BODY_BYTES).await?;
        serde_json::from_slice(&bytes).map(Self).map_err(|cause| {
            if cause.is_data() {
                return ApiError::invalid(cause);
            }
            let message = format!("the request is not JSON: {cause}");
            ApiError::new(StatusCode::BAD_REQUEST, "invalid_json", message)
        })
    }
}

/// A request that its handler reads for itself. The OpenAPI document describes it as a `T`.
pub(crate) struct Unread<T>(pub(crate) Request, PhantomData<fn() -> T>);

/// The body of a `POST` that has nothing to say. Like any, it must be sent as JSON.
pub(crate) type Unasked = Unread<axum::Json<serde_json::Map<String, serde_json::Value>>>;

impl<T> Unread<T> {
    pub(crate) fn into_body(self) -> Body {
        self.0.into_body()
    }
}

impl<S: Sync, T> FromRequest<S> for Unread<T> {
    type Rejection = Infallible;

    async fn from_request(request: Request, _: &S) -> Result<Self, Infallible> {
        Ok(Self(request, PhantomData))
    }
}

/// Reads a whole body, or refuses one of more than `limit` bytes.
pub(crate) async fn read_body(mut body: Body, limit: usize) -> Result<Vec<u8>, ApiError> {
    let stalled = |_| ApiError::new(StatusCode::REQUEST_TIMEOUT, "timeout", "the body stalled");
    let mut bytes = Vec::new();
    while body.size_hint().lower().saturating_add(bytes.len() as u64) <= limit as u64 {
        let Some(frame) = timeout(LONGEST_PAUSE, body.frame()).await.map_err(stalled)? else {
            return Ok(bytes);
        };
        if let Some(data) = frame.map_err(ApiError::invalid)?.data_ref() {
            bytes.extend_from_slice(data);
        }
    }
    drop(bytes);
    discard(body).await;
    let (count, unit) = if limit < 1 << 20 { (limit >> 10, "KiB") } else { (limit >> 20, "MiB") };
    let message = format!("the body passes the limit of {count} {unit}");
    Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message))
}

/// Lets a client finish sending a body that is about to be refused.
pub(crate) async fn discard(mut body: Body) {
    let to_its_end = async { while let Some(Ok(_)) = body.frame().await {} };
    timeout(LONGEST_DISCARD, to_its_end).await.unwrap_or_default();
}
