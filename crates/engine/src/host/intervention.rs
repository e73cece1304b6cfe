//! An action that comes from outside the rules.

use std::sync::Arc;

use crate::def::{Action, To, Who};
use crate::holder::Holder;
use crate::refusal::{Flow, require};
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Refusal, Rules};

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
            Who::Unit(unit) => {
                require(self.state.find_unit(unit).is_some(), Refusal::NoSuchUnit { unit })
            }
            _ => Ok(()),
        })
    }
}

impl Resolver<'_> {
    /// Runs an action free and out of turn, with `holder` as its user and default target.
    pub(crate) fn intervene(&mut self, action: &Action, holder: Holder) -> Flow {
        let to = if let To::One(who) = action.to { Some(who) } else { None };
        self.seen().require_units(to.into_iter().chain(action.by))?;
        let mut frame = self.seen().frame(holder);
        self.as_sequence(holder.unit(), |it| {
            it.run_on_target(std::slice::from_ref(action), &mut frame)
        })?;
        self.play_on()
    }
}
