//! Reading text with formulas in braces.

use super::Parser;
use crate::format::formula::{Formula, Operation, Text};
use crate::format::tree::Read;

impl Parser<'_> {
    /// Up to `closer`, or else to the end.
    pub(super) fn template(&mut self, closer: Option<char>) -> Read<Formula> {
        let (start, mut pieces, mut plain) = (self.at, Vec::new(), String::new());
        let authored = |plain: &str| Formula::constant(Text::authored(plain, plain));
        loop {
            let rest = &self.text[self.at..];
            let next = rest.chars().next();
            self.at += next.map_or(0, char::len_utf8);
            match next {
                Some(sign @ ('{' | '}' | '\''))
                    if rest[1..].starts_with(sign) && (sign != '\'' || closer.is_some()) =>
                {
                    self.at += 1;
                    plain.push(sign);
                }
                _ if next == closer => break,
                None => return Err(self.fault_from(start - 1, "this text has no closing `'`")),
                Some('}') => return Err(self.fault_from(self.at - 1, "write `}}` for a brace")),
                Some('{') => {
                    pieces.extend((!plain.is_empty()).then(|| authored(&plain)));
                    plain.clear();
                    pieces.push(self.expression(0)?);
                    self.expect("}")?;
                }
                Some(letter) => plain.push(letter),
            }
        }
        if pieces.is_empty() {
            return Ok(authored(&plain));
        }
        pieces.extend((!plain.is_empty()).then(|| authored(&plain)));
        self.build(Operation::Template, pieces)
    }
}
