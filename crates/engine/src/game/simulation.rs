//! The fast path: the same rules as a [`Game`], with no events, no undo and no copies.

use std::sync::Arc;

use super::playthrough::Game;
use super::rules::Rules;
use super::seen::Seen;
use crate::base::{Chance, Fixed, Outcome, Refusal, Side};
use crate::def::{SkillId, Start};
use crate::play::{Resolver, Trace, lay_out_sheets, open, perform, piles, play_on, play_out};
use crate::state::{Command, Position, Toll};

/// Plays one start over and over, reusing its memory.
#[derive(Clone, Debug)]
pub struct Simulation {
    rules: Arc<Rules>,
    /// Absent for a guess, whose `origin` is a game under way.
    start: Option<Start>,
    origin: Position,
    position: Position,
    /// How the party's deck differs from the pack's.
    dealt: Vec<(SkillId, i32)>,
}

impl Simulation {
    /// Prepares to play `start`. Call [`restart`](Self::restart) before each run.
    pub fn new(rules: Arc<Rules>, start: Start) -> Result<Self, Refusal> {
        let mut blank = Position::default();
        lay_out_sheets(&mut blank.resolver(&rules, None))?;
        Ok(Self { start: Some(start), ..Self::at(rules, blank) })
    }

    /// Leaves the right side's decisions to the caller too, unless battles are automatic. Units
    /// that plan still follow their lists.
    #[must_use]
    pub fn contested(mut self) -> Self {
        self.origin.state.control.is_contest = true;
        self
    }

    /// Leaves only the decisions of `side` to the caller. The other follows its skill lists.
    #[must_use]
    pub fn played_by(mut self, side: Side) -> Self {
        self.origin.state.control.is_contest = side == Side::Right;
        self.origin.state.control.sole_commander = Some(side);
        self
    }

    /// Starts each run with so many more copies of a card in the first member's deck or, below 0,
    /// with so many fewer. A campaign starts with no member, and so with no change.
    #[must_use]
    pub fn dealt(mut self, card: SkillId, change: i32) -> Self {
        self.dealt.push((card, change));
        self
    }

    /// Watches for the pack's measures as each run goes.
    #[doc(hidden)]
    #[must_use]
    pub fn measured(mut self) -> Self {
        self.origin.state.toll.held =
            self.rules.measures.iter().any(|(_, it)| it.is_ever).then_some(0);
        self
    }

    #[doc(hidden)]
    pub fn toll(&self) -> Toll {
        self.position.state.toll
    }

    /// Each of the pack's measures, as the run stands.
    #[doc(hidden)]
    pub fn measures(&self) -> Result<Vec<Fixed>, Refusal> {
        Ok(self.seen().world().measures().collect::<Result<_, _>>()?)
    }

    pub(crate) fn at(rules: Arc<Rules>, origin: Position) -> Self {
        Self { rules, start: None, position: origin.clone(), origin, dealt: Vec::new() }
    }

    /// Begins the game that [`Game::new`] begins with `seed`. One made by [`Seen::simulate`] goes
    /// back to its guess, with the dice and shuffles of `seed` to come.
    pub fn restart(&mut self, seed: u64) -> Result<(), Refusal> {
        self.restart_with(seed, None)
    }

    #[doc(hidden)]
    pub fn restart_with(&mut self, seed: u64, trace: Option<&mut Trace>) -> Result<(), Refusal> {
        self.position.state.clone_from(&self.origin.state);
        self.position.chance = Chance::new(seed);
        let Some(start) = &self.start else { return Ok(()) };
        let play = &mut resolver(&mut self.position, &self.rules, trace);
        let started = open(play, start).and_then(|()| {
            self.dealt.iter().try_for_each(|&(card, by)| piles::vary_deck(play, card, by))?;
            play_on(play)
        });
        started.map_err(|stop| self.abandon(stop.into()))
    }

    /// Carries out a command. With no copy to go back to, a pack fault abandons the run.
    #[inline]
    pub fn step(&mut self, command: &Command) -> Result<(), Refusal> {
        self.step_with(command, None)
    }

    #[doc(hidden)]
    #[inline]
    pub fn step_with(
        &mut self,
        command: &Command,
        trace: Option<&mut Trace>,
    ) -> Result<(), Refusal> {
        let performed = perform(&mut resolver(&mut self.position, &self.rules, trace), command);
        performed.map_err(|stop| match stop.into() {
            fault @ Refusal::PackFault(_) => self.abandon(fault),
            refusal => refusal,
        })
    }

    /// Gives [`Command::Auto`] for as long as that is all there is to do, and returns how often.
    #[doc(hidden)]
    pub fn play_out(&mut self, trace: Option<&mut Trace>) -> Result<u32, Refusal> {
        let played = play_out(&mut resolver(&mut self.position, &self.rules, trace));
        played.map_err(|stop| self.abandon(stop.into()))
    }

    fn abandon(&mut self, cause: Refusal) -> Refusal {
        self.position.state.clone_from(&self.origin.state);
        cause
    }

    /// Everything that the player may know.
    #[inline]
    pub fn seen(&self) -> Seen<'_> {
        Seen::new(&self.rules, &self.position.state)
    }

    /// How the run ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.state.outcome
    }

    /// The run so far, as a game that can be played on or saved.
    pub fn to_game(&self) -> Game {
        Game::at(Arc::clone(&self.rules), self.position.clone())
    }
}

#[inline]
fn resolver<'a>(
    position: &'a mut Position,
    rules: &'a Rules,
    trace: Option<&'a mut Trace>,
) -> Resolver<'a> {
    let (events, census) = trace.map(|it| (&mut it.events, &mut it.census)).unzip();
    let mut play = position.resolver(rules, events);
    play.census = census;
    play
}
