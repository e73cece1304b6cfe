//! Answers that several routes give.

use std::marker::PhantomData;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

/// 201, with the id of what was made.
#[derive(Debug)]
pub(crate) struct Created(pub(crate) String);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct NewId {
    id: String,
}

impl IntoResponse for Created {
    fn into_response(self) -> Response {
        (StatusCode::CREATED, Json(NewId { id: self.0 })).into_response()
    }
}

/// An answer that is written out already. The OpenAPI document describes it as a `T`.
pub(crate) struct Written<T>(Response, PhantomData<fn() -> T>);

impl<T> Written<T> {
    pub(crate) fn new(answer: impl IntoResponse) -> Self {
        Self(answer.into_response(), PhantomData)
    }
}

impl<T> IntoResponse for Written<T> {
    fn into_response(self) -> Response {
        self.0
    }
}
