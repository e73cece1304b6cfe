//! When a cell has had runs enough.

use crate::Experiment;
use crate::experiment::Extent;
use crate::finding::{Cell, Difficulty, Figure};
use crate::school::Players;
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
    follows_safe_cell: bool,
}

impl Experiment {
    pub(super) fn stopping_rule(&self, players: &Players, before: Option<&Cell>) -> StoppingRule {
        let follows_safe_cell = before.is_some_and(|it| it.is_safe);
        let thrift = |most_commands| Some(Thrift { most_commands, follows_safe_cell });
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
        // One such run costs as much as hundreds of others, and two rule out that it is safe.
        let is_stalemate = self.thrift.is_some() && runs >= 2 && totals.round_limits() == runs;
        let is_look =
            runs.is_multiple_of(self.first_look) && (runs / self.first_look).is_power_of_two();
        runs >= self.most_runs || is_stalemate || is_look && self.has_seen_enough(totals)
    }

    fn has_seen_enough(&self, totals: &Totals) -> bool {
        let (runs, rate) = (totals.played(), totals.estimate(Figure::WinRate));
        let is_narrow = rate.margin() <= self.margin;
        let Some(thrift) = &self.thrift else { return is_narrow };
        let stays_safe = thrift.follows_safe_cell && rate.value == 1.0;
        let is_clear = is_narrow && (stays_safe || !rate.covers(Difficulty::SAFE_RATE));
        let commands = totals.estimate(Figure::MeanCommands).value * runs as f64;
        let may_give_up = runs >= RUNS_TO_BE_SAFE || rate.ci95[1] < Difficulty::SAFE_RATE;
        is_clear || may_give_up && commands >= thrift.most_commands
    }
}
