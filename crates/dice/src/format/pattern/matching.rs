//! Matching a pattern, by backtracking within a limit on steps.

use std::ops::Range;

use super::{Filling, Hole, Piece, parser};
use crate::format::formula::{Slot, Slots, Value};
use crate::format::tree::{Node, Read};
use crate::notation::{Cursor, Fault, Rounding, evaluate};
use crate::refusal::TOO_LARGE;
use crate::words::words;
use crate::{BigInt, Refusal};

/// A step is one instruction, or one byte that a hole reads.
const MOST_STEPS: usize = 20_000;

#[derive(Debug)]
pub(in crate::format) struct Pattern {
    code: Vec<Instruction>,
    /// Regular expressions for how it starts.
    pub(in crate::format) starts: Vec<String>,
}

#[derive(Debug)]
pub(super) enum Instruction {
    Letter(char),
    Hole(Slot, Filling),
    Open(Slot),
    Close(Slot),
    /// Goes on, and if that fails goes there.
    Fork(usize),
    Jump(usize),
    Rest,
}

/// A hole that is filled. A fault in it counts only if the whole pattern matches.
struct Fill {
    slot: Slot,
    span: Range<usize>,
    /// Absent for a capture that is still open.
    value: Option<Result<Value, Fault>>,
}

impl Pattern {
    pub(in crate::format) fn read(node: &Node, holes: &mut Vec<Hole>) -> Read<Self> {
        let (piece, mut pattern) =
            (parser::parse(node, holes)?, Self { code: Vec::new(), starts: Vec::new() });
        pattern.compile(&piece);
        pattern.starts = super::starts::of(&pattern.code);
        Ok(pattern)
    }

    fn compile(&mut self, piece: &Piece) {
        match piece {
            &Piece::Letter(letter) => self.code.push(Instruction::Letter(letter)),
            &Piece::Hole(slot, filling) => self.code.push(Instruction::Hole(slot, filling)),
            Piece::Rest => self.code.push(Instruction::Rest),
            Piece::Capture(slot, inner) => {
                self.code.push(Instruction::Open(*slot));
                self.compile(inner);
                self.code.push(Instruction::Close(*slot));
            }
            Piece::Sequence(pieces) => pieces.iter().for_each(|piece| self.compile(piece)),
            Piece::Optional(inner) => self.skippable(inner, None),
            Piece::Repeated(inner) => self.skippable(inner, Some(self.code.len())),
            Piece::Either(choices) => {
                let Some((last, others)) = choices.split_last() else { return };
                let mut jumps = Vec::new();
                for choice in others {
                    self.skippable(choice, Some(0));
                    jumps.push(self.code.len() - 1);
                }
                self.compile(last);
                for jump in jumps {
                    self.code[jump] = Instruction::Jump(self.code.len());
                }
            }
        }
    }

    /// `piece` and then a jump, or neither.
    fn skippable(&mut self, piece: &Piece, jump: Option<usize>) {
        let fork = self.code.len();
        self.code.push(Instruction::Fork(0));
        self.compile(piece);
        self.code.extend(jump.map(Instruction::Jump));
        self.code[fork] = Instruction::Fork(self.code.len());
    }

    /// If all of `input` matches, `size` slots with those of the holes filled.
    pub(in crate::format) fn slots(
        &self,
        input: &str,
        holes: &[Hole],
        rounding: Rounding,
        size: usize,
    ) -> Result<Option<Slots>, Refusal> {
        let Some(fills) = self.fills(0..self.code.len(), input, holes, rounding)? else {
            return Ok(None);
        };
        let mut slots = Slots::from_iter((0..size).map(|_| None));
        for Fill { slot, span, value } in fills {
            let value = match value {
                None => continue,
                Some(Ok(value)) => value,
                Some(Err(Fault::Malformed)) => return Err(malformed(&input[span])),
                Some(Err(fault)) => return Err(fault.into()),
            };
            if let Some(typed) = holes[slot].typed {
                slots[typed] = Some(Value::text(&input[span]));
            }
            slots[slot] = Some(match (holes[slot].gathers, slots[slot].take()) {
                (true, Some(Value::List(so_far))) => [&so_far[..], &[value]].concat().into(),
                (true, _) => vec![value].into(),
                (false, _) => value,
            });
        }
        for (slot, hole) in slots.iter_mut().zip(holes) {
            slot.get_or_insert_with(|| hole.default.clone());
        }
        Ok(Some(slots))
    }

