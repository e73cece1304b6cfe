//! How a pattern starts, for chat clients to pick the lines that they send.

use std::collections::BTreeSet;

use super::Filling;
use super::code::Instruction;
use crate::notation::pattern::literal;

/// A word this long is seldom the start of a longer one in chat.
const ENOUGH_LETTERS: usize = 3;
/// Past this, a pattern is said to start with anything.
const MOST_STEPS: usize = 1000;

/// A regular expression for each way, but for numbers, which start the common commands too.
pub(super) fn of(code: &[Instruction]) -> Vec<String> {
    let (mut starts, mut seen) = (Vec::new(), BTreeSet::new());
    let mut ways = vec![(0, String::new())];
    while let Some((place, word)) = ways.pop() {
        if seen.len() > MOST_STEPS {
            return vec![String::new()];
        }
        if !seen.insert((place, word.clone())) {
            continue;
        }
        let is_letter =
            |at, sign| matches!(code.get(at), Some(&Instruction::Letter(it)) if it == sign);
        let is_enough = word.len() >= ENOUGH_LETTERS;
        match code.get(place) {
            Some(&Instruction::Letter(letter)) if letter.is_alphabetic() && word.len() < 16 => {
                ways.push((place + 1, format!("{word}{letter}")));
            }
            _ if is_enough => starts.push(word),
            Some(&Instruction::Fork(other, _)) => {
                ways.extend([(other, word.clone()), (place + 1, word)])
            }
            Some(&Instruction::Jump(to)) => ways.push((to, word)),
            Some(Instruction::Open(_) | Instruction::Close(_)) => ways.push((place + 1, word)),
            Some(Instruction::Rest | Instruction::Hole(_, Filling::Text)) => starts.push(word),
            Some(Instruction::Hole(_, Filling::Comparison)) if word.is_empty() => {
                starts.push("[^A-Z]".into())
            }
            Some(Instruction::Letter('0'..='9') | Instruction::Hole(..)) if word.is_empty() => {}
            Some(&Instruction::Letter(sign)) if word.is_empty() => {
                starts.push(literal(&sign.to_string()))
            }
            _ if is_letter(place, '<') && is_letter(place + 1, '=') => starts.push(word + "<="),
            Some(
                Instruction::Letter('0'..='9')
                | Instruction::Hole(_, Filling::Number | Filling::Digit | Filling::Digits),
            ) => {
                starts.push(word + r"[\d(]");
            }
            _ => starts.push(word + "([^A-Z]|$)"),
        }
    }
    starts
}
