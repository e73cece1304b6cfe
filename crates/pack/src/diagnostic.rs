//! Faults as they are shown to a designer.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use delvekit_dice::{Language, Localized};
use serde::Serialize;

use crate::language::translated_among;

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
    #[serde(skip)]
    pub(crate) language: Language,
    /// Those of its passages that are known in every language without the catalogue.
    #[serde(skip)]
    pub(crate) worded: Vec<Localized<String>>,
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
    fn in_sheet(&self, language: Language) -> Option<String> {
        let (file, cell) = (&self.file, self.cell.as_ref()?);
        let place = match &self.sheet {
            Some(tab) => Localized {
                en: format!("{file}, sheet `{tab}`, cell {cell}"),
                ja: format!("{file}、シート `{tab}`、セル {cell}"),
            },
            None => Localized {
                en: format!("{file}, cell {cell}"),
                ja: format!("{file}、セル {cell}"),
            },
        };
        Some(place[language].clone())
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
            language: Language::En,
            worded: Vec::new(),
        }
    }

    /// For a message that its maker gives in every language.
    pub(crate) fn worded(message: impl FnMut(Language) -> String) -> Self {
        let message = Localized::from_fn(message);
        Self { worded: vec![message.clone()], ..Self::unlocated(message.en) }
    }

    /// The same with its message, hint and notes in `language`. It is made in English.
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        let mut result = Self { language, ..self.clone() };
        let Self { message, hint, notes, worded, .. } = &mut result;
        for text in [message].into_iter().chain(hint).chain(notes) {
            let old = std::mem::replace(text, translated_among(text, language, &self.worded));
            // The catalogue goes only one way.
            if self.language == Language::En && language != Language::En {
                worded.push(Localized { en: old, ja: text.clone() });
            }
        }
        result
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
        let named = |level: Level<'static>, japanese| match self.language {
            Language::Ja => level.with_name(japanese),
            _ => level,
        };
        let level = match self.is_warning {
            true => named(Level::WARNING, "警告"),
            false => named(Level::ERROR, "エラー"),
        };
        let title = Group::with_title(level.primary_title(&self.message));
        let group = match &self.location {
            Some(at) => {
                let mark =
                    AnnotationKind::Primary.span(at.span.clone()).label(self.hint.as_deref());
                let snippet = Snippet::source(&at.source_line).line_start(at.line).annotation(mark);
                match at.in_sheet(self.language) {
                    Some(place) => title.element(Origin::path(place)).element(snippet),
                    None => title.element(snippet.path(&at.file)),
                }
            }
            None => title
                .elements(self.hint.iter().map(|hint| named(Level::HELP, "ヒント").message(hint))),
        };
        group.elements(self.notes.iter().map(|note| named(Level::NOTE, "補足").message(note)))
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

    /// Each [in `language`](Diagnostic::in_language).
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        Self(self.0.iter().map(|it| it.in_language(language)).collect())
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
