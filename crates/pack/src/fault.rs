//! Collecting faults while a pack loads.

use std::borrow::Cow;
use std::ops::Range;

use delvekit_dice::table::spelling::column_letters;
use delvekit_engine::def::near_miss;

use crate::diagnostic::{Diagnostic, Diagnostics, Location};
use crate::loss::Loss;
use crate::source::Sheet;
use crate::tree::Origin;

/// Looking for a near miss goes through every name, so a flood of faults stops getting them.
pub(crate) const MOST_SUGGESTIONS: usize = 200;
/// This much of a very long line is shown on either side of a fault.
const CONTEXT: usize = 200;

/// Words that people bring from elsewhere, each with the one here, which no misspelling leads to.
const SYNONYMS: [(&str, &str); 11] = [
    ("description", "about"),
    ("effects", "actions"),
    ("if", "when"),
    ("condition", "when"),
    ("target", "to"),
    ("duration", "turns"),
    ("self", "user"),
    ("caster", "user"),
    ("attacker", "user"),
    ("defender", "target"),
    ("enemy", "target"),
];

/// A name that is written in order to hear what else could have been.
pub(crate) const BLANK: &str = "_blank_";

/// What an [`Origin`] points into.
#[derive(Debug)]
pub(crate) enum File<'a> {
    /// A name and its text. An override counts as a file of one line.
    Text(&'a str, Cow<'a, str>),
    Sheet(&'a Sheet),
}

