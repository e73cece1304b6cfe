//! The API's description of itself.

use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Map, Value};

use crate::error::ApiError;

/// The paths of one area, and the schemas that it brings.
#[derive(serde::Deserialize)]
struct Area {
    paths: Map<String, Value>,
    schemas: Map<String, Value>,
}

const AREAS: [&str; 5] = [
    include_str!("games.json"),
    include_str!("lab.json"),
    include_str!("workbench.json"),
    include_str!("dice.json"),
    include_str!("bcdice.json"),
];

pub(crate) fn routes() -> Router {
    let protocol = ([(CONTENT_TYPE, "application/json")], delvekit_protocol::SCHEMA);
    Router::new()
        .route("/api/openapi.json", get(async || document().map(Json).map_err(ApiError::internal)))
        .route("/api/protocol.schema.json", get(protocol))
}

fn document() -> serde_json::Result<Value> {
    let mut document: Value = serde_json::from_str(include_str!("frame.json"))?;
    document["info"]["version"] = env!("CARGO_PKG_VERSION").into();
    for area in AREAS {
        let Area { paths, schemas } = serde_json::from_str(area)?;
        paths.into_iter().for_each(|(path, item)| document["paths"][path] = item);
        schemas.into_iter().for_each(|(name, it)| document["components"]["schemas"][name] = it);
    }
    Ok(document)
}
