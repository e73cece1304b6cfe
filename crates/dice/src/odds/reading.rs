//! The part of a roll that odds are given for.

use super::distribution::Distribution;
use super::enumerate::walk;
use super::{Budget, OddsError};
use crate::command::Rollable;
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::{BigInt, Flags, Refusal, Source, Words};

/// An outcome without its text.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reading {
    pub(super) value: Option<BigInt>,
    pub(super) verdict: Option<Words>,
    pub(super) flags: Flags,
}

impl Reading {
    pub(super) fn roll(command: &dyn Rollable, source: &mut dyn Source) -> Result<Self, Refusal> {
        command.roll(&mut Roller::new(source)).map(Self::from)
    }
}

impl From<Outcome<'_>> for Reading {
    fn from(Outcome { value, verdict, flags, .. }: Outcome) -> Self {
        Self { value, verdict, flags }
    }
}

/// Rolls `command` in every way that its dice can fall.
pub(super) fn of_every_roll(
    command: &dyn Rollable,
    budget: &mut Budget,
) -> Result<Distribution<Reading>, OddsError> {
    walk(budget, |source| Ok(Reading::roll(command, source)?))
}
