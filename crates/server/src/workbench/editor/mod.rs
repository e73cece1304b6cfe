//! The editor's routes: forms for the pack on the Workbench, whose files they change.

mod change;
mod disk;
mod history;
mod look;
mod probe;

use std::sync::Arc;

use axum::Json;
use axum::http::StatusCode;
use delvekit_pack::edit::{Manuscript, Refusal};
pub(super) use history::History;

use super::Bench;
use super::draft::Draft;
use crate::error::ApiError;
use crate::heavy::blocking;
use crate::openapi::Doc;
use crate::routes::Area;

pub(super) fn routes(area: Area<Bench>) -> Area<Bench> {
    area.get(
        "/api/workbench/forms",
        look::forms,
        Doc::new("readForms", "Every section and key that a pack can have")
            .gives("The shapes that each takes, as the loader asks for them."),
    )
    .get(
        "/api/workbench/contents",
        look::contents,
        Doc::new("listDefinitions", "Every definition, faults or none")
            .gives("They are by section."),
    )
    .get(
        "/api/workbench/sections/{section}",
        look::section,
        Doc::new("readSection", "The values of every definition in a section")
            .gives("A page for each."),
    )
    .post(
        "/api/workbench/page",
        look::page,
        Doc::new("readPage", "The values of one definition, or of some settings")
            .example(r#"{"path": ["creature", "ghoul"]}"#)
            .gives("What is inherited is filled in, and marked. It is null if there is none."),
    )
    .post(
        "/api/workbench/uses",
        look::uses,
        Doc::new("listUses", "Where a definition is named")
            .example(r#"{"path": ["creature", "ghoul"]}"#)
            .gives("The path of each value."),
    )
    .get(
        "/api/workbench/recipes",
        look::recipes,
        Doc::new("listRecipes", "The cookbook's skills and modifiers")
            .gives("Each has the definitions that it needs."),
    )
    .post(
        "/api/workbench/choices",
        probe::choices,
        Doc::new("listChoices", "What could stand in a place")
            .example(r#"{"of": "keys", "path": ["creature", "ghoul", "stats"]}"#)
            .gives("The words, keys or names of a formula that the loader would take there."),
    )
    .post(
        "/api/workbench/formula",
        probe::formula,
        Doc::new("tryFormula", "Try a formula in its place, without saving it")
            .example(
                r#"{"path": ["creature", "ghoul", "stats", "max_life"], "formula": "2d6",
                    "duel": {"user": "ghoul", "target": "herald"}}"#,
            )
            .gives("Its faults, and its value for the two creatures."),
    )
    .post(
        "/api/workbench/edits",
        change::edit,
        Doc::new("edit", "Change the pack's files")
            .note(
                "It is refused as `changed` if a definition in `seen` no longer has that stamp, \
                 and as `not_edited`, with a `refusal`, if it cannot be made.",
            )
            .example(
                r#"{"edits": [{"do": "set", "path": ["creature", "ghoul", "stats", "max_life"],
                    "value": 40}], "seen": []}"#,
            )
            .gives("The files are written and loaded again."),
    )
    .post(
        "/api/workbench/undo",
        change::undo,
        Doc::new("undoEdit", "Take back the last edit")
            .example("{}")
            .gives("Its files are as they were."),
    )
    .post(
        "/api/workbench/redo",
        change::redo,
        Doc::new("redoEdit", "Make again the edit that was last taken back")
            .example("{}")
            .gives("Its files are as it left them."),
    )
}

impl Bench {
    /// Answers from the files as they were last read.
    async fn consult<T: Send + 'static>(
        &self,
        ask: impl FnOnce(&Manuscript, &Draft) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Json<T>, ApiError> {
        let draft: Arc<Draft> = self.draft.borrow().clone();
        let work = move || ask(draft.manuscript.as_ref().ok_or(Refusal::Unreadable)?, &draft);
        Ok(Json(blocking(work).await??))
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let (status, code) = match refusal {
            Refusal::Changed(_) => (StatusCode::CONFLICT, "changed"),
            _ => (StatusCode::UNPROCESSABLE_ENTITY, "not_edited"),
        };
        Self::new(status, code, &refusal).with("refusal", serde_json::json!(refusal))
    }
}
