//! The patterns of commands: how they are written, matched, and told to chat clients.

mod code;
mod filling;
mod matching;
mod parser;
mod starts;

pub(super) use code::{Input, Pattern};

use self::filling::Filling;
use super::formula::{Datum, Slot};

/// A named part of a command. All the patterns of one command share their holes.
#[derive(Debug)]
pub(super) struct Hole {
    pub(super) name: String,
    pub(super) default: Datum,
    /// Whether it gives the list of everything that fills it.
    pub(super) gathers: bool,
    /// Where its text goes, if a formula asks for that.
    pub(super) typed: Option<Slot>,
}

/// A hole is given by its place among the holes, which is also its slot.
#[derive(Debug)]
enum Piece {
    Letter(char),
    Hole(Slot, Filling),
    /// A hole for the text that the piece matches.
    Capture(Slot, Box<Self>),
    Sequence(Vec<Self>),
    Either(Vec<Self>),
    Optional(Box<Self>),
    Repeated(Box<Self>),
    Rest,
}

impl Piece {
    fn may_be_empty(&self) -> bool {
        match self {
            Self::Letter(_) | Self::Hole(..) => false,
            Self::Capture(_, inner) => inner.may_be_empty(),
            Self::Sequence(pieces) => pieces.iter().all(Self::may_be_empty),
            Self::Either(pieces) => pieces.iter().any(Self::may_be_empty),
            Self::Optional(_) | Self::Repeated(_) | Self::Rest => true,
        }
    }
}
