//! Why a request failed.

use delvekit_engine::{Refusal, SnapshotError};
use delvekit_pack::Diagnostics;
use delvekit_text::{Language, Narrator};
use serde::Serialize;

/// The kind of an [`Error`]. Programs may rely on these; the wording of messages can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The request is not JSON in UTF-8.
    InvalidJson,
    /// The request has a missing, unknown or wrong field.
    InvalidRequest,
    /// The request or the save passes its size limit.
    TooLarge,
    /// The rules do not allow it.
    Refused,
    /// The save ends before its JSON does.
    SaveCutShort,
    /// The save is not JSON, or has a missing, unknown or wrong field.
    SaveInvalid,
    /// The save is of a later format than this version reads.
    SaveTooNew,
    /// No game could have come to the saved position.
    SaveImpossible,
    /// The save uses definitions that the pack lacks.
    UnknownIds,
    /// The pack, or the one in the save, does not load.
    PackInvalid,
    /// The save's commands do not lead to its snapshot.
    ReplayDiverged,
    /// A dice command is not one, or cannot be rolled or worked out.
    DiceRefused,
    /// A fault in delvekit itself.
    Internal,
}

/// Why a request failed. The session is exactly as it was.
#[derive(Debug, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Details {
    code: ErrorCode,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<Refusal>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ids: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnostics: Option<Diagnostics>,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            code,
            message: message.into(),
            field: None,
            refusal: None,
            ids: Vec::new(),
            diagnostics: None,
        }))
    }

    pub(crate) fn at(mut self, field: impl Into<String>) -> Self {
        self.0.field = Some(field.into());
        self
    }

    pub(crate) fn refused(refusal: Refusal, narrator: &Narrator) -> Self {
        if let Refusal::BadLineup { field, problem } = refusal {
            let field = format!("start.battle.{field}");
            return Self::new(ErrorCode::InvalidRequest, format!("`{field}`: {problem}")).at(field);
        }
        let mut error = Self::new(ErrorCode::Refused, narrator.refusal(&refusal));
        error.0.refusal = Some(refusal);
        error
    }

    pub(crate) fn of_snapshot(cause: SnapshotError) -> Self {
        let mut error = Self::new(ErrorCode::SaveImpossible, cause.to_string());
        if let SnapshotError::UnknownIds(ids) = cause {
            (error.0.code, error.0.ids) = (ErrorCode::UnknownIds, ids);
        }
        error
    }

    pub(crate) fn of_pack(diagnostics: Diagnostics, language: Language) -> Self {
        let mut error = Self::from(diagnostics.in_language(language));
        let opening = match language {
            Language::Ja => "セーブの中のパックを読み込めません:\n",
            _ => "the pack in the save does not load:\n",
        };
        error.0.message.insert_str(0, opening);
        error
    }

    pub(crate) fn of_action(diagnostics: Diagnostics, language: Language) -> Self {
        let mut error = Self::from(diagnostics.in_language(language)).at("action");
        error.0.code = ErrorCode::InvalidRequest;
        error
    }

    /// With the faults of a pack, if that is why, in `language`.
    pub(crate) fn in_language(self, language: Language) -> Self {
        match &self.0.diagnostics {
            Some(faults) if self.code() == ErrorCode::PackInvalid && language != Language::En => {
                faults.in_language(language).into()
            }
            _ => self,
        }
    }

    /// What kind of failure it is.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The path of the field at fault, such as `command.unit`.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// The engine's reason, for [`ErrorCode::Refused`].
    pub fn refusal(&self) -> Option<&Refusal> {
        self.0.refusal.as_ref()
    }

    /// The definitions that the pack lacks, for [`ErrorCode::UnknownIds`].
    pub fn ids(&self) -> &[String] {
        &self.0.ids
    }
}

impl From<Diagnostics> for Error {
    fn from(diagnostics: Diagnostics) -> Self {
        let mut error = Self::new(ErrorCode::PackInvalid, diagnostics.to_string());
        error.0.diagnostics = Some(diagnostics);
        error
    }
}
