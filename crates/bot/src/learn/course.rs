//! The game to be learned, and how well a player does at it.

use std::sync::Arc;

use delvekit_dice::derive_seed;
use delvekit_engine::{Outcome, Refusal, Rules, Side, Simulation, Start};

use crate::playbook::Method;
use crate::search::exact::life_left;
use crate::search::lookahead::{Ending, Lookahead, toil};
use crate::steward;

/// A game is given up as lost after this many commands.
pub(super) const MOST_COMMANDS: usize = 20_000;
const SURVEYED_GAMES: u64 = 20;

/// One side of one start, against an opponent that follows its skill lists.
#[derive(Clone, Debug)]
pub struct Course {
    pub(super) rules: Arc<Rules>,
    pub(super) start: Start,
    pub(super) side: Side,
    pub(super) simulation: Simulation,
    /// The most commands that were worth weighing at once, in random play.
    pub(super) breadth: usize,
    /// A battle that goes on longer than this is taken to have stalled.
    pub(super) most_rounds: u32,
    pub(super) is_siege: bool,
    /// What a try costs here, in ordinary ones.
    pub(super) toil: usize,
    /// The other side will have a player too.
    pub(super) is_contest: bool,
}

impl Course {
    /// `rules` may be focused on `start`.
    pub fn new(rules: &Arc<Rules>, start: &Start, side: Side) -> Result<Self, Refusal> {
        let simulation = Simulation::new(Arc::clone(rules), start.clone())?.played_by(side);
        let encounter = match start {
            Start::Encounter(key) => rules.encounters.find(key),
            _ => None,
        };
        let win = encounter.and_then(|it| rules.encounters[it].win.as_ref());
        // To last longer brings nobody nearer to a place.
        let may_be_outlasted = win.is_some_and(|it| it.places().next().is_none());
        let mut course = Self {
            rules: Arc::clone(rules),
            start: start.clone(),
            side,
            simulation,
            is_contest: side == Side::Right,
            breadth: 0,
            most_rounds: 0,
            toil: toil(rules, encounter),
            is_siege: side == Side::Left && may_be_outlasted,
        };
        course.survey();
        Ok(course)
    }

    /// A game that is solved is then solved against the best opponent. One that is learned is
    /// still learned against the skill lists.
    #[must_use]
    pub fn against_a_player(self) -> Self {
        Self { is_contest: true, ..self }
    }

    fn survey(&mut self) {
        let (mut look, mut game, mut rounds) =
            (Lookahead::new(&self.rules), self.simulation.clone(), Vec::new());
        for seed in 0..SURVEYED_GAMES {
            look.restart(seed);
            let (mut is_whole, mut longest) = (game.restart(seed).is_ok(), 0);
            for _ in 0..1_000 {
                let seen = game.seen();
                if !is_whole || game.outcome().is_some() {
                    break;
                }
                longest = longest.max(seen.round().unwrap_or(0));
                let command = steward::between_adventures(&seen).unwrap_or_else(|| {
                    look.face(&seen, 1);
                    let commands = &look.moves.commands;
                    self.breadth = self.breadth.max(commands.len());
                    look.moves.take(commands[look.rng.below(commands.len() as u32) as usize])
                });
                is_whole = game.step(&command).is_ok();
            }
            rounds.push(longest);
        }
        rounds.sort_unstable();
        self.most_rounds = (3 * rounds[rounds.len() / 2]).clamp(25, 200);
    }

    pub(super) fn is_campaign(&self) -> bool {
        matches!(self.start, Start::Campaign(_))
    }

    /// The mark of each of some games that learning has not seen. A win is worth about 1, and
    /// the rest settles ties.
    pub(super) fn examine(&self, method: &Method, games: impl Iterator<Item = u64>) -> Vec<f64> {
        let (mut game, mut bot) = (self.simulation.clone(), method.bot(Some(&self.rules), 0));
        let mut play = |seed| {
            game.restart(seed).ok()?;
            bot.restart(seed);
            for _ in 0..MOST_COMMANDS {
                let seen = game.seen();
                if game.outcome().is_some() || seen.round() > Some(2 * self.most_rounds) {
                    break;
                }
                game.step(&bot.choose(&seen)).ok()?;
            }
            let seen = game.seen();
            Some(match Ending::of(&seen, self.side).filter(|_| game.outcome().is_some())? {
                Ending::Won => 1.0 + 0.02 * life_left(&seen, self.side),
                _ if game.outcome() == Some(Outcome::Retreat) => 0.01,
                _ => 0.01 * (1.0 - life_left(&seen, self.side.opponent())),
            })
        };
        games.map(|index| play(derive_seed(EXAM, index)).unwrap_or(0.0)).collect()
    }
}

/// What the seeds of exams are derived from. No experiment is likely to use it.
const EXAM: u64 = 0x6578_616D_7365_6564;
