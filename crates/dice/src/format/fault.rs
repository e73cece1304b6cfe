//! What is wrong with a system's file, and where.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// The text of one system.
#[derive(Debug)]
pub(crate) struct SystemFile {
    pub(crate) id: String,
    pub(crate) path: String,
    pub(crate) text: String,
    pub(crate) is_bundled: bool,
}

/// A fault in a system's file. It prints with the line at fault.
#[derive(Clone, Debug)]
pub struct SystemFault {
    message: String,
    file: Arc<SystemFile>,
    span: Range<usize>,
}

impl SystemFault {
    pub(crate) fn new(file: &Arc<SystemFile>, span: Range<usize>, message: String) -> Self {
        let text = &file.text;
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        Self { message, file: Arc::clone(file), span }
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file's path.
    pub fn path(&self) -> &str {
        &self.file.path
    }

    /// The line and the column, each counted from 1.
    pub fn place(&self) -> (usize, usize) {
        let before = &self.file.text[..self.span.start];
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count();
        (before.matches('\n').count() + 1, column + 1)
    }
}

impl fmt::Display for SystemFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = &self.file.text;
        if text.is_empty() {
            return write!(f, "error: {}\n --> {}", self.message, self.path());
        }
        let first_line = text[self.span.clone()].lines().next().unwrap_or_default();
        let marked =
            AnnotationKind::Primary.span(self.span.start..self.span.start + first_line.len());
        let snippet = Snippet::source(text).path(self.path()).annotation(marked);
        let report = [Level::ERROR.primary_title(&self.message).element(snippet)];
        f.write_str(&Renderer::plain().render(&report))
    }
}

impl std::error::Error for SystemFault {}

/// More for a message, if `text` starts with a sign that a word processor or an input method types
/// in place of an ASCII one.
pub(super) fn lookalike(text: &str) -> Option<String> {
    let sign = text.chars().next().filter(|it| !it.is_ascii() && !it.is_alphanumeric())?;
    let kind = if sign.is_whitespace() { "space" } else { "sign" };
    Some(format!("; `{sign}` is U+{:04X}, and not a plain {kind}", u32::from(sign)))
}

/// Says that there is no such `kind`, with the nearest of the `known` names if one is near.
pub(super) fn unknown<'a>(
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    let likeness = |other| (strsim::normalized_damerau_levenshtein(name, other), other);
    let plausible = known.into_iter().filter(|other| name.len().max(other.len()) < 64);
    match plausible.map(likeness).max_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((0.5.., nearest)) => format!("unknown {kind} `{name}`; did you mean `{nearest}`?"),
        _ => format!("unknown {kind} `{name}`"),
    }
}
