//! Help for a field while it is being filled in.

use axum::Json;
use axum::extract::State;
use delvekit_pack::Diagnostic;
use delvekit_pack::edit::{Duel, Path, Trial, Worked};
use serde::{Deserialize, Serialize};

use crate::error::ApiError;
use crate::extract::{JsonBody, Lang};
use crate::workbench::Bench;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "of", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Blank {
    /// The value at `path`.
    Value { path: Path },
    /// Another key of the table there.
    Keys { path: Path },
    /// The last word of the formula there, which so far is `before`.
    Formula { path: Path, before: String },
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Attempt {
    path: Path,
    formula: String,
    duel: Duel,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Tried {
    faults: Vec<Diagnostic>,
    worked: Option<Worked>,
}

pub(super) async fn choices(
    State(bench): State<Bench>,
    JsonBody(blank): JsonBody<Blank>,
) -> Result<Json<Vec<String>>, ApiError> {
    let work = bench.consult(move |manuscript, _| match blank {
        Blank::Value { path } => manuscript.choices(&path),
        Blank::Keys { path } => manuscript.keys(&path),
        Blank::Formula { path, before } => manuscript.completions(&path, &before),
    });
    work.await
}

pub(super) async fn formula(
    State(bench): State<Bench>,
    Lang(language): Lang,
    JsonBody(Attempt { path, formula, duel }): JsonBody<Attempt>,
) -> Result<Json<Tried>, ApiError> {
    let work = bench.consult(move |manuscript, draft| {
        let Trial { faults, worked } =
            manuscript.trial(&path, &formula, &duel, draft.sound.as_deref())?;
        Ok(Tried { faults: faults.iter().map(|it| it.in_language(language)).collect(), worked })
    });
    work.await
}
