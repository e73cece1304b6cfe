//! How the BCDice API says no.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use delvekit_dice::api::Refused;

use crate::error::ApiError;

/// A status, and `{"ok":false,"reason":…}`.
#[derive(Debug)]
pub(super) struct Denial(StatusCode, Refused);

impl Denial {
    pub(super) fn new(status: StatusCode, reason: impl Into<String>) -> Self {
        Self(status, Refused::new(reason))
    }

    pub(super) fn bad_request(reason: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, reason)
    }
}

impl From<Refused> for Denial {
    fn from(refused: Refused) -> Self {
        Self(StatusCode::BAD_REQUEST, refused)
    }
}

impl From<ApiError> for Denial {
    fn from(error: ApiError) -> Self {
        Self::new(error.status(), error.message())
    }
}

impl IntoResponse for Denial {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}
