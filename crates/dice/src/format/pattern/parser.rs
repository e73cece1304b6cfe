//! Reading a pattern.

use super::{Filling, Hole, Piece};
use crate::format::fault::{SystemFault, unknown};
use crate::format::formula::Datum;
use crate::format::tree::{Node, Read};

const MOST_DEPTH: usize = 16;
const MOST_BYTES: usize = 1024;

const FILLINGS: [(&str, Filling); 10] = [
    ("number", Filling::Number),
    ("digit", Filling::Digit),
    ("integer", Filling::Integer),
    ("sum", Filling::Sum),
    ("modifier", Filling::Modifier),
    ("arithmetic", Filling::Arithmetic),
    ("digits", Filling::Digits),
    ("list", Filling::List),
    ("comparison", Filling::Comparison),
    ("text", Filling::Text),
];

/// Adds the holes that are new to `holes`.
pub(super) fn parse(node: &Node, holes: &mut Vec<Hole>) -> Read<Piece> {
    let text = node.text()?;
    if text.len() > MOST_BYTES {
        return Err(node.fault("a pattern is at most 1 KiB long"));
    }
    let mut parser = Parser { node, text, rest: text, holes };
    let piece = parser.either(0)?;
    if !parser.rest.is_empty() {
        return Err(parser.fault(1, "this `)` closes nothing; `\\)` matches one"));
    }
    if piece.may_be_empty() {
        return Err(node.fault("a pattern needs a part that is not optional"));
    }
    Ok(piece)
}

struct Parser<'a> {
    node: &'a Node,
    text: &'a str,
    rest: &'a str,
    holes: &'a mut Vec<Hole>,
}

impl<'a> Parser<'a> {
    /// At the next `length` bytes.
    fn fault(&self, length: usize, message: impl Into<String>) -> SystemFault {
        let at = self.text.len() - self.rest.len();
        self.node.fault_within(at..at + length, message.into())
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Read<()> {
        if self.eat(token) { Ok(()) } else { Err(self.fault(1, format!("expected `{token}`"))) }
    }

    fn word(&self) -> &'a str {
        let is_past = |it: char| !it.is_alphanumeric() && it != '_';
        self.rest.split(is_past).next().unwrap_or_default()
    }

    fn either(&mut self, depth: usize) -> Read<Piece> {
        if depth > MOST_DEPTH {
            return Err(self.fault(1, format!("a pattern is at most {MOST_DEPTH} deep")));
        }
        let mut choices = vec![self.sequence(depth)?];
        while self.eat("|") {
            choices.push(self.sequence(depth)?);
        }
        Ok(Piece::Either(choices))
    }

    fn sequence(&mut self, depth: usize) -> Read<Piece> {
        let mut pieces = Vec::new();
        while !self.rest.is_empty() && !self.rest.starts_with(['|', ')']) {
            let piece = self.piece(depth)?;
            if self.rest.starts_with('*') && piece.may_be_empty() {
                return Err(self.fault(1, "what `*` repeats cannot be optional"));
            }
            pieces.push(match () {
                () if self.eat("?") => Piece::Optional(Box::new(piece)),
                () if self.eat("*") => Piece::Repeated(Box::new(piece)),
                () => piece,
            });
        }
        Ok(Piece::Sequence(pieces))
    }

    fn piece(&mut self, depth: usize) -> Read<Piece> {
        if self.eat("(") {
            let inner = self.either(depth + 1)?;
            return self.expect(")").map(|()| inner);
        }
        if self.eat("{") {
            let hole = self.hole(depth)?;
            return self.expect("}").map(|()| hole);
        }
        if self.eat("...") {
            return Ok(Piece::Rest);
        }
        let is_escaped = self.eat("\\");
        match self.rest.chars().next() {
            None => Err(self.fault(0, "expected a character after `\\`")),
            Some(space) if space.is_whitespace() => {
                Err(self.fault(space.len_utf8(), "a command is one word, and has no spaces"))
            }
            Some('d') if is_escaped => Err(self.fault(1, "for digits, write a hole: `{count}`")),
            Some(sign @ ('?' | '*' | '}')) if !is_escaped => {
                Err(self.fault(1, format!("write `\\{sign}` to match `{sign}`")))
            }
            Some(letter) => {
                self.rest = &self.rest[letter.len_utf8()..];
                Ok(Piece::Letter(letter.to_ascii_uppercase()))
            }
        }
    }

    fn hole(&mut self, depth: usize) -> Read<Piece> {
        let name = self.word();
        if !name.starts_with(char::is_alphabetic) {
            return Err(self.fault(name.len().max(1), "expected the name of a hole"));
        }
        self.eat(name);
        let slot = self.holes.iter().position(|hole| hole.name == name).unwrap_or_else(|| {
            let name = name.to_owned();
            self.holes.push(Hole { name, default: Datum::NONE, gathers: false, typed: None });
            self.holes.len() - 1
        });
        if self.eat("[]") {
            (self.holes[slot].gathers, self.holes[slot].default) = (true, Datum::EMPTY_LIST);
        }
        let piece = if !self.eat(":") {
            Piece::Hole(slot, Filling::Number)
        } else if self.rest.starts_with('(') {
            Piece::Capture(slot, Box::new(self.piece(depth)?))
        } else {
            let kind = self.word();
            let Some(&(_, filling)) = FILLINGS.iter().find(|(it, _)| *it == kind) else {
                let known = FILLINGS.map(|it| it.0);
                return Err(self.fault(kind.len().max(1), unknown("kind of hole", kind, known)));
            };
            self.eat(kind);
            Piece::Hole(slot, filling)
        };
        if self.eat("=") {
            let written = self.rest.split('}').next().unwrap_or_default();
            self.holes[slot].default = Datum::of_number(written.parse().ok())
                .ok_or_else(|| self.fault(written.len(), "expected a number"))?;
            self.eat(written);
        }
        Ok(piece)
    }
}
