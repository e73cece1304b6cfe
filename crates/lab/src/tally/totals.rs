//! The totals of one experiment.

use delvekit_bot::BotKind;
use delvekit_dice::derive_seed;
use delvekit_engine::Outcome;
use serde::{Deserialize, Serialize};

use super::Ledger;
use super::sums::Sums;
use crate::finding::*;
use crate::play::{Foil, Plan, Played, Run};

/// A skill wins by itself if it comes this near to the best player, and wins half its runs.
const NEARLY: f64 = 0.05;
/// The typical run is the median of this many, so that memory does not grow with the runs.
const RUNS_KEPT: u64 = 1_001;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub(super) finished: u64,
    /// One for each measure of the plan.
    sums: Vec<Sums>,
    /// The wins of each of its foils, and their runs.
    foils: Vec<(Sums, u64)>,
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
    pub(crate) fn of(plan: &Plan) -> Self {
        let (sums, foils) = (
            vec![Sums::default(); plan.measures.len()],
            vec![Default::default(); plan.foils.len()],
        );
        Self { sums, foils, ..Self::default() }
    }

    pub(crate) fn add_foil(&mut self, place: usize, played: &Played) {
        let (wins, runs) = &mut self.foils[place];
        wins.add(played.as_ref().map_or(0, |run| run.numbers[Figure::WinRate as usize]));
        *runs += 1;
    }

    pub(crate) fn played(&self) -> u64 {
        self.finished.saturating_add(self.faults)
    }

    pub(crate) fn faults(&self) -> u64 {
        self.faults
    }

    pub(crate) fn round_limits(&self) -> u64 {
        self.round_limits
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
        self.sums.iter_mut().zip(&run.numbers).for_each(|(sums, &number)| sums.add(number));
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
        for ((wins, runs), more) in self.foils.iter_mut().zip(other.foils) {
            wins.merge(more.0);
            *runs = runs.saturating_add(more.1);
        }
        self.faults = self.faults.saturating_add(other.faults);
        self.round_limits = self.round_limits.saturating_add(other.round_limits);
        self.first_fault = self.first_fault.take().into_iter().chain(other.first_fault).min();
        other.best.into_iter().chain(other.worst).for_each(|mark| self.rank(mark));
        self.first_runs.extend(other.first_runs);
        self.first_runs.sort_by_key(Mark::merit);
        self.ledger.merge(other.ledger);
    }

    pub(crate) fn estimate(&self, figure: Figure) -> Estimate {
        self.measured(figure as usize, &figure.into())
    }

    fn measured(&self, place: usize, measure: &Measure) -> Estimate {
        let sums = self.sums.get(place).copied().unwrap_or_default();
        if measure.is_rate {
            sums.rate(self.played())
        } else {
            sums.mean(self.finished).per(measure.unit())
        }
    }

    /// How large a run's number for a measure is, when it is not 0.
    pub(super) fn size(&self, place: usize) -> Option<f64> {
        self.sums[place].size()
    }

    /// The ladder, and the skills that win by themselves.
    fn foils(&self, plan: &Plan, bot: BotKind) -> (Vec<Rung>, Vec<LoneSkill>) {
        let (best, mut ladder, mut lone) = (self.estimate(Figure::WinRate), Vec::new(), Vec::new());
        for (foil, &(wins, runs)) in plan.foils.iter().zip(&self.foils) {
            match (foil.clone(), wins.rate(runs)) {
                (Foil::Bot(bot), win_rate) => ladder.push(Rung { bot, runs, win_rate }),
                (Foil::Only(skill), win_rate)
                    if win_rate.value >= (best.value - NEARLY).max(0.5) =>
                {
                    lone.push(LoneSkill { skill, runs, win_rate });
                }
                (Foil::Only(_), _) => {}
            }
        }
        ladder.extend((!ladder.is_empty()).then(|| Rung {
            bot,
            runs: self.played(),
            win_rate: best,
        }));
        (ladder, lone)
    }

    fn first_fault(&self, seed: u64) -> Option<FaultedRun> {
        let (index, cause) = self.first_fault.clone()?;
        Some(FaultedRun { seed: derive_seed(seed, index).to_string(), cause })
    }

    pub(crate) fn cell(&self, value: Option<String>, seed: u64) -> Cell {
        let win_rate = self.estimate(Figure::WinRate);
        Cell {
            value,
            runs: self.played(),
            win_rate,
            is_safe: win_rate.value >= Difficulty::SAFE_RATE,
            mean_rounds: self.estimate(Figure::MeanRounds),
            faults: self.faults,
            first_fault: self.first_fault(seed),
            round_limits: self.round_limits,
        }
    }

    pub(crate) fn summary(mut self, setup: Setup, plan: &Plan, partial: bool) -> Summary {
        let seed = setup.seed.parse().unwrap_or_default();
        let notable = |Mark { index, outcome, rounds, reward }| NotableRun {
            seed: derive_seed(seed, index).to_string(),
            outcome,
            rounds: rounds.into(),
            reward,
        };
        self.first_runs.sort_by_key(Mark::merit);
        let median = self.first_runs.get(self.first_runs.len() / 2).copied();
        let count = |figure: Figure| self.sums.get(figure as usize).map_or(0, |it| it.total as u64);
        let [
            win,
            defeat,
            retreat,
            draw,
            commands,
            battles,
            rounds,
            unit_turns,
            reward,
            life_left,
            life_lost,
        ] = std::array::from_fn(|index| self.estimate(Figure::ALL[index]));
        let others = plan.measures.iter().enumerate().skip(Figure::ALL.len());
        let measures = others
            .map(|(place, it)| Measured { measure: it.clone(), estimate: self.measured(place, it) })
            .collect();
        let (ladder, lone_skills) = self.foils(plan, setup.bot);
        Summary {
            setup,
            partial,
            runs: self.played(),
            wins: count(Figure::WinRate),
            defeats: count(Figure::DefeatRate),
            draws: count(Figure::DrawRate),
            retreats: count(Figure::RetreatRate),
            faults: self.faults,
            first_fault: self.first_fault(seed),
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
            mean_life_left: life_left.value,
            mean_life_left_ci95: life_left.ci95,
            mean_life_lost: life_lost.value,
            mean_life_lost_ci95: life_lost.ci95,
            measures,
            ladder,
            lone_skills,
            notable_runs: self.best.zip(self.worst).map(|(best, worst)| NotableRuns {
                typical: notable(median.unwrap_or(best)),
                best: notable(best),
                worst: notable(worst),
            }),
            breakdown: self.ledger.breakdown(&plan.grounds),
        }
    }
}
