//! The API's description of itself.
//!
//! `openapi.json` is derived from the routes under the `schema` feature, and a test keeps it
//! current. Serving that file spares every other build the libraries that derive it.

#[cfg(feature = "schema")]
pub(crate) mod derive;
mod entry;
#[cfg(feature = "schema")]
pub(crate) mod parts;

use axum::Json;
use axum::http::header::CONTENT_TYPE;
use serde_json::{Map, Value};

use crate::reply::Written;
use crate::routes::{Area, Routes};
pub(crate) use entry::{Describable, Doc, Entry, Tag};

const TAG: Tag = Tag { name: "documents", about: "Descriptions of this API." };

pub(crate) fn routes() -> Routes {
    Area::new(TAG)
        .get(
            "/api/openapi.json",
            async || document(include_str!("../../openapi.json")),
            Doc::new("openApi", "This document").gives("OpenAPI 3.1."),
        )
        .get(
            "/api/protocol.schema.json",
            async || document(delvekit_protocol::SCHEMA),
            Doc::new("protocolSchema", "The game protocol's messages")
                .gives("JSON Schema, draft 2020-12."),
        )
        .with_state(())
}

fn document(json: &'static str) -> Written<Json<Map<String, Value>>> {
    Written::new(([(CONTENT_TYPE, "application/json")], json))
}
