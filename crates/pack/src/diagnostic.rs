//! Faults as they are shown to a designer.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

/// One fault or warning: what is wrong, where, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Diagnostic {
    pub(crate) message: String,
    #[serde(flatten)]
    pub(crate) location: Option<Box<Location>>,
    pub(crate) hint: Option<String>,
    pub(crate) notes: Vec<String>,
    #[serde(skip)]
    pub(crate) is_warning: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Location {
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) source_line: String,
    /// The tab of a workbook.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) sheet: Option<String>,
    /// In a spreadsheet, as in `C5`. The line and column are then the cell's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cell: Option<String>,
    /// Bytes of `source_line`.
    #[serde(skip)]
    pub(crate) span: Range<usize>,
    #[serde(skip)]
    pub(crate) origin: crate::tree::Origin,
}

impl Location {
    fn in_sheet(&self) -> Option<String> {
        let tab = self.sheet.as_ref().map(|tab| format!(", sheet `{tab}`")).unwrap_or_default();
        Some(format!("{}{tab}, cell {}", self.file, self.cell.as_ref()?))
    }
}

impl Diagnostic {
    pub(crate) fn unlocated(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            location: None,
            hint: None,
            notes: Vec::new(),
            is_warning: false,
        }
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file, line and column, the last two counted from 1.
    pub fn location(&self) -> Option<(&str, usize, usize)> {
        self.location.as_ref().map(|it| (it.file.as_str(), it.line, it.column))
    }

    /// What to do about it, such as the name that was probably meant.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// What else there is to know, such as the values in a test that failed.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// With the colours of a terminal.
    pub fn styled(&self) -> String {
        self.rendered(&Renderer::styled())
    }

    fn rendered(&self, renderer: &Renderer) -> String {
        let text = renderer.render(&[self.group()]);
        // A cell's text follows its place as if from another file, with an empty line to name that.
        let is_filler = |line: &&str| {
            line.contains(":::")
                && !line.contains('|')
                && self.location.as_ref().is_some_and(|it| it.cell.is_some())
        };
        text.lines().filter(|line| !is_filler(line)).collect::<Vec<_>>().join("\n")
    }

    fn group(&self) -> Group<'_> {
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let title = Group::with_title(level.primary_title(&self.message));
        let group = match &self.location {
            Some(at) => {
                let mark =
                    AnnotationKind::Primary.span(at.span.clone()).label(self.hint.as_deref());
                let snippet = Snippet::source(&at.source_line).line_start(at.line).annotation(mark);
                match at.in_sheet() {
                    Some(place) => title.element(Origin::path(place)).element(snippet),
                    None => title.element(snippet.path(&at.file)),
                }
            }
            None => title.elements(self.hint.iter().map(|hint| Level::HELP.message(hint))),
        };
        group.elements(self.notes.iter().map(|note| Level::NOTE.message(note)))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rendered(&Renderer::plain()))
    }
}

/// Every fault that kept a pack from loading, in the order of its files.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Diagnostics(pub(crate) Vec<Diagnostic>);

impl Diagnostics {
    /// The faults, of which there is at least one.
    pub fn as_slice(&self) -> &[Diagnostic] {
        &self.0
    }

    /// With the colours of a terminal.
    pub fn styled(&self) -> String {
        self.0.iter().map(Diagnostic::styled).collect::<Vec<_>>().join("\n\n")
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

impl fmt::Debug for Diagnostics {
    /// As it displays, since `?` in `main` and `unwrap` in a test show this form.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Diagnostics {}
