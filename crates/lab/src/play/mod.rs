//! Playing the runs of an experiment, on many threads.

mod plan;
mod player;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{panic, thread};

use delvekit_bot::Crew;
pub(crate) use plan::{Foil, Plan};
pub(crate) use player::{Played, Player, Run};

use crate::experiment::Extent;
use crate::{Experiment, LabError};

/// With fewer runs than this, the interval is too rough a guide to how many more are needed.
const FIRST_LOOK: u64 = 400;

/// What runs add up to, in whatever order they come.
pub(crate) trait Sample: Clone + Send + Sync {
    fn absorb(&mut self, other: Self);

    fn runs(&self) -> u64;

    /// What [`Experiment::until`] waits on. Absent once a run has faulted: the pack needs
    /// mending, not more runs.
    fn margin(&self) -> Option<f64>;
}

impl Experiment {
    /// Plays all the runs, or enough for the margin. Also says whether it went uncancelled.
    pub(crate) fn sample<S: Sample>(
        &self,
        blank: S,
        tally_run: impl FnMut(u64, &mut S) + Clone + Send,
    ) -> Result<(S, bool), LabError> {
        self.check_size()?;
        let (mut sample, margin) = (blank.clone(), self.wanted_margin()?);
        let mut goal = margin.map_or(self.runs, |_| FIRST_LOOK.min(self.runs));
        while sample.runs() < goal {
            sample.absorb(self.play_range(sample.runs()..goal, &blank, tally_run.clone())?);
            if sample.runs() < goal {
                return Ok((sample, false));
            }
            if let Some((wanted, reached)) = margin.zip(sample.margin())
                && reached > wanted
            {
                // A margin shrinks with the square root of the runs.
                let needed = (goal as f64 * (reached / wanted).powi(2)) as u64;
                goal = needed.min(goal * 8).max(goal + FIRST_LOOK / 4).min(self.runs);
            }
        }
        Ok((sample, true))
    }

    fn wanted_margin(&self) -> Result<Option<f64>, LabError> {
        Ok(match self.extent {
            Extent::AllRuns => None,
            Extent::Margin(margin) => Some(margin),
            Extent::Useful => Some(if self.players()?.think() { 0.025 } else { 0.01 }),
        })
    }

    pub(crate) fn check_size(&self) -> Result<(), LabError> {
        if !(1..=Self::MOST_RUNS).contains(&self.runs) {
            Err(LabError::invalid("an experiment has from 1 to 1,000,000,000,000 runs"))
        } else if matches!(self.extent, Extent::Margin(it) if !(0.0001..0.5).contains(&it)) {
            Err(LabError::invalid("a margin is at least 0.01% and less than 50%"))
        } else if self.right_bot.is_some() && self.rules.battle.automatic {
            Err(LabError::invalid(
                "this pack's battles are automatic, so no bot can play the right side",
            ))
        } else {
            Ok(())
        }
    }

    /// Each thread has its own copy of `tally_run`, and takes the next run whenever it is free.
    pub(crate) fn play_range<S: Sample>(
        &self,
        indices: Range<u64>,
        blank: &S,
        tally_run: impl FnMut(u64, &mut S) + Clone + Send,
    ) -> Result<S, LabError> {
        self.watch.expect(indices.end - indices.start);
        let next = AtomicU64::new(indices.start);
        let take = || {
            let index = (!self.watch.is_cancelled()).then(|| next.fetch_add(1, Ordering::Relaxed));
            index.filter(|&index| index < indices.end)
        };
        let worker = || {
            let tally_run = tally_run.clone();
            move || {
                // Copied on its own thread, its memory shares no cache line with another's.
                let (mut tally_run, mut sample) = (tally_run.clone(), blank.clone());
                while let Some(index) = take() {
                    tally_run(index, &mut sample);
                    self.watch.advance();
                }
                sample
            }
        };
        thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, worker());
            let others: Result<Vec<_>, _> = (1..self.thread_count()).map(spawn).collect();
            let others = others.inspect_err(|_| next.store(indices.end, Ordering::Relaxed));
            let (others, mut sample) = (others.map_err(LabError::Threads)?, worker()());
            for other in others {
                sample.absorb(other.join().unwrap_or_else(|it| panic::resume_unwind(it)));
            }
            Ok(sample)
        })
    }

    /// Does `work` to each item, on whichever thread is free. The results are in the items' order.
    pub(crate) fn share_out<T: Send, U: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> Result<U, LabError> + Sync,
    ) -> Result<Vec<U>, LabError> {
        let items: Vec<_> = items.into_iter().collect();
        let (mut results, work) = (Vec::from_iter(items.iter().map(|_| None)), &work);
        let jobs = items.into_iter().zip(&mut results).map(|(item, result)| {
            Box::new(move || *result = Some(work(item))) as Box<dyn FnOnce() + Send + '_>
        });
        Crew::run(self, jobs.collect());
        results.into_iter().flatten().collect()
    }

    pub(crate) fn thread_count(&self) -> usize {
        match self.threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        }
    }
}
