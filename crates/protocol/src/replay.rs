//! Playing a game's steps again from its seed.

use std::collections::VecDeque;

use delvekit_engine::Snapshot;
use delvekit_pack::Pack;
use delvekit_text::Language;

use crate::step::Step;
use crate::{Error, ErrorCode, Report, Response, Save, Screen, Session};

/// A log leaves out the steps before its last so many lines, or steps.
const LOG_LENGTH: usize = 500;

impl Session {
    /// Plays a save's commands again from its seed, calling `watch` with the opening and after
    /// each command. It fails unless they lead to the save's snapshot, as they may not if the
    /// rules changed on the way.
    pub fn replay(
        save: &Save,
        language: Language,
        watch: impl FnMut(&Self, Report),
    ) -> Result<Self, Error> {
        let pack = Pack::load(save.pack.clone()).map_err(|it| Error::of_pack(it, language))?;
        let opening = Self::new(pack, save.start.clone(), save.seed, language)?;
        retrace(opening, &save.commands, &save.snapshot, watch)
    }

    /// The game after `step`. A step past the last is the last.
    pub(crate) fn look_back(&self, step: usize) -> Result<Response, Error> {
        let (steps, opening) = (self.steps(), self.begin_again(self.pack().clone())?);
        let (mut shown, mut reached) = (None, 0);
        let watch = |earlier: &Self, report| {
            reached = earlier.steps();
            if reached == step.min(steps) {
                shown = Some((report, Box::new(self.unless_secret(earlier.screen()))));
            }
        };
        let end = retrace(opening, self.taken(), &self.game().snapshot(), watch);
        // A last step that leads elsewhere is known to be wrong, so it is not shown either.
        let stops_at = end.is_err().then(|| reached.min(steps.saturating_sub(1)));
        match shown.filter(|_| stops_at.is_none_or(|last| step.min(steps) <= last)) {
            Some((report, screen)) => Ok(Response::Replay { steps, stops_at, report, screen }),
            None => Err(end.err().unwrap_or_else(|| strays(steps))),
        }
    }

    /// The reports of the latest steps, up to `last`. It fails where `replay` would.
    pub(crate) fn recall(&self, last: Option<usize>) -> Result<Vec<Report>, Error> {
        let last = last.unwrap_or(usize::MAX).min(self.steps());
        let (mut reports, mut lines, mut reached) = (VecDeque::<Report>::new(), 0, 0);
        let watch = |earlier: &Self, report: Report| {
            reached = earlier.steps();
            if reached <= last {
                lines += report.lines.len();
                reports.push_back(report);
            }
            while reports.len() > LOG_LENGTH || lines - reports[0].lines.len() >= LOG_LENGTH {
                lines -= reports.pop_front().map_or(0, |it| it.lines.len());
            }
        };
        let opening = self.begin_again(self.pack().clone())?;
        match retrace(opening, self.taken(), &self.game().snapshot(), watch) {
            Err(cause) if last > reached.min(self.steps().saturating_sub(1)) => Err(cause),
            _ => Ok(reports.into()),
        }
    }

    /// A copy that has taken no more than `step` steps.
    pub(crate) fn as_of(&self, step: usize) -> Result<Self, Error> {
        let (mut earlier, _) = self.begin_again(self.pack().clone())?;
        for taken in self.taken().iter().take(step) {
            earlier.take(taken)?;
        }
        Ok(earlier)
    }

    /// Where both sides are commanded, what one saw in this round shows its orders, so the other
    /// gets the present screen in its place.
    fn unless_secret(&self, earlier: Screen) -> Screen {
        let present = self.screen();
        let battles = earlier.view.battle.as_ref().zip(present.view.battle.as_ref());
        let is_secret = battles.is_some_and(|(then, now)| {
            now.declared && then.round == now.round && then.side != now.side
        });
        if is_secret && present.view.outcome.is_none() { present } else { earlier }
    }
}

fn retrace(
    (mut session, opening): (Session, Report),
    steps: &[Step],
    end: &Snapshot,
    mut watch: impl FnMut(&Session, Report),
) -> Result<Session, Error> {
    watch(&session, opening);
    for (index, step) in steps.iter().enumerate() {
        let report = session.take(step).map_err(|cause| {
            let (field, all) = (format!("commands[{index}]"), steps.len());
            let message = format!(
                "the replay stops after {index} of {all} steps, as `{field}` is refused: {cause}"
            );
            Error::new(ErrorCode::ReplayDiverged, message).at(field)
        })?;
        watch(&session, report);
    }
    if session.game().snapshot() == *end { Ok(session) } else { Err(strays(steps.len())) }
}

fn strays(steps: usize) -> Error {
    let message =
        format!("the replay stops at step {steps}, which does not lead to the saved game");
    Error::new(ErrorCode::ReplayDiverged, message)
}
