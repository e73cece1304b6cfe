//! The part of a roll that odds are given for.

use crate::outcome::{Outcome, Verdict};
use crate::{BigInt, Flags, Words};

/// An outcome without its text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    pub value: Option<BigInt>,
    pub verdict: Option<Words>,
    pub flags: Flags,
}

impl Reading {
    pub fn new(value: impl Into<BigInt>, verdict: Option<Verdict>) -> Self {
        let flags = verdict.map_or(Flags::NONE, |Verdict(_, flags)| flags);
        Self { value: Some(value.into()), verdict: verdict.map(|Verdict(words, _)| words), flags }
    }

    pub fn number(value: impl Into<BigInt>) -> Self {
        Self::new(value, None)
    }

    pub fn is_blank(&self) -> bool {
        self.value.is_none() && self.verdict.is_none() && self.flags == Flags::NONE
    }
}

impl From<Outcome<'_>> for Reading {
    fn from(Outcome { value, verdict, flags, grade, .. }: Outcome) -> Self {
        Self { value, verdict, flags: grade.unwrap_or(flags) }
    }
}
