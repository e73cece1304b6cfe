//! An action that comes from outside the rules.

use std::sync::Arc;

use super::rules::Rules;
use crate::base::{Flow, Refusal, require};
use crate::def::{Action, To, Who};
use crate::play::{Lowering, Resolver, action, play_on};
use crate::query::World;
use crate::state::Holder;

/// Any action, for [`Game::intervene`](crate::Game::intervene). A pack makes one from its text.
#[derive(Debug)]
pub struct Intervention {
    pub(crate) rules: Arc<Rules>,
    pub(crate) action: Action,
}

impl Intervention {
    #[doc(hidden)]
    pub fn new(rules: Arc<Rules>, action: Action) -> Self {
        Self { rules, action }
    }
}

impl World<'_> {
    /// Naming a unit that is not there is a mistake, which must not pass for doing nothing.
    pub(crate) fn require_units(&self, named: impl IntoIterator<Item = Who>) -> Flow {
        named.into_iter().try_for_each(|who| match who {
            Who::Unit(unit) => self.find(unit).map(drop),
            _ => Ok(()),
        })
    }
}

/// Runs an action free and out of turn, with `holder` as its user and default target.
pub(crate) fn intervene(play: &mut Resolver, action: &Action, holder: Holder) -> Flow {
    require(play.state.pause.is_none() && play.state.orders.aiming.is_none(), Refusal::NotNow)?;
    let to = if let To::One(who) = action.to { Some(who) } else { None };
    play.seen().require_units(to.into_iter().chain(action.by))?;
    let plan = Lowering::new(play.rules).plan(std::slice::from_ref(action));
    let mut frame = play.seen().frame(holder);
    play.chain.is_unanswerable = true;
    action::as_sequence(play, holder.unit(), |play| {
        action::run_on_target(play, &plan, &mut frame)
    })?;
    play.chain.is_unanswerable = false;
    play_on(play)
}
