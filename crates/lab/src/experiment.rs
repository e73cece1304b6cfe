//! Playing the runs.

use std::ops::Range;
use std::sync::Arc;

use delvekit_bot::{Bot, BotKind};
use delvekit_dice::derive_seed;
use delvekit_engine::{Outcome, Refusal, Rules, Simulation, Start};
use rayon::prelude::*;

use crate::Summary;
use crate::totals::Totals;

/// Runs that a thread takes at a time: enough to hide the cost of taking them.
const BATCH: u64 = 64;
/// A run that takes more commands than this has found a way to go on for ever.
const MOST_COMMANDS: u64 = 1_000_000;

/// Many runs of one start by one bot. The result depends on nothing else but the seed.
#[derive(Clone, Debug)]
pub struct Experiment {
    pub(crate) rules: Arc<Rules>,
    pub(crate) start: Start,
    pub(crate) bot: BotKind,
    pub(crate) runs: u64,
    pub(crate) seed: u64,
    threads: usize,
}

/// Why an experiment could not be run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LabError {
    /// The start cannot be played.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The system would not start the threads.
    #[error("cannot start threads: {0}")]
    Threads(String),
}

impl Experiment {
    /// 1,000 runs by the `rules` bot from seed 0, on every core.
    pub fn new(rules: Arc<Rules>, start: Start) -> Self {
        Self { rules, start, bot: BotKind::default(), runs: 1_000, seed: 0, threads: 0 }
    }

    /// Sets who plays.
    pub fn bot(self, bot: BotKind) -> Self {
        Self { bot, ..self }
    }

    /// Sets how many runs there are.
    pub fn runs(self, runs: u64) -> Self {
        Self { runs, ..self }
    }

    /// Sets the seed that each run's own is derived from.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of threads, where 0 is one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The seed of one run's game and bot.
    pub fn seed_of_run(&self, index: u64) -> u64 {
        derive_seed(self.seed, index)
    }

    /// Plays every run.
    pub fn run(&self) -> Result<Summary, LabError> {
        self.run_with_progress(|_| {})
    }

    /// Plays every run, and calls `progress` with how many more are done as it goes.
    pub fn run_with_progress(&self, progress: impl Fn(u64) + Sync) -> Result<Summary, LabError> {
        let mut blank = Simulation::new(Arc::clone(&self.rules), self.start.clone())?;
        if let Err(refusal @ (Refusal::UnknownId { .. } | Refusal::NoParty { .. })) =
            blank.restart(0)
        {
            return Err(refusal.into());
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(|error| LabError::Threads(error.to_string()))?;
        let play_batch = |player: &mut Player, batch: u64| {
            let indices = batch * BATCH..self.runs.min((batch * BATCH).saturating_add(BATCH));
            let totals = self.play_all(player, indices.clone());
            progress(indices.end - indices.start);
            totals
        };
        let new_player = || Player { simulation: blank.clone(), bot: self.bot.build(0) };
        let batches =
            (0..self.runs.div_ceil(BATCH)).into_par_iter().map_init(new_player, play_batch);
        Ok(Summary::new(self, pool.install(|| batches.reduce(Totals::default, Totals::merge))))
    }

    fn play_all(&self, player: &mut Player, indices: Range<u64>) -> Totals {
        let mut totals = Totals::default();
        for index in indices {
            match player.play(self.seed_of_run(index)) {
                Ok(Some((outcome, commands))) => {
                    totals.add_run(outcome, commands, &player.simulation.seen())
                }
                unfinished => totals.add_fault(index, unfinished.err()),
            }
        }
        totals
    }
}

/// One thread's memory, which every run reuses.
struct Player {
    simulation: Simulation,
    bot: Box<dyn Bot>,
}

impl Player {
    /// The outcome and the commands that it took, unless the game would not end.
    fn play(&mut self, seed: u64) -> Result<Option<(Outcome, u64)>, Refusal> {
        self.simulation.restart(seed)?;
        self.bot.restart(seed);
        for commands in 0..MOST_COMMANDS {
            if let Some(outcome) = self.simulation.outcome() {
                return Ok(Some((outcome, commands)));
            }
            let command = self.bot.choose(&self.simulation.seen());
            self.simulation.step(&command)?;
        }
        Ok(None)
    }
}
