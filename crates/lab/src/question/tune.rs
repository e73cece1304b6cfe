//! What should a value be?

use delvekit_dice::derive_seed;

use super::search::Search;
use super::{Span, change, require_no_fault};
use crate::finding::{Figure, Reach, Trial, Tuning, Verdict};
use crate::{Experiment, LabError};

/// A value whose win rate is further from the target than this is no answer.
const NEAR_ENOUGH: f64 = 0.05;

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

    /// How far a trial is from it.
    fn miss(&self, trial: &Trial) -> f64 {
        (trial.win_rate.value - self.win_rate).abs()
    }
}

impl Experiment {
    /// Looks for two neighbouring values that lie on either side of the target, and measures the
    /// nearest value again on fresh seeds.
    pub fn tune(&self, target: &Target) -> Result<Tuning, LabError> {
        let (mut search, mut trials) = (Search::new(target.win_rate, target.span.last()), vec![]);
        self.plan(target.span.last().ilog2() as usize + 3);
        while let Some(place) = search.next_place()
            && let Some(trial) = self.trial(target, &target.span.value(place))?
        {
            search.note(place, trial.win_rate.value);
            trials.push(trial);
        }
        // The nearest of many trials is partly the luckiest, which its own seeds cannot show.
        let afresh = self.clone().seed(derive_seed(self.seed, u64::MAX));
        let (answer, reach) = afresh.conclude(target, &trials, search.is_crossed())?.unzip();
        let is_near = answer.as_ref().is_some_and(|it| target.miss(it) <= NEAR_ENOUGH);
        Ok(Tuning {
            setup: self.setup(),
            partial: reach.is_none(),
            path: target.path.clone(),
            target: target.win_rate,
            trials,
            answer: answer.filter(|_| reach != Some(Reach::NoEffect)),
            reach,
            answered: reach == Some(Reach::Confirmed) || reach == Some(Reach::Nearest) && is_near,
        })
    }

    /// Measures the nearest of the trials again. Nothing, if cancelled.
    fn conclude(
        &self,
        target: &Target,
        trials: &[Trial],
        is_crossed: bool,
    ) -> Result<Option<(Trial, Reach)>, LabError> {
        // Of equals, the latest tried is the closest to where the win rate passes the target.
        let nearest = trials.iter().rev().min_by(|a, b| target.miss(a).total_cmp(&target.miss(b)));
        let answer = nearest.map(|it| self.trial(target, &it.value)).transpose()?.flatten();
        let Some(answer) = answer else { return Ok(None) };
        let reach = match (answer.win_rate.covers(target.win_rate), is_crossed) {
            (false, false) => Reach::OutOfReach,
            _ if !self.has_effect(target, trials)? => Reach::NoEffect,
            (true, _) => Reach::Confirmed,
            (false, true) => Reach::Nearest,
        };
        Ok((!self.watch.is_cancelled()).then_some((answer, reach)))
    }

    /// Whether the best of the trials really wins more than the worst.
    fn has_effect(&self, target: &Target, trials: &[Trial]) -> Result<bool, LabError> {
        let mut ranked: Vec<_> = trials.iter().collect();
        ranked.sort_by(|a, b| a.win_rate.value.total_cmp(&b.win_rate.value));
        let [worst, .., best] = ranked[..] else { return Ok(false) };
        if worst.win_rate.ci95[1] < best.win_rate.ci95[0] {
            return Ok(true);
        }
        // Run for run, a change shows that is lost in either rate alone.
        let (worst, best) = (self.at(target, &worst.value)?, self.at(target, &best.value)?);
        let (pairs, _) = self.pair(&worst.rules, &best.rules)?;
        Ok(pairs.difference(Figure::WinRate).verdict == Verdict::Higher)
    }

    /// Nothing, if cancelled.
    fn trial(&self, target: &Target, value: &str) -> Result<Option<Trial>, LabError> {
        let summary = self.at(target, value)?.run()?;
        require_no_fault(&summary, || format!("`{}={value}`", target.path))?;
        Ok((!summary.partial).then(|| Trial {
            value: value.to_owned(),
            runs: summary.runs,
            win_rate: summary.estimate(Figure::WinRate),
            round_limits: summary.round_limits,
        }))
    }

    fn at(&self, target: &Target, value: &str) -> Result<Self, LabError> {
        Ok(self.on(&self.pack.with([change(&target.path, value)?])?))
    }
}
