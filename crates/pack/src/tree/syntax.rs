//! Finding the slips in text that is not TOML. A parser that has missed one bracket misreads all
//! that follows, so the text is cut into statements by the look of its lines, and each is judged
//! alone.

use std::ops::Range;

use toml::de::{DeTable, Error};
use toml_parser::Source;
use toml_parser::lexer::TokenKind::{self, *};

/// How many letters after a slip are searched for its cause.
const LONGEST_LOOK: usize = 400;
const BRACKETS: [(&str, &str); 2] = [("[", "]"), ("{", "}")];

/// One mistake, in some bytes of the text.
pub(super) struct Slip {
    pub(super) at: Range<usize>,
    pub(super) cause: String,
    pub(super) hint: Option<String>,
}

/// A table's header, or a key with all the lines of its value.
pub(super) struct Statement {
    pub(super) bytes: Range<usize>,
    pub(super) is_header: bool,
}

#[derive(Clone, Copy)]
struct Token<'t> {
    kind: TokenKind,
    text: &'t str,
    start: usize,
    /// That of its line.
    indent: usize,
    starts_line: bool,
}

/// All but spaces and comments.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut line_start, mut indent) = (Vec::new(), Some(0), 0);
    for token in Source::new(text).lex() {
        let (kind, start) = (token.kind(), token.span().start());
        match kind {
            Newline => line_start = Some(token.span().end()),
            Whitespace | Comment | Eof => {}
            _ => {
                indent = line_start.map_or(indent, |line_start| start - line_start);
                let (text, starts_line) = (&text[start..token.span().end()], line_start.is_some());
                tokens.push(Token { kind, text, start, indent, starts_line });
                line_start = None;
            }
        }
    }
    tokens
}

impl Token<'_> {
    /// The marks that begin and end what it opens.
    fn marks(&self) -> Option<(&'static str, &'static str)> {
        Some(match self.kind {
            LeftSquareBracket => ("[", "]"),
            LeftCurlyBracket => ("{", "}"),
            BasicString => ("\"", "\""),
            LiteralString => ("'", "'"),
            MlBasicString => ("\"\"\"", "\"\"\""),
            MlLiteralString => ("'''", "'''"),
            _ => return None,
        })
    }

    fn is_string(&self) -> bool {
        matches!(self.kind, BasicString | LiteralString) || self.is_long_string()
    }

    fn is_long_string(&self) -> bool {
        matches!(self.kind, MlBasicString | MlLiteralString)
    }

    /// What is between the quotes of a string that has both.
    fn quoted(&self) -> Option<&str> {
        let (opening, closing) = self.marks()?;
        self.text.strip_prefix(opening)?.strip_suffix(closing)
    }

    fn never_closed(&self) -> Option<Slip> {
        let (opening, closing) = self.marks()?;
        Some(Slip {
            at: self.start..self.start + opening.len(),
            cause: format!("this `{opening}` is never closed"),
            hint: Some(format!("add `{closing}` where it should end")),
        })
    }
}

pub(super) fn statements(text: &str) -> Vec<Statement> {
    let tokens = tokens(text);
    let (mut found, mut open) = (Vec::<Statement>::new(), Vec::new());
    let (mut margin, mut previous) = (usize::MAX, Newline);
    for line in tokens.chunk_by(|_, next| !next.starts_line) {
        let is_outdented = line[0].indent <= margin;
        let awaits_key =
            open.last() == Some(&LeftCurlyBracket) && matches!(previous, Comma | LeftCurlyBracket);
        let is_new = match open.is_empty() {
            _ if found.is_empty() => true,
            true if is_header(line) || is_pair(line) => true,
            true => is_outdented && matches!(line[0].kind, Atom | LeftSquareBracket),
            false => is_outdented && (is_header(line) || is_pair(line) && !awaits_key),
        };
        if is_new {
            let start = line[0].start;
            found.last_mut().into_iter().for_each(|last| last.bytes.end = start);
            // What is neither may be a header that has lost its first bracket.
            found.push(Statement { bytes: start..text.len(), is_header: !is_pair(line) });
            (margin, open) = (line[0].indent, Vec::new());
        }
        for token in line {
            match token.kind {
                LeftSquareBracket | LeftCurlyBracket => open.push(token.kind),
                RightSquareBracket | RightCurlyBracket => drop(open.pop()),
                _ => {}
            }
            previous = token.kind;
        }
    }
    found
}

/// A bare word after the bracket tells it from a list.
fn is_header(line: &[Token]) -> bool {
    let first_word = line.iter().find(|it| it.kind != LeftSquareBracket);
    line[0].kind == LeftSquareBracket
        && first_word.is_some_and(|it| {
            it.text.starts_with(char::is_alphabetic) && !matches!(it.text, "true" | "false")
        })
}

fn is_pair(line: &[Token]) -> bool {
    let after_key = line.iter().find(|it| !matches!(it.kind, Atom | Dot) && !it.is_string());
    after_key.is_some_and(|it| it.kind == Equals)
}

