//! The totals of one experiment.

use delvekit_dice::derive_seed;
use delvekit_engine::Outcome;
use serde::{Deserialize, Serialize};

use super::Ledger;
use super::sums::Sums;
use crate::finding::{Estimate, FaultedRun, Figure, NotableRun, NotableRuns, Setup, Summary};
use crate::play::{Played, Run};

/// The typical run is the median of this many, so that memory does not grow with the runs.
const RUNS_KEPT: u64 = 1_001;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub(super) finished: u64,
    sums: [Sums; Figure::ALL.len()],
    faults: u64,
    round_limits: u64,
    /// The faulted run of the lowest index, and why.
    first_fault: Option<(u64, String)>,
    first_runs: Vec<Mark>,
    best: Option<Mark>,
    worst: Option<Mark>,
    pub(crate) ledger: Ledger,
}

/// Enough of a run to rank it, and to play it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Mark {
    index: u64,
    outcome: Outcome,
    rounds: u32,
    reward: i64,
}

impl Mark {
    fn merit(&self) -> impl Ord + use<> {
        let rounds = i64::from(self.rounds);
        let (rank, pace) = match self.outcome {
            Outcome::Victory => (3, -rounds),
            Outcome::Retreat => (2, rounds),
            Outcome::Draw => (1, rounds),
            _ => (0, rounds),
        };
        (rank, self.reward, pace, self.index)
    }
}

impl Totals {
    pub(crate) fn played(&self) -> u64 {
        self.finished.saturating_add(self.faults)
    }

    pub(crate) fn faults(&self) -> u64 {
        self.faults
    }

    /// Runs are added in ascending order.
    pub(crate) fn add(&mut self, index: u64, played: &Played) {
        match played {
            Ok(run) => self.add_run(index, run),
            Err(cause) => {
                self.faults += 1;
                self.first_fault.get_or_insert_with(|| (index, cause.clone()));
            }
        }
    }

    fn add_run(&mut self, index: u64, run: &Run) {
        self.finished += 1;
        self.round_limits += u64::from(run.tally.round_limits > 0);
        for (sums, &figure) in self.sums.iter_mut().zip(Figure::ALL) {
            sums.add(run.figure(figure));
        }
        let mark =
            Mark { index, outcome: run.outcome, rounds: run.tally.rounds, reward: run.reward };
        self.rank(mark);
        if index < RUNS_KEPT {
            self.first_runs.push(mark);
        }
    }

    fn rank(&mut self, mark: Mark) {
        self.best = self.best.into_iter().chain([mark]).max_by_key(Mark::merit);
        self.worst = self.worst.into_iter().chain([mark]).min_by_key(Mark::merit);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.finished = self.finished.saturating_add(other.finished);
        self.sums.iter_mut().zip(other.sums).for_each(|(sums, more)| sums.merge(more));
        self.faults = self.faults.saturating_add(other.faults);
        self.round_limits = self.round_limits.saturating_add(other.round_limits);
        self.first_fault = self.first_fault.take().into_iter().chain(other.first_fault).min();
        other.best.into_iter().chain(other.worst).for_each(|mark| self.rank(mark));
        self.first_runs.extend(other.first_runs);
        self.first_runs.sort_by_key(Mark::merit);
        self.ledger.merge(other.ledger);
    }

    pub(crate) fn estimate(&self, figure: Figure) -> Estimate {
        let sums = self.sums[figure as usize];
        if figure.is_rate() { sums.rate(self.played()) } else { sums.mean(self.finished) }
    }

    /// How large a run's number for `figure` is, when it is not 0.
    pub(super) fn size(&self, figure: Figure) -> Option<f64> {
        self.sums[figure as usize].size()
    }

    pub(crate) fn summary(mut self, setup: Setup, seed: u64, partial: bool) -> Summary {
        let seed_of = |index| derive_seed(seed, index).to_string();
        let notable = |Mark { index, outcome, rounds, reward }| NotableRun {
            seed: seed_of(index),
            outcome,
            rounds: rounds.into(),
            reward,
        };
        self.first_runs.sort_by_key(Mark::merit);
        let median = self.first_runs.get(self.first_runs.len() / 2).copied();
        let count = |figure: Figure| self.sums[figure as usize].total as u64;
        let [win, defeat, retreat, draw, commands, battles, rounds, unit_turns, reward] =
            std::array::from_fn(|index| self.estimate(Figure::ALL[index]));
        Summary {
            setup,
            partial,
            runs: self.played(),
            wins: count(Figure::WinRate),
            defeats: count(Figure::DefeatRate),
            draws: count(Figure::DrawRate),
            retreats: count(Figure::RetreatRate),
            faults: self.faults,
            first_fault: self
                .first_fault
                .map(|(index, cause)| FaultedRun { seed: seed_of(index), cause }),
            round_limits: self.round_limits,
            win_rate: win.value,
            win_rate_ci95: win.ci95,
            defeat_rate: defeat.value,
            defeat_rate_ci95: defeat.ci95,
            retreat_rate: retreat.value,
            retreat_rate_ci95: retreat.ci95,
            draw_rate: draw.value,
            draw_rate_ci95: draw.ci95,
            mean_commands: commands.value,
            mean_commands_ci95: commands.ci95,
            mean_battles: battles.value,
            mean_battles_ci95: battles.ci95,
            mean_rounds: rounds.value,
            mean_rounds_ci95: rounds.ci95,
            mean_unit_turns: unit_turns.value,
            mean_unit_turns_ci95: unit_turns.ci95,
            mean_reward: reward.value,
            mean_reward_ci95: reward.ci95,
            notable_runs: self.best.zip(self.worst).map(|(best, worst)| NotableRuns {
                typical: notable(median.unwrap_or(best)),
                best: notable(best),
                worst: notable(worst),
            }),
            breakdown: self.ledger.breakdown(),
        }
    }
}
