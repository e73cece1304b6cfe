//! What a command would do, found by running it on a copy.

use serde::Serialize;

use super::rules::Rules;
use crate::base::{Halt, Refusal, Unknown};
use crate::play::{Event, perform};
use crate::state::{Command, Position, State};

/// What a command would do, as far as that can be known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Preview {
    /// The command's own events begin with these.
    pub events: Vec<Event>,
    /// Why the preview ends early. If absent, `events` is all that will happen.
    pub stopped_at: Option<Unknown>,
}

impl Preview {
    /// It comes with the copy that it ran on.
    pub(crate) fn new(
        rules: &Rules,
        state: &State,
        command: &Command,
    ) -> Result<(Self, State), Refusal> {
        let mut copy = Position::blind(state);
        let mut events = Vec::new();
        let stopped_at = match perform(&mut copy.resolver(rules, Some(&mut events)), command)
            .map_err(|stop| *stop.0)
        {
            Ok(()) => None,
            Err(Halt::Unknown(unknown)) => Some(unknown),
            Err(Halt::Refused(refusal)) => return Err(refusal),
            Err(Halt::Asked) => return Err(Refusal::NotNow),
        };
        Ok((Self { events, stopped_at }, copy.state))
    }
}
