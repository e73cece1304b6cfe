//! What the forms show.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use delvekit_pack::edit::{Entry, Page, Path, Recipe, Refusal};
use delvekit_text::{Narrator, Topic};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::ApiError;
use crate::extract::{JsonBody, Lang, Segments};
use crate::hash::hash;
use crate::heavy::blocking;
use crate::lock;
use crate::workbench::Bench;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Definitions {
    sections: BTreeMap<String, Vec<Entry>>,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct StampedPage {
    #[serde(flatten)]
    page: Page,
    /// It changes when any of the values does.
    stamp: String,
    /// What players read of it, under the last rules that loaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Vec<String>>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Subject {
    /// A section and an id, or the name of some settings.
    path: Path,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct SectionPath {
    #[cfg_attr(feature = "schema", schemars(example = &"creature"))]
    section: String,
}

pub(super) fn stamp(page: &Page) -> String {
    hash(page.value.to_string().as_bytes())
}

fn stamped(page: Page) -> StampedPage {
    StampedPage { stamp: stamp(&page), page, text: None }
}

pub(super) async fn forms(Lang(language): Lang) -> Result<Json<Value>, ApiError> {
    blocking(move || delvekit_pack::schema::forms(language)).await.map(Json)
}

pub(super) async fn contents(
    State(bench): State<Bench>,
    Lang(language): Lang,
) -> Result<Json<Definitions>, ApiError> {
    let (can_undo, can_redo) = lock(&bench.history).can_undo_and_redo();
    bench
        .consult(move |it, _| {
            Ok(Definitions { sections: it.contents(language)?, can_undo, can_redo })
        })
        .await
}

pub(super) async fn section(
    State(bench): State<Bench>,
    Segments(SectionPath { section }): Segments<SectionPath>,
) -> Result<Json<Vec<StampedPage>>, ApiError> {
    bench.consult(move |it, _| Ok(it.pages(&section)?.into_iter().map(stamped).collect())).await
}

pub(super) async fn page(
    State(bench): State<Bench>,
    Lang(language): Lang,
    JsonBody(Subject { path }): JsonBody<Subject>,
) -> Result<Json<Option<StampedPage>>, ApiError> {
    let work = bench.consult(move |manuscript, draft| {
        let describe = || {
            let topic = serde_json::from_value::<Topic>(path.first()?.as_str().into()).ok()?;
            Narrator::new(draft.pack()?.rules().clone(), language).describe(topic, path.get(1)?)
        };
        match manuscript.page(&path) {
            Err(Refusal::NoSuchPlace(_)) => Ok(None),
            page => Ok(Some(StampedPage { text: describe(), ..stamped(page?) })),
        }
    });
    work.await
}

pub(super) async fn uses(
    State(bench): State<Bench>,
    JsonBody(Subject { path }): JsonBody<Subject>,
) -> Result<Json<Vec<Path>>, ApiError> {
    bench.consult(move |it, _| it.uses(&path)).await
}

pub(super) async fn recipes(Lang(language): Lang) -> Result<Json<Vec<Recipe>>, ApiError> {
    blocking(move || Recipe::all(language)).await.map(Json)
}
