//! A question for the lab, as the page asks it.

use delvekit_bot::BotKind;
use delvekit_engine::Start;
use delvekit_lab::finding::Finding;
use delvekit_lab::{Experiment, LabError, Target, Watch};
use delvekit_pack::{Override, Pack};
use serde::Deserialize;

const RUNS_IN_DETAIL: u64 = 1_000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Study {
    question: Question,
    pub(super) pack: String,
    pub(super) start: Start,
    #[serde(default)]
    bot: BotKind,
    runs: u64,
    pub(super) seed: Option<String>,
    #[serde(default)]
    party: Vec<String>,
    /// In a comparison, these make the second version.
    #[serde(default)]
    set: Vec<Override>,
    #[serde(default)]
    vary: Vec<String>,
    target: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Question {
    Sim,
    Compare,
    Sweep,
    Tune,
    Worth,
}

/// A finding, and the version of the pack that it is about.
#[derive(Debug)]
pub(super) struct Answer {
    pub(super) finding: Finding,
    pub(super) pack: Pack,
}

impl Study {
    pub(super) fn answer(
        self,
        mut pack: Pack,
        seed: u64,
        watch: &Watch,
    ) -> Result<Answer, LabError> {
        if !self.party.is_empty() {
            pack = pack.with([delvekit_lab::party(pack.rules(), &self.start, &self.party)?])?;
        }
        let changed = pack.with(self.set)?;
        let pack = if self.question == Question::Compare { pack } else { changed.clone() };
        // One core is left to play and to roll on.
        let threads = std::thread::available_parallelism().map_or(1, |it| (it.get() - 1).max(1));
        let experiment = Experiment::new(&pack, self.start).bot(self.bot).runs(self.runs);
        let experiment = experiment.seed(seed).threads(threads).watch(watch);
        let finding = match self.question {
            Question::Sim => Finding::Sim(experiment.detail(RUNS_IN_DETAIL).run()?.into()),
            Question::Compare => Finding::Compare(experiment.compare(&changed)?.into()),
            Question::Sweep => {
                let axes = self.vary.iter().map(|axis| axis.parse());
                Finding::Sweep(experiment.sweep(&axes.collect::<Result<Vec<_>, _>>()?)?)
            }
            Question::Tune => {
                let ([range], Some(target)) = (self.vary.as_slice(), self.target) else {
                    return Err(LabError::Invalid("tuning takes one range and a target".into()));
                };
                Finding::Tune(experiment.tune(&Target::new(range, target)?)?)
            }
            Question::Worth => Finding::Worth(experiment.worth()?),
        };
        Ok(Answer { finding, pack })
    }
}
