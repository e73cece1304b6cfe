//! What the forms that ask the lab offer in their lists.

use axum::Json;
use axum::extract::State;
use delvekit_engine::Start;
use delvekit_lab::{Choices, Subject};
use delvekit_text::Narrator;
use serde::Deserialize;

use super::Lab;
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang};
use crate::games::require_own_start;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ChoicesWanted {
    pack: String,
    start: Start,
    #[serde(default)]
    party: Vec<String>,
}

pub(super) async fn choices(
    State(lab): State<Lab>,
    Lang(language): Lang,
    JsonBody(ChoicesWanted { pack, start, party }): JsonBody<ChoicesWanted>,
) -> Result<Json<Choices>, ApiError> {
    require_own_start(&start)?;
    let pack = lab.games.offered(&pack)?;
    let work =
        move || Choices::of(&pack, &start, &party, &Narrator::new(pack.rules().clone(), language));
    lab.heavy.run(work).await?.map(Json).map_err(ApiError::invalid)
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct SubjectWanted {
    pack: String,
    /// A definition, or any value in one.
    path: String,
}

pub(super) async fn subject(
    State(lab): State<Lab>,
    Lang(language): Lang,
    JsonBody(SubjectWanted { pack, path }): JsonBody<SubjectWanted>,
) -> Result<Json<Subject>, ApiError> {
    let pack = lab.games.offered(&pack)?;
    let work = move || Subject::at(&pack, &path, &Narrator::new(pack.rules().clone(), language));
    lab.heavy.run(work).await.map(Json)
}
