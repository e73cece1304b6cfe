//! Matching a pattern, by backtracking within a limit on steps.

use std::ops::Range;

use smallvec::SmallVec;

use super::code::{ANY, Instruction, Pattern, bit};
use super::{Filling, Hole};
use crate::Refusal;
use crate::format::formula::{Datum, Memory, Slot, Worked};
use crate::notation::{Fault, Rounding};
use crate::words::words;

/// A step is one instruction, or one byte that a hole reads.
const MOST_STEPS: usize = 20_000;

/// A hole that is filled by the input from `start` to `end`.
#[derive(Clone, Copy)]
struct Fill {
    slot: Slot,
    start: usize,
    end: usize,
    filled: Filled,
}

#[derive(Clone, Copy)]
enum Filled {
    /// If it is unknown, it is read once the whole pattern matches. Only then does a fault count.
    With(Filling, Datum),
    /// A capture that is not closed yet.
    Open,
    Captured,
}

type Fills = SmallVec<[Fill; 8]>;

impl Pattern {
    /// If all of `input` matches, a memory of that many `slots`, with those of the holes filled.
    #[inline]
    pub(in crate::format) fn fill(
        &self,
        input: &str,
        holes: &[Hole],
        rounding: Rounding,
        slots: usize,
    ) -> Worked<Option<Memory>> {
        let mut fills = Fills::new();
        if !self.run(0..self.code.len(), input, holes, rounding, &mut fills)? {
            return Ok(None);
        }
        let mut memory = Memory::new(holes.iter().map(|hole| hole.default), slots);
        let mut gathered = Vec::new();
        for &Fill { slot, start, end, filled } in &fills {
            let datum = match filled {
                Filled::With(filling, Datum::UNKNOWN) => {
                    read(filling, &input[start..], rounding, &mut memory)?
                }
                Filled::With(_, datum) => datum,
                Filled::Open => continue,
                Filled::Captured => in_upper_case(&input[start..end], &mut memory),
            };
            if let Some(typed) = holes[slot].typed {
                let text = memory.keep_text(&input[start..end]);
                memory.set(typed, text);
            }
            match holes[slot].gathers {
                true => gathered.push((slot, datum)),
                false => memory.set(slot, datum),
            }
        }
        if !gathered.is_empty() {
            gather(gathered, &mut memory)?;
        }
        Ok(Some(memory))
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
    ) -> Worked<bool> {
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
                    filling.measure(&input[at..], rounding).map(|(length, datum)| {
                        let filled = Filled::With(filling, datum);
                        fills.push(Fill { slot, start: at, end: at + length, filled });
                        length
                    })
                }
                Some(&Instruction::Open(slot)) if is_free(slot) => {
                    fills.push(Fill { slot, start: at, end: at, filled: Filled::Open });
                    continue;
                }
                Some(&Instruction::Close(slot)) => {
                    let is_open = |it: &&Fill| it.slot == slot && matches!(it.filled, Filled::Open);
                    let start = fills.iter().rfind(is_open).map_or(at, |it| it.start);
                    steps += at - start;
                    fills.push(Fill { slot, start, end: at, filled: Filled::Captured });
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

#[inline(never)]
fn read(filling: Filling, text: &str, rounding: Rounding, memory: &mut Memory) -> Worked {
    match filling.read(text, rounding) {
        Some((_, Ok(value))) => memory.keep(&value),
        Some((length, Err(Fault::Malformed))) => Err(malformed(&text[..length]).into()),
        Some((_, Err(fault))) => Err(Refusal::from(fault).into()),
        None => Ok(Datum::NONE),
    }
}

/// Gives each slot the list of what it was filled with.
#[inline(never)]
fn gather(mut fills: Vec<(Slot, Datum)>, memory: &mut Memory) -> Worked<()> {
    while let Some(&(slot, _)) = fills.first() {
        let own = fills.extract_if(.., |fill| fill.0 == slot).map(|(_, datum)| datum);
        let list = memory.keep_list(own)?;
        memory.set(slot, list);
    }
    Ok(())
}

fn in_upper_case(text: &str, memory: &mut Memory) -> Datum {
    match text.bytes().any(|byte| byte.is_ascii_lowercase()) {
        true => memory.keep_text(&text.to_ascii_uppercase()),
        false => memory.keep_text(text),
    }
}

fn malformed(text: &str) -> Refusal {
    Refusal::new(format!("「{text}」は計算できません"), format!("`{text}` cannot be worked out"))
}
