//! Playing one run.

use std::sync::Arc;

use delvekit_bot::{Bot, BotKind};
use delvekit_engine::def::Minutes;
use delvekit_engine::{Outcome, Refusal, Rules, Simulation, Start, Tally};

use crate::finding::Figure;
use crate::tally::Ledger;

/// A run that takes more commands than this has found a way to go on for ever.
const MOST_COMMANDS: u32 = 1_000_000;

/// A run, or the fault that cut it short.
pub(crate) type Played = Result<Run, String>;

/// How a run ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) outcome: Outcome,
    pub(crate) commands: u32,
    pub(crate) tally: Tally,
    pub(crate) reward: i64,
}

impl Run {
    /// Its own number for `figure`, which for a rate is 0 or 1.
    pub(crate) fn figure(&self, figure: Figure) -> i64 {
        match figure {
            Figure::WinRate => (self.outcome == Outcome::Victory).into(),
            Figure::DefeatRate => (self.outcome == Outcome::Defeat).into(),
            Figure::RetreatRate => (self.outcome == Outcome::Retreat).into(),
            Figure::DrawRate => (self.outcome == Outcome::Draw).into(),
            Figure::MeanCommands => self.commands.into(),
            Figure::MeanBattles => self.tally.battles.into(),
            Figure::MeanRounds => self.tally.rounds.into(),
            Figure::MeanUnitTurns => self.tally.unit_turns.into(),
            Figure::MeanReward => self.reward,
        }
    }
}

/// One thread's memory, which every run reuses.
#[derive(Debug)]
pub(crate) struct Player {
    simulation: Simulation,
    kind: BotKind,
    bot: Box<dyn Bot>,
}

impl Clone for Player {
    fn clone(&self) -> Self {
        Self { simulation: self.simulation.clone(), kind: self.kind, bot: self.kind.build(0) }
    }
}

impl Player {
    pub(crate) fn new(rules: &Arc<Rules>, start: &Start, kind: BotKind) -> Result<Self, Refusal> {
        let mut simulation = Simulation::new(Arc::clone(rules), start.clone())?;
        match simulation.restart(0) {
            // Another seed may get past a fault; no seed gets past any other refusal.
            Ok(()) | Err(Refusal::PackFault(_)) => {
                Ok(Self { simulation, kind, bot: kind.build(0) })
            }
            Err(refusal) => Err(refusal),
        }
    }

    pub(crate) fn play(&mut self, seed: u64) -> Played {
        self.play_with(seed, None)
    }

    /// Plays a run, and enters what happened in it.
    pub(crate) fn follow(&mut self, seed: u64, ledger: &mut Ledger) -> Played {
        let mut minutes = Minutes::default();
        let run = self.play_with(seed, Some(&mut minutes))?;
        ledger.enter(&minutes, run.outcome, self.simulation.seen().rules());
        Ok(run)
    }

    #[inline]
    fn play_with(&mut self, seed: u64, mut minutes: Option<&mut Minutes>) -> Played {
        let Self { simulation, bot, .. } = self;
        simulation.restart_with(seed, minutes.as_deref_mut()).map_err(|it| it.to_string())?;
        bot.restart(seed);
        for commands in 0..MOST_COMMANDS {
            let seen = simulation.seen();
            if let Some(outcome) = simulation.outcome() {
                let (tally, reward) = (seen.tally(), seen.reward().whole());
                return Ok(Run { outcome, commands, tally, reward });
            }
            let command = bot.choose(&seen);
            simulation.step_with(&command, minutes.as_deref_mut()).map_err(|it| it.to_string())?;
        }
        Err("the game had not ended after a million commands".into())
    }
}
