//! A guess at a game, to try commands on.

use std::sync::Arc;

use delvekit_dice::Rng;

use crate::base::{Chance, Refusal, Rigging, Side, Strata, clone_by_field};
use crate::def::TurnOrder;
use crate::game::rules::Rules;
use crate::game::seen::Seen;
use crate::play::{battle, deal_secrets_afresh, perform};
use crate::query::World;
use crate::state::{Command, Decision, Phase, Position, State};

/// A copy of a game to try commands on, which is used over and over without allocating. Only the
/// side that had the decision is commanded in it, and the other follows its skill lists.
#[derive(Debug)]
pub struct Fork {
    pub(super) rules: Arc<Rules>,
    pub(super) position: Position,
}

clone_by_field!(Fork { rules, position });

/// One of several tries of a command. Tries with one `seed` meet the same dice whatever the
/// command is, and the first two, four or eight of them spread evenly over each die's faces.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub seed: u64,
    pub number: u32,
}

/// A turn of a battle or a stop on the road, within which commands let no time pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Juncture([u32; 4]);

impl Fork {
    /// An empty one. `rules` are those of the games that it will guess at, or a focus of them.
    pub fn new(rules: Arc<Rules>) -> Self {
        Self { rules, position: Position::default() }
    }

    /// Becomes `seen`, with everything hidden dealt afresh from `rng`.
    pub fn guess(&mut self, seen: &Seen, rng: &mut Rng) -> Result<(), Refusal> {
        let (state, world) = (&mut self.position.state, seen.world());
        state.clone_from(world.state);
        state.toll = Default::default();
        if world.has_player(Side::Right) {
            state.control.sole_commander = Some(seen.side());
        }
        if state.adventure.is_some() {
            deal_secrets_afresh(&mut self.position.resolver(&self.rules, None), rng)?;
        }
        if self.rules.battle.turn_order == TurnOrder::Declared {
            self.position.chance = Chance::new(rng.seed());
            battle::guess_at_orders(&mut self.position.resolver(&self.rules, None), seen.side())?;
        }
        Ok(())
    }

    /// Becomes what `command` makes of `from`, and returns whether chance had any say in that.
    /// An order shows its worth only once it is carried out, so whatever is to be decided before
    /// then is decided as the skill lists would.
    #[inline]
    pub fn follow(
        &mut self,
        from: &Self,
        command: &Command,
        attempt: Attempt,
    ) -> Result<bool, Refusal> {
        self.position.state.clone_from(&from.position.state);
        let strata = Rigging::Strata(Strata::new(attempt.seed, attempt.number));
        let rigging = match self.position.chance.rigging.take() {
            Some(mut used) => {
                *used = strata;
                used
            }
            None => Box::new(strata),
        };
        let deck = Rng::new(attempt.seed.wrapping_add(attempt.number.into()));
        self.position.chance = Chance { deck, rigging: Some(rigging), ..Chance::default() };
        let play = &mut self.position.resolver(&self.rules, None);
        play.chain.takes_the_first_cards = true;
        perform(play, command)?;
        let is_round_under_way = |state: &State| {
            let [then, now] = [&from.position.state, state].map(|it| (it.phase(), it.tally.rounds));
            now.0 == Some(Phase::Orders) && now == then
        };
        while self.seen().is_aside() || is_round_under_way(&self.position.state) {
            perform(&mut self.position.resolver(&self.rules, None), &Command::Auto)?;
        }
        Ok(self.position.chance.learned)
    }

    /// The guess, as its player would see it.
    #[inline]
    pub fn seen(&self) -> Seen<'_> {
        Seen::new(&self.rules, &self.position.state)
    }

    /// Where in the game it stands.
    #[inline]
    pub fn juncture(&self) -> Juncture {
        let state = &self.position.state;
        let (picks, is_busy) =
            (state.adventure.as_ref().map_or(0, |it| it.turn), state.decision != Decision::Card);
        Juncture([state.tally.unit_turns, state.tally.battles, picks, is_busy.into()])
    }

    #[inline]
    pub(super) fn world(&self) -> World<'_> {
        self.rules.world(&self.position.state)
    }
}
