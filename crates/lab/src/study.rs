//! Any of the lab's questions as data, for the web app and the bindings to ask.

use delvekit_bot::BotKind;
use delvekit_engine::Start;
use delvekit_pack::{Override, Pack};
use serde::Deserialize;

use crate::finding::{Axis, Figure, Finding};
use crate::{Cache, Experiment, LabError, Scope, Shard, Slice, Target, Watch, party};

/// A question, read from JSON whose keys are the command line's options.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Study {
    question: Question,
    start: Option<Start>,
    /// `search`, or for `difficulty`, `casual`.
    bot: Option<BotKind>,
    right_bot: Option<BotKind>,
    measure: Option<String>,
    /// With neither this nor `until`, it plays to a useful precision.
    #[cfg_attr(feature = "schema", schemars(range(min = 1)))]
    runs: Option<u64>,
    /// A margin for the win rate, to stop at before `runs`.
    until: Option<f64>,
    /// For `sim`: the runs in the breakdown.
    #[serde(default = "usual_detail")]
    detail: u64,
    /// Digits.
    seed: String,
    #[serde(default)]
    party: Vec<String>,
    /// Each `PATH=VALUE`. In a comparison, these make the second version.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    set: Vec<Override>,
    /// For `sweep`, `tune` and `difficulty`, as `--vary` takes them.
    #[serde(default)]
    vary: Vec<String>,
    /// For `tune`.
    target: Option<f64>,
    /// For `difficulty`, as `--levels` takes them.
    levels: Option<String>,
    /// For `difficulty`, which reads no `start`: the only ones to play.
    #[serde(default)]
    encounters: Vec<String>,
    /// For `cards`: the only ones to measure.
    #[serde(default)]
    cards: Vec<String>,
}

fn usual_detail() -> u64 {
    1_000
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Question {
    Sim,
    Compare,
    Sweep,
    Tune,
    Worth,
    Cards,
    Difficulty,
}

/// A study of one pack, ready to run.
#[derive(Clone, Debug)]
pub struct Inquiry {
    study: Study,
    experiment: Experiment,
    /// The pack with the study's changes.
    changed: Pack,
}

impl Study {
    /// Applies its changes to `pack`. With 0 `threads`, it plays on every core.
    pub fn of(self, pack: &Pack, threads: usize, watch: &Watch) -> Result<Inquiry, LabError> {
        let is_of_every_fight = self.question == Question::Difficulty;
        let start = match self.start.as_ref().or(pack.rules().default_start()) {
            _ if is_of_every_fight => Scope::any_start(pack.rules())?,
            Some(start) => start.clone(),
            None => return Err(LabError::invalid("the pack has nothing to play")),
        };
        let seed = self
            .seed
            .parse()
            .map_err(|_| LabError::invalid("a seed is a whole number, below 2^64"))?;
        let usual_bot = if is_of_every_fight { Scope::USUAL_BOT } else { BotKind::default() };
        let pack = match self.party.as_slice() {
            members if members.is_empty() || is_of_every_fight => pack.clone(),
            members => pack.with([party(pack.rules(), &start, members)?])?,
        };
        let changed = if self.set.is_empty() { pack.clone() } else { pack.with(self.set.clone())? };
        let played = if self.question == Question::Compare { &pack } else { &changed };
        let experiment = Experiment::new(played, start)
            .bot(self.bot.unwrap_or(usual_bot))
            .right_bot(self.right_bot)
            .cache(Cache::usual())
            .measure(self.measure.clone().unwrap_or_else(|| Figure::WinRate.to_string()))
            .detail(if self.question == Question::Sim { self.detail } else { 0 })
            .sized(self.runs, self.until)
            .seed(seed);
        Ok(Inquiry { study: self, experiment: experiment.threads(threads).watch(watch), changed })
    }
}

impl Inquiry {
    /// The version of the pack that the finding is about.
    pub fn pack(&self) -> &Pack {
        &self.experiment.pack
    }

    /// The experiment on that version.
    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// Plays it all here.
    pub fn answer(&self) -> Result<Finding, LabError> {
        let Self { study, experiment, changed } = self;
        Ok(match study.question {
            Question::Sim => Finding::Sim(experiment.run()?.into()),
            Question::Compare => Finding::Compare(experiment.compare(changed)?.into()),
            Question::Sweep => Finding::Sweep(experiment.sweep(&self.axes()?)?),
            Question::Tune => {
                let ([range], Some(target)) = (study.vary.as_slice(), study.target) else {
                    return Err(LabError::invalid("tuning takes one range and a target"));
                };
                Finding::Tune(experiment.tune(&Target::new(range, target)?)?)
            }
            Question::Worth => Finding::Worth(experiment.worth()?),
            Question::Cards => Finding::Cards(experiment.cards(&study.cards)?),
            Question::Difficulty => Finding::Difficulty(experiment.difficulty(&self.scope()?)?),
        })
    }

    /// How many experiments it has to share out: one for a simulation, and one for each point of
    /// a sweep.
    pub fn points(&self) -> Result<usize, LabError> {
        self.experiment.check_size()?;
        match self.study.question {
            Question::Sim => Ok(1),
            Question::Sweep => Ok(self.experiment.grid(&self.axes()?)?.len()),
            _ => Err(LabError::invalid("only a simulation or a sweep can be shared out")),
        }
    }

    /// Plays one slice of one of its [`points`](Self::points), counted from 0.
    pub fn shard(&self, point: usize, slice: Slice) -> Result<Shard, LabError> {
        match self.study.question {
            Question::Sweep => self.experiment.at_point(&self.axes()?, point)?.shard(slice),
            _ => self.experiment.shard(slice),
        }
    }

    /// What [`answer`](Self::answer) gives, from the shards of each point in turn.
    pub fn merge(&self, points: Vec<Vec<Shard>>) -> Result<Finding, LabError> {
        if points.len() != self.points()? {
            return Err(LabError::invalid("the shards are of another number of points"));
        }
        let mut summaries = points.into_iter().map(Shard::merge);
        let mut next = || summaries.next().unwrap_or_else(|| Shard::merge([]));
        Ok(match self.study.question {
            Question::Sweep => Finding::Sweep(self.experiment.sweep_by(&self.axes()?, |_| next())?),
            _ => Finding::Sim(next()?.into()),
        })
    }

    fn scope(&self) -> Result<Scope, LabError> {
        let (Study { encounters, party, levels, .. }, mut axes) =
            (self.study.clone(), self.axes()?);
        if axes.len() > 1 {
            return Err(LabError::invalid("every fight is played along one value at most"));
        }
        Ok(Scope { encounters, party, levels, vary: axes.pop() })
    }

    fn axes(&self) -> Result<Vec<Axis>, LabError> {
        self.study.vary.iter().map(|axis| axis.parse()).collect()
    }
}
