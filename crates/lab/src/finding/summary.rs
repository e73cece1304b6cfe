//! The result of an experiment.

use delvekit_bot::BotKind;
use delvekit_engine::{Key, Outcome, Start};
use serde::{Deserialize, Serialize};

use super::{Breakdown, Caveat, Estimate, Figure, Measured};

/// What was played, with which changes, by whom, and from which seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub pack: Key,
    #[serde(flatten)]
    pub start: Start,
    /// The creatures that set out. It is empty for a campaign, where the bot picks them.
    pub party: Vec<Key>,
    /// The values set in the pack, each as `PATH=VALUE`.
    pub changes: Vec<String>,
    pub bot: BotKind,
    /// Who plays the right side, unless it follows its skill lists.
    pub right_bot: Option<BotKind>,
    /// Whether the bot solved the game, so that no player can win more often. Otherwise `search`
    /// is only the best that was found.
    pub exact: bool,
    /// As text, since some readers of JSON round large numbers.
    pub seed: String,
    /// Those of `[battle]`, and then those of everything that the start can come to use.
    pub caveats: Vec<Caveat>,
}

/// What the runs came to. Rates go from 0 to 1 and are shares of all the runs, those that faulted
/// included. Means are over the runs that finished.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    #[serde(flatten)]
    pub setup: Setup,
    /// Whether it was cancelled before every run was played.
    pub partial: bool,
    /// How many were played.
    pub runs: u64,
    /// Of the party or the left side.
    pub wins: u64,
    pub defeats: u64,
    pub draws: u64,
    pub retreats: u64,
    /// Runs that a fault in the pack cut short.
    pub faults: u64,
    pub first_fault: Option<FaultedRun>,
    /// Finished runs in which the round limit ended a battle.
    pub round_limits: u64,
    pub win_rate: f64,
    pub win_rate_ci95: [f64; 2],
    pub defeat_rate: f64,
    pub defeat_rate_ci95: [f64; 2],
    pub retreat_rate: f64,
    pub retreat_rate_ci95: [f64; 2],
    pub draw_rate: f64,
    pub draw_rate_ci95: [f64; 2],
    pub mean_commands: f64,
    pub mean_commands_ci95: [f64; 2],
    pub mean_battles: f64,
    pub mean_battles_ci95: [f64; 2],
    pub mean_rounds: f64,
    pub mean_rounds_ci95: [f64; 2],
    pub mean_unit_turns: f64,
    pub mean_unit_turns_ci95: [f64; 2],
    /// What was taken home.
    pub mean_reward: f64,
    pub mean_reward_ci95: [f64; 2],
    /// The party's total, which is 0 in a run that was not won.
    pub mean_life_left: f64,
    pub mean_life_left_ci95: [f64; 2],
    pub mean_life_lost: f64,
    pub mean_life_lost_ci95: [f64; 2],
    /// How often each creature of the party falls, how often anyone of it does, and then the pack's own measures.
    pub measures: Vec<Measured>,
    /// `simple`, `casual` and `search`, in a simulation that `search` plays.
    pub ladder: Vec<Rung>,
    /// The skills that win about as often with no other, in such a simulation.
    pub lone_skills: Vec<LoneSkill>,
    /// Absent if no run finished.
    pub notable_runs: Option<NotableRuns>,
    /// Absent if no run was played in detail.
    pub breakdown: Option<Breakdown>,
}

impl Summary {
    /// The names that [`seeds_to_replay`](Self::seeds_to_replay) may give.
    pub const REPLAYS: [&'static str; 4] = ["typical", "best", "worst", "fault"];

    /// One of the figures with its interval.
    pub fn estimate(&self, figure: Figure) -> Estimate {
        let (value, ci95) = match figure {
            Figure::WinRate => (self.win_rate, self.win_rate_ci95),
            Figure::DefeatRate => (self.defeat_rate, self.defeat_rate_ci95),
            Figure::RetreatRate => (self.retreat_rate, self.retreat_rate_ci95),
            Figure::DrawRate => (self.draw_rate, self.draw_rate_ci95),
            Figure::MeanCommands => (self.mean_commands, self.mean_commands_ci95),
            Figure::MeanBattles => (self.mean_battles, self.mean_battles_ci95),
            Figure::MeanRounds => (self.mean_rounds, self.mean_rounds_ci95),
            Figure::MeanUnitTurns => (self.mean_unit_turns, self.mean_unit_turns_ci95),
            Figure::MeanReward => (self.mean_reward, self.mean_reward_ci95),
            Figure::MeanLifeLeft => (self.mean_life_left, self.mean_life_left_ci95),
            Figure::MeanLifeLost => (self.mean_life_lost, self.mean_life_lost_ci95),
        };
        Estimate { value, ci95 }
    }

    /// The figures, and then the other measures.
    pub(crate) fn all_measured(&self) -> impl Iterator<Item = Measured> {
        let figures = Figure::ALL
            .iter()
            .map(|&it| Measured { measure: it.into(), estimate: self.estimate(it) });
        figures.chain(self.measures.iter().cloned())
    }

    /// Any measure, by its id.
    pub fn measured(&self, id: &str) -> Option<Estimate> {
        self.all_measured().find(|it| it.measure.id == id).map(|it| it.estimate)
    }

    /// The seeds of the `typical`, `best` and `worst` runs, and of the first with a `fault`.
    pub fn seeds_to_replay(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let runs = self.notable_runs.as_ref();
        let seeds = [
            runs.map(|it| &it.typical.seed),
            runs.map(|it| &it.best.seed),
            runs.map(|it| &it.worst.seed),
            self.first_fault.as_ref().map(|it| &it.seed),
        ];
        let named = Self::REPLAYS.into_iter().zip(seeds);
        named.filter_map(|(name, seed)| Some((name, seed?.parse().ok()?)))
    }
}

/// How one player fares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rung {
    pub bot: BotKind,
    pub runs: u64,
    pub win_rate: Estimate,
}

/// How the `simple` bot fares when it uses only one skill in battle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LoneSkill {
    pub skill: Key,
    pub runs: u64,
    pub win_rate: Estimate,
}

/// A run to look into.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FaultedRun {
    /// The seed of its game and its bot.
    pub seed: String,
    pub cause: String,
}

/// Runs are ranked by outcome, then by reward, then by how soon they won or how long they held out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NotableRuns {
    /// The median of the first runs.
    pub typical: NotableRun,
    pub best: NotableRun,
    pub worst: NotableRun,
}

/// A run worth watching.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NotableRun {
    /// The seed of its game and its bot.
    pub seed: String,
    pub outcome: Outcome,
    pub rounds: u64,
    pub reward: i64,
}
