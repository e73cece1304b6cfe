//! `before` triggers, and how they cancel, amend or redirect what is about to happen.

use super::Occasion;
use super::trigger::Listeners;
use crate::def::{Kind, Moment};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::{Event, Fixed};

/// Something about to happen, as `before` triggers have left it so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pending {
    target: Holder,
    amount: Fixed,
    cancelled: bool,
}

impl Resolver<'_> {
    /// Lets `before` triggers have their say. Unless one cancels it, returns the target and
    /// the amount as they leave them.
    #[inline]
    pub(crate) fn before(
        &mut self,
        moment: Moment,
        target: Holder,
        occasion: Occasion,
    ) -> Flow<Option<(Holder, Fixed)>> {
        let pending = Pending { target, amount: occasion.amount, cancelled: false };
        let pending = match self.state.modifiers.awaited.contains(moment) {
            true => self.consult(moment, pending, occasion)?,
            false => pending,
        };
        Ok((!pending.cancelled).then_some((pending.target, pending.amount)))
    }

    fn consult(
        &mut self,
        moment: Moment,
        mut pending: Pending,
        occasion: Occasion,
    ) -> Flow<Pending> {
        let mut have_run = Listeners::new();
        'redirected: loop {
            let target = pending.target;
            for &listener in &self.seen().listeners(moment, target) {
                if have_run.contains(&listener) {
                    continue;
                }
                let outer = self.pending.replace(pending);
                let ran = self.notify(
                    listener,
                    moment,
                    target,
                    &Occasion { amount: pending.amount, ..occasion },
                )?;
                pending = std::mem::replace(&mut self.pending, outer).unwrap_or(pending);
                have_run.extend(ran.then_some(listener));
                if pending.cancelled {
                    break;
                } else if pending.target != target {
                    continue 'redirected;
                }
            }
            return Ok(pending);
        }
    }

    /// The `cancel` action.
    pub(crate) fn cancel(&mut self, frame: &Frame) -> bool {
        let Some(pending) = &mut self.pending else { return false };
        pending.cancelled = true;
        let target = pending.target;
        self.emit_about(target, |world, whom| Event::Cancelled { whom, cause: world.cause(frame) });
        true
    }

    /// The `amend` action. Returns the change.
    pub(crate) fn amend(&mut self, to: Fixed, frame: &Frame) -> Fixed {
        let Some(pending) = &mut self.pending else { return Fixed::ZERO };
        let (target, from) = (pending.target, std::mem::replace(&mut pending.amount, to));
        if from != to {
            self.emit_about(target, |world, whom| Event::Amended {
                whom,
                from,
                to,
                cause: world.cause(frame),
            });
        }
        to.saturating_minus(from)
    }

    /// The `redirect` action.
    pub(crate) fn redirect(&mut self, frame: &Frame) -> bool {
        let to = self.state.standing_unit(frame.target().holder);
        let Some((pending, to)) = self.pending.as_mut().zip(to) else { return false };
        let from = pending.target;
        if from.kind() != Kind::Unit || from == to.into() {
            return false;
        }
        pending.target = to.into();
        self.emit_about(from, |world, from| Event::Redirected {
            from,
            to,
            cause: world.cause(frame),
        });
        true
    }
}
