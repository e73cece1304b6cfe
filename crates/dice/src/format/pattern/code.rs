//! A pattern as instructions.

use super::{Filling, Hole, Piece, parser, starts};
use crate::format::formula::Slot;
use crate::format::tree::{Node, Read};

pub(in crate::format) struct Pattern {
    pub(super) code: Vec<Instruction>,
    /// Those that every match has.
    needs: Characters,
    /// Regular expressions for how it starts.
    pub(in crate::format) starts: Vec<String>,
}

pub(super) enum Instruction {
    Letter(char),
    Hole(Slot, Filling),
    Open(Slot),
    Close(Slot),
    /// Goes on if the next character is among those, and if that fails goes there.
    Fork(usize, Characters),
    Jump(usize),
    Rest,
}

/// What was typed, with the characters in it, by which most patterns are passed over at once.
#[derive(Clone, Copy)]
pub(in crate::format) struct Input<'a> {
    pub(in crate::format) text: &'a str,
    has: Characters,
}

impl<'a> Input<'a> {
    pub(in crate::format) fn new(text: &'a str) -> Self {
        Self { text, has: text.bytes().fold(0, |has, byte| has | bit(byte)) }
    }
}

/// A set, with the [`bit`] of each.
pub(super) type Characters = u64;
pub(super) const ANY: Characters = !0;

/// The same in either case. Some characters share one.
#[inline]
pub(super) fn bit(byte: u8) -> Characters {
    static BITS: [Characters; 256] = {
        let (mut bits, mut byte) = ([0; 256], 0);
        while byte < bits.len() {
            bits[byte] = 1 << ((byte as u8).to_ascii_uppercase() % 64);
            byte += 1;
        }
        bits
    };
    BITS[usize::from(byte)]
}

/// What a match of `piece` can start with.
fn first(piece: &Piece) -> Characters {
    let among = |signs: &[u8]| signs.iter().fold(0, |all, &sign| all | bit(sign));
    match piece {
        &Piece::Letter(letter) if letter.is_ascii() => bit(letter as u8),
        Piece::Hole(_, Filling::Number | Filling::Digit | Filling::Digits) => among(b"0123456789"),
        Piece::Hole(_, Filling::Modifier) => among(b"+-"),
        Piece::Capture(_, inner) => first(inner),
        Piece::Sequence(pieces) => pieces.first().map_or(ANY, first),
        Piece::Either(choices) => choices.iter().fold(0, |all, choice| all | first(choice)),
        _ => ANY,
    }
}

fn needs(piece: &Piece) -> Characters {
    match piece {
        &Piece::Letter(letter) if letter.is_ascii() => bit(letter as u8),
        Piece::Capture(_, inner) => needs(inner),
        Piece::Sequence(pieces) => pieces.iter().fold(0, |all, piece| all | needs(piece)),
        Piece::Either(choices) => choices.iter().fold(ANY, |all, choice| all & needs(choice)),
        _ => 0,
    }
}

impl Pattern {
    pub(in crate::format) fn read(node: &Node, holes: &mut Vec<Hole>) -> Read<Self> {
        let piece = parser::parse(node, holes)?;
        let mut pattern = Self { code: Vec::new(), needs: needs(&piece), starts: Vec::new() };
        pattern.compile(&piece);
        pattern.starts = starts::of(&pattern.code);
        Ok(pattern)
    }

    #[inline]
    pub(in crate::format) fn may_match(&self, input: Input) -> bool {
        self.needs & !input.has == 0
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
                // Each but the last jumps to the end, which is not known until then.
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
        self.code.push(Instruction::Jump(0));
        self.compile(piece);
        self.code.extend(jump.map(Instruction::Jump));
        self.code[fork] = Instruction::Fork(self.code.len(), first(piece));
    }
}