/// The first slip in one statement.
pub(super) fn slip_in(statement: &str) -> Option<Slip> {
    let errors = DeTable::parse_recoverable(statement).1;
    Some(explain(statement, errors.iter().min_by_key(|it| it.span().map(|at| at.start))?))
}

/// What lies behind the first error in one statement or value.
pub(super) fn explain(text: &str, error: &Error) -> Slip {
    let (tokens, slip) = (tokens(text), Slip::of(text, error));
    // A full-width bracket or a curly quote closes nothing, and is the better thing to point at.
    let unclosed = open_quote(&tokens).or_else(|| open_bracket(&tokens));
    match unclosed.and_then(Token::never_closed).or_else(|| stray_bracket(&tokens)) {
        Some(unpaired) => Slip { hint: slip.hint.or(unpaired.hint), ..unpaired },
        None => slip,
    }
}

impl Slip {
    pub(super) fn of(text: &str, error: &Error) -> Self {
        let at = error.span().unwrap_or_default();
        let hint = lookalike(&text[text.floor_char_boundary(at.start)..]);
        Self { at, cause: error.message().to_owned(), hint }
    }
}

/// A string of many lines that lacks its end takes the start of the next for it, and so on to the
/// last, which turns the rest of the file inside out.
pub(super) fn open_long_string(text: &str) -> Option<Slip> {
    let mut strings = tokens(text);
    strings.retain(Token::is_long_string);
    strings.last().filter(|it| it.quoted().is_none())?;
    let runs_on = |it: &&Token| it.quoted().is_none_or(|text| text.trim_end().ends_with('='));
    strings.iter().find(runs_on)?.never_closed()
}

fn open_quote<'a, 't>(tokens: &'a [Token<'t>]) -> Option<&'a Token<'t>> {
    tokens.chunk_by(|_, next| !next.starts_line).find_map(|line| {
        // One that has taken the next string's first quote is followed by that string's words.
        let runs_on = |&(place, token): &(usize, &Token)| {
            let is_followed =
                line.get(place + 1).is_some_and(|next| next.kind == Atom || next.is_string());
            token.is_string() && (token.quoted().is_none() || is_followed)
        };
        let (_, token) = line.iter().enumerate().find(runs_on)?;
        let quote = token.marks()?.0;
        let quotes: usize = line.iter().map(|it| it.text.matches(quote).count()).sum();
        (quotes % 2 == 1).then_some(token)
    })
}

fn open_bracket<'a, 't>(tokens: &'a [Token<'t>]) -> Option<&'a Token<'t>> {
    let count = |mark| tokens.iter().filter(|it| it.text == mark).count();
    let (opening, _) = BRACKETS.into_iter().find(|it| count(it.0) > count(it.1))?;
    let mut open: Vec<&Token> = Vec::new();
    for token in tokens {
        match token.kind {
            LeftSquareBracket | LeftCurlyBracket => open.push(token),
            RightSquareBracket | RightCurlyBracket => {
                let inner = open.pop()?;
                let is_for_an_outer = inner.marks()?.1 != token.text
                    || token.starts_line && token.indent < inner.indent;
                if is_for_an_outer && inner.text == opening {
                    return Some(inner);
                }
            }
            _ => {}
        }
    }
    open.pop()
}

/// The first closing bracket that has lost its opening one, or is one too many.
fn stray_bracket(tokens: &[Token]) -> Option<Slip> {
    let count = |mark| tokens.iter().filter(|it| it.text == mark).count();
    let (opening, closing) = BRACKETS.into_iter().find(|it| count(it.0) < count(it.1))?;
    let mut depth = 0_usize;
    let stray = tokens.iter().find(|token| {
        let is_stray = token.text == closing && depth == 0;
        depth = (depth + usize::from(token.text == opening))
            .saturating_sub((token.text == closing).into());
        is_stray
    })?;
    Some(Slip {
        at: stray.start..stray.start + closing.len(),
        cause: format!("this `{closing}` closes nothing"),
        hint: Some(format!("add `{opening}` where it should begin, or remove this")),
    })
}

/// Names a character that word processors and input methods put in place of a plain one.
fn lookalike(rest: &str) -> Option<String> {
    let mut line = rest.chars().take(LONGEST_LOOK).take_while(|&letter| letter != '\n');
    let mut unquoted = String::new();
    // Within a string that is closed, they are in their place.
    while let Some(letter) = line.next() {
        match line.clone().position(|it| it == '"').filter(|_| letter == '"') {
            Some(end) => _ = line.nth(end),
            None => unquoted.push(letter),
        }
    }
    unquoted.chars().find_map(|letter| {
        let plain = match letter {
            '“' | '”' | '„' | '‘' | '’' => "a straight quote".to_owned(),
            '\u{a0}' | '\u{3000}' => "a plain space".to_owned(),
            '、' => "`,`".to_owned(),
            '−' | '–' => "`-`".to_owned(),
            '！'..='～' => format!("`{}`", char::from_u32(letter as u32 - 0xFEE0)?),
            _ => return None,
        };
        Some(format!("`{letter}` (U+{:04X}) should be {plain}", letter as u32))
    })
}
