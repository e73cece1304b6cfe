//! Choosing how to work out the odds of a command.

use super::distribution::Found;
use super::enumerate::draws;
use super::reading::Reading;
use super::subject::Subject;
use super::{Budget, Odds, OddsError, add_dice, counting};
use crate::Command;

impl Odds {
    /// The exact odds of `command`, if they can be had within the default [`Budget`].
    pub fn of(command: &Command) -> Result<Self, OddsError> {
        let (subject, budget) = (Subject::of(command)?, &mut Budget::default());
        Ok(subject.describe(Self::new(&readings(&subject, budget)?, budget)?))
    }
}

/// Takes the shortcut for this type of command if there is one, and else rolls it every way.
fn readings(subject: &Subject, budget: &mut Budget) -> Found<Reading> {
    macro_rules! shortcuts {
        ($($shortcut:path,)+) => {
            $(if let Some(command) = subject.kind() {
                return $shortcut(command, budget);
            })+
        };
    }
    shortcuts!(
        add_dice::readings,
        counting::barabara,
        counting::choice,
        counting::reroll,
        counting::tally,
        counting::upper,
    );
    subject.body.odds(budget).unwrap_or_else(|| draws(budget, |roller| subject.read(roller)))
}
