//! What should a value be?

use delvekit_dice::derive_seed;

use super::{Span, change, require_no_fault};
use crate::finding::{Figure, Reach, Trial, Tuning};
use crate::{Experiment, LabError};

/// A win rate to reach by changing one value.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    path: String,
    span: Span,
    win_rate: f64,
}

impl Target {
    /// `values` is written `PATH=10..50` or `PATH=10..50:5`, and `win_rate` is from 0 to 1.
    pub fn new(values: &str, win_rate: f64) -> Result<Self, LabError> {
        let malformed = || LabError::invalid("write a path and a range, as in `PATH=10..50`");
        let (path, span) = values.split_once('=').ok_or_else(malformed)?;
        if !(0.0..=1.0).contains(&win_rate) {
            return Err(LabError::invalid("a win rate is from 0 to 1, or from 0% to 100%"));
        }
        Ok(Self { path: path.trim().to_owned(), span: span.parse()?, win_rate })
    }

    fn miss(&self, trial: &Trial) -> f64 {
        trial.win_rate.value - self.win_rate
    }
}

impl Experiment {
    /// Halves the range until two neighbouring values lie on either side of the target, and
    /// measures the nearest value again on fresh seeds.
    pub fn tune(&self, target: &Target) -> Result<Tuning, LabError> {
        let mut tuning = Tuning {
            setup: self.setup(),
            partial: true,
            path: target.path.clone(),
            target: target.win_rate,
            trials: Vec::new(),
            answer: None,
            reach: None,
        };
        self.plan(target.span.last().ilog2() as usize + 3);
        let Some(is_crossed) = self.bisect(target, &mut tuning.trials)? else { return Ok(tuning) };
        let distance = |trial: &Trial| target.miss(trial).abs();
        // Of equals, the latest tried is the closest to where the win rate passes the target.
        let nearest = tuning.trials.iter().rev().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        // The nearest of many trials is partly the luckiest, which its own seeds cannot show.
        let afresh = self.clone().seed(derive_seed(self.seed, u64::MAX));
        let answer =
            nearest.map(|it| afresh.trial(target, it.value.clone())).transpose()?.flatten();
        let reach = answer.as_ref().map(|answer| match is_crossed {
            _ if answer.win_rate.covers(target.win_rate) => Reach::Confirmed,
            true => Reach::Nearest,
            false => Reach::OutOfReach,
        });
        Ok(Tuning { partial: answer.is_none(), answer, reach, ..tuning })
    }

    /// Whether the win rate passes the target within the range. Nothing, if cancelled.
    fn bisect(&self, target: &Target, trials: &mut Vec<Trial>) -> Result<Option<bool>, LabError> {
        let mut is_above = |place| {
            let trial = self.trial(target, target.span.value(place))?;
            trials.extend(trial.clone());
            Ok::<_, LabError>(trial.map(|trial| target.miss(&trial) > 0.0))
        };
        let (mut low, mut high) = (0, target.span.last());
        let Some((at_low, at_high)) = is_above(low)?.zip(is_above(high)?) else { return Ok(None) };
        while at_low != at_high && high - low > 1 {
            let middle = low.midpoint(high);
            let Some(at_middle) = is_above(middle)? else { return Ok(None) };
            *if at_middle == at_low { &mut low } else { &mut high } = middle;
        }
        Ok(Some(at_low != at_high))
    }

    /// Nothing, if cancelled.
    fn trial(&self, target: &Target, value: String) -> Result<Option<Trial>, LabError> {
        let change = change(&target.path, &value)?;
        let summary = self.on(&self.pack.with([change.clone()])?).run()?;
        require_no_fault(&summary, || format!("`{change}`"))?;
        let win_rate = summary.estimate(Figure::WinRate);
        Ok((!summary.partial).then_some(Trial { value, runs: summary.runs, win_rate }))
    }
}
