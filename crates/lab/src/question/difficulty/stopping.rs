//! When a cell has had runs enough.

use crate::Experiment;
use crate::experiment::Extent;
use crate::finding::{Cell, Difficulty, Figure};
use crate::learning::Players;
use crate::tally::Totals;

/// With fewer runs, not even a clean sweep has its whole interval in what is safe.
const RUNS_TO_BE_SAFE: u64 = 40;

/// A cell is looked at after its first runs, and each time that they have doubled. Looking after
/// every run would stop on every lucky streak.
pub(super) struct StoppingRule {
    first_look: u64,
    most_runs: u64,
    margin: f64,
    /// Absent if the caller has said how many runs there are to be.
    thrift: Option<Thrift>,
}

/// For spending runs only on whether the fight is safe.
struct Thrift {
    /// A long fight has fewer runs than a short one.
    most_commands: f64,
    /// The win rate at the value before.
    before: Option<f64>,
}

impl Experiment {
    pub(super) fn stopping_rule(&self, players: &Players, before: Option<&Cell>) -> StoppingRule {
        let before = before.map(|it| it.win_rate.value);
        let thrift = |most_commands| Some(Thrift { most_commands, before });
        let is_slow = players.think() && !self.rules.battle.automatic;
        let (first_look, most_runs, margin, thrift) = match self.extent {
            Extent::AllRuns => (self.runs, self.runs, 0.0, None),
            Extent::Margin(margin) => (RUNS_TO_BE_SAFE, self.runs, margin, None),
            Extent::Useful if is_slow => (10, 160, 0.15, thrift(1_500.0)),
            Extent::Useful => (20, 640, 0.1, thrift(15_000.0)),
        };
        StoppingRule { first_look, most_runs, margin, thrift }
    }
}

impl StoppingRule {
    pub(super) fn is_met(&self, totals: &Totals) -> bool {
        let runs = totals.played();
        let is_hopeless = self.thrift.as_ref().is_some_and(|it| it.despairs_of(totals));
        let is_look =
            runs.is_multiple_of(self.first_look) && (runs / self.first_look).is_power_of_two();
        runs >= self.most_runs || is_hopeless || is_look && self.has_seen_enough(totals)
    }

    fn has_seen_enough(&self, totals: &Totals) -> bool {
        let (runs, rate) = (totals.played(), totals.estimate(Figure::WinRate));
        let is_narrow = rate.margin() <= self.margin;
        let Some(thrift) = &self.thrift else { return is_narrow };
        let stays_safe = thrift.before >= Some(Difficulty::SAFE_RATE) && rate.value == 1.0;
        let is_clear = is_narrow && (stays_safe || !rate.covers(Difficulty::SAFE_RATE));
        let may_give_up = runs >= RUNS_TO_BE_SAFE || rate.ci95[1] < Difficulty::SAFE_RATE;
        is_clear || may_give_up && commands(totals) >= thrift.most_commands
    }
}

impl Thrift {
    /// Long defeats are the dearest runs, and a few of them rule out that a fight is safe.
    fn despairs_of(&self, totals: &Totals) -> bool {
        let runs = totals.played();
        let is_stalemate = runs >= 2 && totals.round_limits() == runs;
        let stays_lost = self.before == Some(0.0) && totals.estimate(Figure::WinRate).value == 0.0;
        is_stalemate || stays_lost && runs >= 4 && commands(totals) >= self.most_commands / 15.0
    }
}

fn commands(totals: &Totals) -> f64 {
    totals.estimate(Figure::MeanCommands).value * totals.played() as f64
}