impl File<'_> {
    /// The name of every override.
    pub(crate) const OVERRIDE: &'static str = "--set";

    /// The text that the bytes of `at` are counted in.
    pub(crate) fn text(&self, at: Origin) -> &str {
        match self {
            Self::Text(_, text) => text,
            Self::Sheet(sheet) => sheet.cells.get(at.cell).map_or("", |cell| &cell.text),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Faults<'a> {
    files: Vec<File<'a>>,
    found: Vec<Found>,
    loss: Loss,
    /// What is being read lacks something that did not parse.
    is_reading_a_part: bool,
    /// What could have stood wherever [`BLANK`] does.
    pub(crate) fillers: Vec<String>,
}

#[derive(Debug)]
struct Found {
    at: Origin,
    fault: Diagnostic,
    /// It may be only an echo of what did not parse, and so is not shown.
    is_in_doubt: bool,
}

impl<'a> Faults<'a> {
    pub(crate) fn new(files: Vec<File<'a>>) -> Self {
        Self {
            files,
            found: Vec::new(),
            loss: Loss::default(),
            is_reading_a_part: false,
            fillers: Vec::new(),
        }
    }

    pub(crate) fn of_text(name: &'a str, text: &'a str) -> Self {
        Self::new(vec![File::Text(name, text.into())])
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    pub(crate) fn count(&self) -> usize {
        self.found.len()
    }

    pub(crate) fn add(&mut self, at: Origin, message: impl Into<String>) -> &mut Diagnostic {
        let index = self.found.len();
        let (fault, is_in_doubt) = (Diagnostic::unlocated(message), self.is_reading_a_part);
        self.found.push(Found { at, fault, is_in_doubt });
        &mut self.found[index].fault
    }

    /// Notes that some `text` of a `table` did not parse, and is left out.
    pub(crate) fn lose(&mut self, text: &str, table: Origin) {
        self.loss.add(text, table);
    }

    /// Notes that something did not parse, and might have said anything.
    pub(crate) fn lose_track(&mut self) {
        self.loss.is_unbounded = true;
    }

    /// From here on, a fault that the loss of some text may explain is not shown.
    pub(crate) fn begin_reading(&mut self) {
        self.is_reading_a_part = !self.loss.is_empty();
    }

    /// Reports a name that is not among `known`, and returns the one that was probably meant.
    pub(crate) fn unknown<T: AsRef<str>>(
        &mut self,
        at: Origin,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = T>,
    ) -> Option<String> {
        let known: Vec<T> =
            known.into_iter().take_while(|_| self.found.len() < MOST_SUGGESTIONS).collect();
        if name == BLANK {
            self.fillers.extend(known.iter().map(|it| it.as_ref().to_owned()));
        }
        let names = || known.iter().map(T::as_ref);
        let synonym = names().find(|&it| SYNONYMS.contains(&(name, it)));
        let meant = synonym.or_else(|| near_miss(name, names())).map(str::to_owned);
        let listed =
            || known.iter().map(|it| format!("`{}`", it.as_ref())).collect::<Vec<_>>().join(", ");
        self.add(at, format!("unknown {what} `{name}`")).hint = match &meant {
            Some(meant) => Some(format!("did you mean `{meant}`?")),
            None => {
                (1..=30).contains(&known.len()).then(|| format!("expected one of {}", listed()))
            }
        };
        if let Some(found) = self.found.last_mut().filter(|it| it.is_in_doubt) {
            found.is_in_doubt = self.loss.may_explain(name, at);
        }
        meant
    }

    /// The place of some bytes of a string. If it was written with escapes, that of all of it.
    pub(crate) fn within(&self, at: Origin, text: &str, bytes: Range<usize>) -> Origin {
        let written = self.files[at.file].text(at).get(at.start..at.end).unwrap_or_default();
        match written.find(text).filter(|_| !text.is_empty()) {
            Some(offset) => Origin {
                start: at.start + offset + bytes.start,
                end: at.start + offset + bytes.end,
                ..at
            },
            None => at,
        }
    }

    pub(crate) fn file_name(&self, at: Origin) -> &'a str {
        match self.files[at.file] {
            File::Text(name, _) => name,
            File::Sheet(sheet) => &sheet.file,
        }
    }

    pub(crate) fn is_in_override(&self, at: Origin) -> bool {
        matches!(self.files.get(at.file), Some(File::Text(File::OVERRIDE, _)))
    }

    pub(crate) fn into_diagnostics(mut self) -> Diagnostics {
        self.found.retain(|it| !it.is_in_doubt);
        // `like` copies a faulty value into each definition that starts from it.
        self.found.sort_by(|a, b| (a.at, &a.fault.message).cmp(&(b.at, &b.fault.message)));
        // Only the first of many get a suggestion, so that does not tell two faults apart.
        self.found.dedup_by(|a, b| a.at == b.at && a.fault.message == b.fault.message);
        let mut cursor = Cursor::default();
        let locate = |Found { at, fault, .. }| Diagnostic {
            location: Some(Box::new(cursor.advance(&self.files[at.file], at))),
            ..fault
        };
        Diagnostics(self.found.into_iter().map(locate).collect())
    }
}

impl Diagnostic {
    pub(crate) fn suggest(&mut self, hint: impl Into<String>) {
        self.hint = Some(hint.into());
    }
}

/// Counts lines and columns through places that come in order, so each byte is read once.
#[derive(Default)]
struct Cursor {
    file: usize,
    cell: usize,
    offset: usize,
    line: usize,
    column: usize,
}

impl Cursor {
    fn advance(&mut self, file: &File, at: Origin) -> Location {
        if (at.file, at.cell) != (self.file, self.cell) {
            *self = Self { file: at.file, cell: at.cell, ..Self::default() };
        }
        let text = file.text(at);
        let start = text.floor_char_boundary(at.start);
        for letter in text[self.offset..start].chars() {
            (self.line, self.column) =
                if letter == '\n' { (self.line + 1, 0) } else { (self.line, self.column + 1) };
        }
        self.offset = start;
        let before = &text[text.floor_char_boundary(start.saturating_sub(CONTEXT))..start];
        let after = &text[start..text.floor_char_boundary(start + CONTEXT)];
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.lines().next().unwrap_or_default();
        let marked = after.floor_char_boundary(at.end.saturating_sub(start));
        let mut location = Location {
            file: String::new(),
            line: self.line + 1,
            column: self.column + 1,
            source_line: [before, after].concat(),
            span: before.len()..before.len() + marked,
            origin: at,
            sheet: None,
            cell: None,
        };
        match *file {
            File::Text(name, _) => location.file = name.to_owned(),
            File::Sheet(sheet) => {
                let (row, column) =
                    sheet.cells.get(at.cell).map_or((1, 1), |it| (it.row, it.column));
                (location.line, location.column) = (row as usize, column as usize);
                (location.file, location.sheet) = (sheet.file.clone(), sheet.tab.clone());
                location.cell = Some(format!("{}{row}", column_letters(location.column)));
            }
        }
        location
    }
}
