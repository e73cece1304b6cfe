//! What each kind of hole takes from the input.

use crate::BigInt;
use crate::format::formula::{Datum, Value};
use crate::notation::{Cursor, Fault, Rounding, evaluate};
use crate::refusal::TOO_LARGE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Filling {
    Number,
    Digit,
    Integer,
    Sum,
    Modifier,
    Arithmetic,
    Digits,
    List,
    Comparison,
    Text,
}

impl Filling {
    /// How many bytes at the start of `text` it takes. Their value comes with that if it is
    /// small and has no fault, and is otherwise unknown until it is [read](Self::read).
    #[inline]
    pub(super) fn measure(self, text: &str, rounding: Rounding) -> Option<(usize, Datum)> {
        self.plain(text.as_bytes()).or_else(|| {
            let (length, value) = self.read(text, rounding)?;
            Some((length, value.ok().as_ref().and_then(Datum::of_small).unwrap_or(Datum::UNKNOWN)))
        })
    }

    /// How many bytes at the start of `text` it takes, and their value.
    #[inline(never)]
    pub(super) fn read(
        self,
        text: &str,
        rounding: Rounding,
    ) -> Option<(usize, Result<Value, Fault>)> {
        let run = |signs: &[u8]| {
            &text[..text.bytes().take_while(|it| it.is_ascii_digit() || signs.contains(it)).count()]
        };
        let parsed =
            |it: &str| it.parse::<i64>().map(Value::from).or(Err(Fault::OutOfRange(TOO_LARGE)));
        let digits = run(b"");
        let (taken, value) = match self {
            Self::Number if digits.is_empty() => return None,
            Self::Number => (digits, parsed(digits)),
            Self::Digit => digits.get(..1).map(|digit| (digit, parsed(digit)))?,
            Self::Digits => {
                let each = digits.bytes().map(|digit| i64::from(digit - b'0').into());
                (digits, Ok(each.collect()))
            }
            Self::List => {
                let numbers = run(b",").split(',').take_while(|number| !number.is_empty());
                let length =
                    numbers.clone().map(|it| it.len() + 1).sum::<usize>().checked_sub(1)?;
                (
                    &text[..length],
                    numbers.map(parsed).collect::<Result<Vec<_>, _>>().map(Value::from),
                )
            }
            Self::Arithmetic => {
                let taken = run(b"+-*/,.");
                (taken, evaluate::<i64>(taken, rounding).map(Value::from))
            }
            Self::Text => (text, Ok(Value::text(text))),
            Self::Comparison => {
                let mut cursor = Cursor::new(text, rounding);
                let comparison = cursor.comparison()?;
                return Some((
                    text.len() - cursor.rest().len(),
                    Ok(Value::text(comparison.sign())),
                ));
            }
            Self::Modifier if !text.starts_with(['+', '-']) => return None,
            Self::Integer => return arithmetic(text, rounding, Cursor::unary),
            Self::Sum | Self::Modifier => {
                let grammar = if self == Self::Sum { Cursor::sum } else { Cursor::modifier };
                // An operator with no number after it belongs to the rest of the pattern.
                let shorter = run(b"+-*/").trim_end_matches(['+', '-', '*', '/']);
                return arithmetic(text, rounding, grammar)
                    .or_else(|| arithmetic(shorter, rounding, grammar));
            }
        };
        (!taken.is_empty()).then_some((taken.len(), value))
    }

    /// The usual case, of a small number several that are added up, or a usual sign.
    #[inline]
    fn plain(self, text: &[u8]) -> Option<(usize, Datum)> {
        let adds = match self {
            Self::Comparison => {
                return match text {
                    [b'>', b'=', b'0'..=b'9', ..] => Some(2).zip(Datum::of_short_text(">=")),
                    [b'<', b'=', b'0'..=b'9', ..] => Some(2).zip(Datum::of_short_text("<=")),
                    _ => None,
                };
            }
            Self::Number => return small_number(text).map(|(length, it)| (length, it.into())),
            Self::Integer => false,
            Self::Sum | Self::Arithmetic => true,
            Self::Modifier if matches!(text, [b'+' | b'-', ..]) => true,
            _ => return None,
        };
        let (mut length, mut sum) = (0, 0_i64);
        loop {
            let sign = *text.get(length)?;
            length += usize::from(matches!(sign, b'+' | b'-'));
            let (digits, number) = small_number(&text[length..])?;
            length += digits;
            sum += i64::from(if sign == b'-' { -number } else { number });
            match text.get(length) {
                Some(b'+' | b'-') if adds => {}
                Some(b'*' | b'/' | b',' | b'.') if adds => return None,
                _ => return Some(length).zip(Datum::of_number(Some(sum))),
            }
        }
    }
}

/// As in BCDice, a floored division by zero is no match.
fn arithmetic<'a>(
    text: &'a str,
    rounding: Rounding,
    grammar: fn(&mut Cursor<'a>) -> Option<BigInt>,
) -> Option<(usize, Result<Value, Fault>)> {
    let mut length = 0;
    let read = Cursor::new(text, rounding).read(|at| {
        let number = grammar(at)?;
        length = text.len() - at.rest().len();
        at.expect(at.rest()).map(|()| number)
    });
    let value = match read {
        Err(Fault::Malformed | Fault::DivisionByZero(Rounding::Floor)) => return None,
        Err(fault) => Err(fault),
        Ok(number) => i64::try_from(number).or(Err(Fault::OutOfRange(TOO_LARGE))),
    };
    Some((length, value.map(Value::from)))
}

/// The length and the value of one to nine digits at the start of `text`.
#[inline]
fn small_number(text: &[u8]) -> Option<(usize, i32)> {
    let (mut length, mut number) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = text.get(length) {
        if length == 9 {
            return None;
        }
        (length, number) = (length + 1, 10 * number + i32::from(digit - b'0'));
    }
    (length > 0).then_some((length, number))
}
