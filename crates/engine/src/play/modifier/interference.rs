//! `before` triggers, and how they cancel, amend or redirect what is about to happen.

use smallvec::SmallVec;

use super::occasion::Occasion;
use super::reaction::{Reactor, react, reactors};
use super::trigger::{Call, Listener, Listeners, find_listeners, is_awaited, notify};
use crate::base::{Fixed, Flow};
use crate::def::{Kind, Moment};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::Frame;
use crate::state::{Holder, UnitRef};

/// Something about to happen, as `before` triggers have left it so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pending {
    target: Holder,
    amount: Fixed,
    cancelled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answerer {
    Trigger(Listener),
    Reaction(Reactor),
}

/// Lets `before` triggers have their say. Unless one cancels it, returns the target and
/// the amount as they leave them.
#[inline(always)]
pub(crate) fn before(
    play: &mut Resolver,
    moment: Moment,
    target: Holder,
    amount: Fixed,
    occasion: impl FnOnce() -> Occasion,
) -> Flow<Option<(Holder, Fixed)>> {
    if !is_awaited(play, moment) {
        return Ok(Some((target, amount)));
    }
    let pending = consult(play, moment, Pending { target, amount, cancelled: false }, occasion())?;
    Ok((!pending.cancelled).then_some((pending.target, pending.amount)))
}

fn consult(
    play: &mut Resolver,
    moment: Moment,
    mut pending: Pending,
    occasion: Occasion,
) -> Flow<Pending> {
    let mut have_run = SmallVec::<[Answerer; 8]>::new();
    'redirected: loop {
        let target = pending.target;
        let mut listeners = Listeners::new();
        let mut call = Call { moment, whose: target, occasion };
        find_listeners(play, &call, &mut listeners);
        let reactors = reactors(play, moment).into_iter().map(Answerer::Reaction);
        for answerer in listeners.iter().copied().map(Answerer::Trigger).chain(reactors) {
            if have_run.contains(&answerer) {
                continue;
            }
            let outer = play.chain.pending.replace(pending);
            call.occasion.amount = pending.amount;
            let ran = match answerer {
                Answerer::Trigger(listener) => notify(play, &listener, &call)?,
                Answerer::Reaction(reactor) => react(play, reactor, &call)?,
            };
            pending = std::mem::replace(&mut play.chain.pending, outer).unwrap_or(pending);
            have_run.extend(ran.then_some(answerer));
            if pending.cancelled {
                break;
            } else if pending.target != target {
                continue 'redirected;
            }
        }
        return Ok(pending);
    }
}

/// Whatever is about to happen to one unit happens to the one that takes its place.
pub(crate) fn divert(play: &mut Resolver, from: UnitRef, to: UnitRef) {
    if let Some(pending) = play.chain.pending.as_mut().filter(|it| it.target == from.into()) {
        pending.target = to.into();
    }
}

/// The `cancel` action.
pub(crate) fn cancel(play: &mut Resolver, frame: &Frame) -> bool {
    let Some(pending) = &mut play.chain.pending else { return false };
    pending.cancelled = true;
    let target = pending.target;
    play.emit_about(target, |world, whom| Event::Cancelled { whom, cause: world.cause(frame) });
    true
}

/// The `amend` action. Returns the change.
pub(crate) fn amend(play: &mut Resolver, to: Fixed, frame: &Frame) -> Fixed {
    let Some(pending) = &mut play.chain.pending else { return Fixed::ZERO };
    let (target, from) = (pending.target, std::mem::replace(&mut pending.amount, to));
    if from != to {
        play.emit_about(target, |world, whom| Event::Amended {
            whom,
            from,
            to,
            cause: world.cause(frame),
        });
    }
    to.saturating_minus(from)
}

/// The `redirect` action.
pub(crate) fn redirect(play: &mut Resolver, frame: &Frame) -> bool {
    let to = play.state.standing_unit(frame.target().holder);
    let Some((pending, to)) = play.chain.pending.as_mut().zip(to) else { return false };
    let from = pending.target;
    if from.kind() != Kind::Unit || from == to.into() {
        return false;
    }
    pending.target = to.into();
    play.emit_about(from, |world, from| Event::Redirected {
        from,
        to: world.id(to),
        cause: world.cause(frame),
    });
    true
}