    /// Whether all of `bracketed` matches what is between a `[` of the pattern and the next `]`.
    /// Where there are any, a lone letter is taken too, lest a wrong one pass for a label.
    pub(in crate::format) fn takes_brackets(&self, bracketed: &str, holes: &[Hole]) -> bool {
        let is = |sign, place: &usize| matches!(self.code[*place], Instruction::Letter(it) if it == sign);
        (0..self.code.len()).filter(|place| is('[', place)).any(|start| {
            let end = (start..self.code.len()).find(|place| is(']', place));
            end.is_some_and(|end| {
                bracketed.len() == 3
                    || matches!(
                        self.fills(start..end + 1, bracketed, holes, Rounding::Floor),
                        Ok(Some(_))
                    )
            })
        })
    }

    /// Runs the instructions at `part`.
    fn fills(
        &self,
        part: Range<usize>,
        input: &str,
        holes: &[Hole],
        rounding: Rounding,
    ) -> Result<Option<Vec<Fill>>, Refusal> {
        let (mut fills, mut forks) = (Vec::<Fill>::new(), Vec::new());
        let (mut next, mut at, mut steps) = (part.start, 0, 0);
        while steps < MOST_STEPS {
            let (rest, instruction) = (&input[at..], self.code[..part.end].get(next));
            let is_free =
                |slot: Slot| holes[slot].gathers || fills.iter().all(|it| it.slot != slot);
            next += 1;
            let length = match instruction {
                None if rest.is_empty() => return Ok(Some(fills)),
                Some(&Instruction::Letter(letter)) => rest
                    .starts_with(|it: char| it.to_ascii_uppercase() == letter)
                    .then(|| letter.len_utf8()),
                Some(&Instruction::Hole(slot, filling)) if is_free(slot) => {
                    filling.read(rest, rounding).map(|(length, value)| {
                        fills.push(Fill { slot, span: at..at + length, value: Some(value) });
                        length
                    })
                }
                Some(&Instruction::Open(slot)) if is_free(slot) => {
                    fills.push(Fill { slot, span: at..at, value: None });
                    Some(0)
                }
                Some(&Instruction::Close(slot)) => {
                    let opened = fills.iter().rfind(|it| it.slot == slot && it.value.is_none());
                    let span = opened.map_or(at, |it| it.span.start)..at;
                    steps += span.len();
                    let value = Some(Ok(Value::text(&input[span.clone()].to_ascii_uppercase())));
                    fills.push(Fill { slot, span, value });
                    Some(0)
                }
                Some(&Instruction::Fork(other)) => {
                    forks.push((other, at, fills.len()));
                    Some(0)
                }
                Some(&Instruction::Jump(to)) => {
                    next = to;
                    Some(0)
                }
                Some(Instruction::Rest) => Some(rest.len()),
                None | Some(Instruction::Hole(..) | Instruction::Open(_)) => None,
            };
            steps += 1 + length.unwrap_or(0);
            if let Some(length) = length {
                at += length;
            } else if let Some((other, back, filled)) = forks.pop() {
                (next, at) = (other, back);
                fills.truncate(filled);
            } else {
                return Ok(None);
            }
        }
        Err(words("このコマンドは複雑すぎて読めません", "this command is too intricate to read")
            .into())
    }
}

fn malformed(text: &str) -> Refusal {
    Refusal::new(format!("「{text}」は計算できません"), format!("`{text}` cannot be worked out"))
}

impl Filling {
    /// How many bytes at the start of `text` it takes, and their value.
    fn read(self, text: &str, rounding: Rounding) -> Option<(usize, Result<Value, Fault>)> {
        let run = |signs: &[u8]| {
            &text[..text.bytes().take_while(|it| it.is_ascii_digit() || signs.contains(it)).count()]
        };
        let parsed =
            |it: &str| it.parse::<i64>().map(Value::from).or(Err(Fault::OutOfRange(TOO_LARGE)));
        let digits = run(b"");
        let is_plain = !digits.is_empty() && run(b"+-*/,.").len() == digits.len();
        let (taken, value) = match self {
            Self::Number => (digits, parsed(digits)),
            Self::Sum | Self::Arithmetic if is_plain => (digits, parsed(digits)),
            Self::Digit => digits.get(..1).map(|digit| (digit, parsed(digit)))?,
            Self::Digits => {
                let each = digits.bytes().map(|digit| i64::from(digit - b'0').into());
                (digits, Ok(Vec::from_iter(each).into()))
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
                return Some((text.len() - cursor.rest().len(), Ok(comparison.into())));
            }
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
