//! Trying commands on guesses at the game.

use std::sync::Arc;

use delvekit_dice::Rng;
use delvekit_engine::def::EncounterId;
use delvekit_engine::{Attempt, Command, Decision, Fork, Outcome, Rules, Seen, Side};

use super::exact::life_left;
use super::features::{Detail, Features, Lens};
use super::gist::{Aspect, Gist};
use super::lexicon::Lexicon;
use super::moves::Moves;
use super::stalemate::Stalemate;

/// On the road, tries are spread over this many guesses at the hidden cards.
const MOST_GUESSES: usize = 8;
/// What a defeat counts for on top of the life lost, as a share of all life.
const DOOM: f32 = 0.5;

/// Every so many cells of a drawn map add about as much to a try as all the rest of it costs.
const CELLS_TO_A_TRY: usize = 24;

/// How many ordinary tries one in this game is worth, so that a budget buys as much on any map.
/// With no encounter named, it is the mean over them all.
pub(crate) fn toil(rules: &Rules, only: Option<EncounterId>) -> usize {
    let met = rules.encounters.iter().filter(|&(id, _)| only.is_none_or(|it| it == id));
    let areas: Vec<_> =
        met.map(|(_, it)| it.map.as_ref().map_or(0, |it| it.board.area())).collect();
    1 + areas.iter().sum::<usize>() / areas.len().max(1) / CELLS_TO_A_TRY
}

/// How the game, or the part of it that a side plays for, has ended for that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Lost,
}

impl Ending {
    /// The left side plays for one adventure at a time, and the right for one battle.
    pub(crate) fn of(seen: &Seen, side: Side) -> Option<Self> {
        let has_won = match (side, seen.last_outcome()) {
            (Side::Left, outcome) => outcome? == Outcome::Victory,
            (Side::Right, _) if seen.round().is_some() => return None,
            (Side::Right, outcome) => outcome == Some(Outcome::Defeat),
        };
        Some(if has_won { Self::Won } else { Self::Lost })
    }
}

/// What came of one try.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tried {
    /// A pack fault counts as a loss.
    pub(crate) ending: Option<Ending>,
    /// Every other try would come to the same.
    pub(crate) is_certain: bool,
}

#[derive(Debug)]
pub(crate) struct Lookahead {
    pub(crate) side: Side,
    pub(crate) rng: Rng,
    pub(crate) moves: Moves,
    pub(super) stalemate: Stalemate,
    /// Where the last try led.
    pub(crate) after: Fork,
    /// Where ending the turn last led.
    closed: Fork,
    /// How many tries it has made, which is the measure of its work.
    pub(crate) tries: u64,
    pub(super) lexicon: Lexicon,
    guesses: Vec<Fork>,
    in_use: usize,
    seed: u64,
}

impl Lookahead {
    pub(crate) fn new(rules: &Arc<Rules>) -> Self {
        let after = Fork::new(Arc::clone(rules));
        Self {
            side: Side::Left,
            rng: Rng::default(),
            moves: Moves::default(),
            stalemate: Stalemate::default(),
            guesses: vec![after.clone(); MOST_GUESSES],
            closed: after.clone(),
            after,
            tries: 0,
            lexicon: Lexicon::of(rules),
            in_use: 1,
            seed: 0,
        }
    }

    pub(crate) fn restart(&mut self, seed: u64) {
        self.rng = crate::stream(seed);
        self.moves.restart();
        self.stalemate = Stalemate::default();
    }

    /// Faces a decision, at which each command will have `tries` at most. Returns whether it is
    /// at a new juncture.
    pub(crate) fn face(&mut self, seen: &Seen, tries: u32) -> bool {
        self.side = seen.side();
        self.in_use = if seen.round().is_some() { 1 } else { MOST_GUESSES.min(tries as usize) };
        for guess in &mut self.guesses[..self.in_use] {
            // A card whose stats have a fault is met, and reported, in the game itself.
            let _ = guess.guess(seen, &mut self.rng);
        }
        self.reroll();
        self.moves.list(seen, self.guesses[0].juncture())
    }

    /// Gives the tries that follow other dice.
    pub(crate) fn reroll(&mut self) {
        self.seed = self.rng.seed();
    }

    /// The number that features know a card by.
    pub(super) fn name_of_card(&self, card: u16) -> u32 {
        self.here().seen().card_skill(card).map_or(0, |it| self.lexicon.skills[it.index()])
    }

    /// The position at the decision.
    pub(crate) fn here(&self) -> &Fork {
        &self.guesses[0]
    }

    pub(crate) fn attempt(&mut self, command: &Command, number: u32) -> Tried {
        self.tries += 1;
        let guess = &self.guesses[number as usize % self.in_use];
        match self.after.follow(guess, command, Attempt { seed: self.seed, number }) {
            Ok(had_chance) => Tried {
                ending: Ending::of(&self.after.seen(), self.side),
                is_certain: number == 0 && !had_chance,
            },
            Err(_) => {
                self.after.clone_from(guess);
                Tried { ending: Some(Ending::Lost), is_certain: false }
            }
        }
    }

    pub(crate) fn read(&self, fork: &Fork, detail: Detail, into: &mut Features) {
        into.read(fork, Lens { lexicon: &self.lexicon, side: self.side, detail });
    }

    /// Notes what ending the turn would cost each side, here or after the last try. A turn of cards
    /// is many commands, and what most of them are worth shows only once the enemy has acted.
    pub(crate) fn expose(&mut self, is_after: bool, into: &mut Gist) {
        let from = if is_after { &self.after } else { &self.guesses[0] };
        let (seen, side) = (from.seen(), self.side);
        if !seen.rules().has_piles()
            || seen.decision() != Decision::Orders(side)
            || seen.is_declaring()
        {
            return;
        }
        self.tries += 1;
        if self
            .closed
            .follow(from, &Command::EndTurn, Attempt { seed: self.seed, number: 0 })
            .is_ok()
        {
            let closed = self.closed.seen();
            let loss = |side| (life_left(&seen, side) - life_left(&closed, side)) as f32;
            let doom = if Ending::of(&closed, side) == Some(Ending::Lost) { DOOM } else { 0.0 };
            (into[Aspect::Exposure], into[Aspect::EnemyExposure]) =
                (loss(side) + doom, loss(side.opponent()));
        }
    }
}
