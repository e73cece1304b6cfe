//! Matching a pattern, by backtracking within a limit on steps.

use std::ops::Range;

use smallvec::SmallVec;

use super::Hole;
use super::code::{ANY, Instruction, Pattern, bit};
use crate::Refusal;
use crate::format::formula::{Slot, Slots, Value};
use crate::notation::{Fault, Rounding};
use crate::words::words;

/// A step is one instruction, or one byte that a hole reads.
const MOST_STEPS: usize = 20_000;

/// A hole that is filled. A fault in it counts only if the whole pattern matches.
struct Fill {
    slot: Slot,
    span: Range<usize>,
    filled: Filled,
}

enum Filled {
    With(Result<Value, Fault>),
    /// A capture that is not closed yet.
    Open,
    Captured,
}

type Fills = SmallVec<[Fill; 8]>;

impl Pattern {
    /// If all of `input` matches, the slots of the holes, with room for `size`.
    pub(in crate::format) fn slots(
        &self,
        input: &str,
        holes: &[Hole],
        rounding: Rounding,
        size: usize,
    ) -> Result<Option<Slots>, Refusal> {
        let mut fills = Fills::new();
        if !self.run(0..self.code.len(), input, holes, rounding, &mut fills)? {
            return Ok(None);
        }
        let mut slots = Slots::new(holes.iter().map(|hole| hole.default.clone()), size);
        for Fill { slot, span, filled } in &mut fills {
            let (hole, text) = (&holes[*slot], || &input[span.clone()]);
            let mut value = match filled {
                Filled::With(Ok(value)) => std::mem::take(value),
                Filled::With(Err(Fault::Malformed)) => return Err(malformed(text())),
                Filled::With(Err(fault)) => return Err((*fault).into()),
                Filled::Open => continue,
                Filled::Captured => in_upper_case(text()),
            };
            if let Some(typed) = hole.typed {
                slots.set(typed, Value::text(text()));
            }
            if hole.gathers {
                let so_far = slots.get(*slot).and_then(|it| it.items().ok()).unwrap_or_default();
                value = so_far.iter().cloned().chain([value]).collect();
            }
            slots.set(*slot, value);
        }
        Ok(Some(slots))
    }

    /// Whether all of `bracketed` matches what is between a `[` of the pattern and the next `]`.
    /// Where there are any, a lone letter is taken too, lest a wrong one pass for a label.
    pub(in crate::format) fn takes_brackets(&self, bracketed: &str, holes: &[Hole]) -> bool {
        let is = |sign, place: &usize| matches!(self.code[*place], Instruction::Letter(it) if it == sign);
        (0..self.code.len()).filter(|place| is('[', place)).any(|start| {
            let end = (start..self.code.len()).find(|place| is(']', place));
            let run = |end| {
                self.run(start..end + 1, bracketed, holes, Rounding::Floor, &mut Fills::new())
            };
            end.is_some_and(|end| bracketed.len() == "[X]".len() || run(end).unwrap_or(false))
        })
    }

    /// Whether the instructions at `part` match all of `input`, with these `fills`.
    fn run(
        &self,
        part: Range<usize>,
        input: &str,
        holes: &[Hole],
        rounding: Rounding,
        fills: &mut Fills,
    ) -> Result<bool, Refusal> {
        let (code, mut forks) = (&self.code[..part.end], SmallVec::<[_; 16]>::new());
        let (mut next, mut at, mut steps) = (part.start, 0, 0);
        let bytes = input.as_bytes();
        while steps < MOST_STEPS {
            let is_free =
                |slot: Slot| holes[slot].gathers || fills.iter().all(|it| it.slot != slot);
            (next, steps) = (next + 1, steps + 1);
            let length = match code.get(next - 1) {
                None if at == bytes.len() => return Ok(true),
                Some(&Instruction::Letter(letter)) if letter.is_ascii() => {
                    bytes.get(at).filter(|it| it.to_ascii_uppercase() == letter as u8).map(|_| 1)
                }
                Some(&Instruction::Letter(letter)) => {
                    input[at..].starts_with(letter).then(|| letter.len_utf8())
                }
                Some(&Instruction::Hole(slot, filling)) if is_free(slot) => {
                    filling.read(&input[at..], rounding).map(|(length, value)| {
                        fills.push(Fill {
                            slot,
                            span: at..at + length,
                            filled: Filled::With(value),
                        });
                        length
                    })
                }
                Some(&Instruction::Open(slot)) if is_free(slot) => {
                    fills.push(Fill { slot, span: at..at, filled: Filled::Open });
                    continue;
                }
                Some(&Instruction::Close(slot)) => {
                    let is_open = |it: &&Fill| it.slot == slot && matches!(it.filled, Filled::Open);
                    let span = fills.iter().rfind(is_open).map_or(at, |it| it.span.start)..at;
                    steps += span.len();
                    fills.push(Fill { slot, span, filled: Filled::Captured });
                    continue;
                }
                Some(&Instruction::Fork(other, first)) => {
                    match first == ANY || bytes.get(at).is_some_and(|&it| first & bit(it) != 0) {
                        true => forks.push((other, at, fills.len())),
                        false => next = other,
                    }
                    continue;
                }
                Some(&Instruction::Jump(to)) => {
                    next = to;
                    continue;
                }
                Some(Instruction::Rest) => Some(bytes.len() - at),
                None | Some(Instruction::Hole(..) | Instruction::Open(_)) => None,
            };
            if let Some(length) = length {
                (at, steps) = (at + length, steps + length);
            } else if let Some((other, back, filled)) = forks.pop() {
                (next, at) = (other, back);
                fills.truncate(filled);
            } else {
                return Ok(false);
            }
        }
        Err(words("このコマンドは複雑すぎて読めません", "this command is too intricate to read")
            .into())
    }
}

fn in_upper_case(text: &str) -> Value {
    match text.bytes().any(|byte| byte.is_ascii_lowercase()) {
        true => Value::text(&text.to_ascii_uppercase()),
        false => Value::text(text),
    }
}

fn malformed(text: &str) -> Refusal {
    Refusal::new(format!("「{text}」は計算できません"), format!("`{text}` cannot be worked out"))
}
