//! Putting guesses in place of all that a player cannot know.

use std::sync::Arc;

use delvekit_dice::Rng;

use super::rules::Rules;
use crate::base::{Chance, Flow, Side};
use crate::play::{battle, deal_secrets_afresh};
use crate::state::Position;

impl Position {
    /// Takes the dice to come, the unseen cards and the orders that `side` cannot know from `rng`.
    /// Even after a pack fault, none of the true ones is left.
    pub(super) fn guess(&mut self, rules: &Rules, side: Side, rng: &mut Rng) -> Flow {
        self.chance = Chance::new(rng.seed());
        if let Some(pause) = &mut self.state.pause {
            Arc::make_mut(pause).way.guesser = Some(side);
        }
        let play = &mut self.resolver(rules, None);
        deal_secrets_afresh(play, rng).and(battle::guess_at_orders(play, side))
    }
}
