//! What should a value be?

use delvekit_dice::derive_seed;

use super::bisection::Bisection;
use super::compare::noise_between;
use super::{Span, change, require_no_fault};
use crate::finding::{Figure, Reach, Trial, Tuning, Verdict};
use crate::{Experiment, LabError, naming};

/// A value whose rate is further from the target than this is no answer, nor one whose mean is
/// further than this share of it.
const NEAR_ENOUGH: f64 = 0.05;

/// What a measure is to reach, by changing one value.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    path: String,
    span: Span,
    level: f64,
}

impl Target {
    /// `values` is written `PATH=10..50` or `PATH=10..50:5`, and the `level` of a rate is from 0 to 1.
    pub fn new(values: &str, level: f64) -> Result<Self, LabError> {
        let malformed = || LabError::invalid("write a path and a range, as in `PATH=10..50`");
        let (path, span) = values.split_once('=').ok_or_else(malformed)?;
        Ok(Self { path: path.trim().to_owned(), span: span.parse()?, level })
    }

    /// How far a trial is from it.
    fn miss(&self, trial: &Trial) -> f64 {
        (trial.measured.value - self.level).abs()
    }
}

impl Experiment {
    /// Looks for two neighbouring values that lie on either side of the target, and measures the
    /// nearest value again on fresh seeds.
    pub fn tune(&self, target: &Target) -> Result<Tuning, LabError> {
        let measure = self.find_measure(&self.measure)?;
        if measure.is_rate && !(0.0..=1.0).contains(&target.level) {
            return Err(LabError::invalid("a rate is from 0 to 1, or from 0% to 100%"));
        }
        let (mut search, mut trials) = (Bisection::new(target.level, target.span.last()), vec![]);
        self.expect(target.span.last().ilog2() as usize + 3);
        while let Some(place) = search.next_place()
            && let Some(trial) = self.trial(target, &target.span.value(place))?
        {
            search.note(place, trial.measured.value);
            trials.push(trial);
        }
        // The nearest of many trials is partly the luckiest, which its own seeds cannot show.
        let afresh = self.clone().seed(derive_seed(self.seed, u64::MAX));
        let (answer, reach) = afresh.conclude(target, &trials, search.is_crossed())?.unzip();
        let near_enough = NEAR_ENOUGH * if measure.is_rate { 1.0 } else { target.level.abs() };
        let is_near = answer.as_ref().is_some_and(|it| target.miss(it) <= near_enough);
        Ok(Tuning {
            setup: self.setup()?,
            measure,
            partial: reach.is_none(),
            path: target.path.clone(),
            name: naming::value_at(&target.path, self.pack.rules()),
            target: target.level,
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
        let reach = match (answer.measured.covers(target.level), is_crossed) {
            (false, false) => Reach::OutOfReach,
            _ if !self.has_effect(target, trials)? => Reach::NoEffect,
            (true, _) => Reach::Confirmed,
            (false, true) => Reach::Nearest,
        };
        Ok((!self.watch.is_cancelled()).then_some((answer, reach)))
    }

    /// Whether the best of the trials really measures higher than the worst.
    fn has_effect(&self, target: &Target, trials: &[Trial]) -> Result<bool, LabError> {
        let mut ranked: Vec<_> = trials.iter().collect();
        ranked.sort_by(|a, b| a.measured.value.total_cmp(&b.measured.value));
        let [worst, .., best] = ranked[..] else { return Ok(false) };
        let are_apart = worst.measured.ci95[1] < best.measured.ci95[0];
        let (worst, best) = (self.at(target, &worst.value)?, self.at(target, &best.value)?);
        let players = [worst.players()?.clone(), best.players()?.clone()];
        let noise = noise_between(&players[0], &players[1]);
        if are_apart && noise == 0.0 {
            return Ok(true);
        }
        // Run for run, a change shows that is lost in either figure alone.
        let [one, other] = players;
        let (pairs, _) = self.pair([worst.player(one)?, best.player(other)?], &[])?;
        let change = pairs.change(&self.find_measure(&self.measure)?, noise);
        Ok(change.is_some_and(|it| it.verdict == Verdict::Higher))
    }

    /// Nothing, if cancelled.
    fn trial(&self, target: &Target, value: &str) -> Result<Option<Trial>, LabError> {
        let summary = self.at(target, value)?.run()?;
        require_no_fault(&summary, || format!("`{}={value}`", target.path))?;
        Ok((!summary.partial).then(|| Trial {
            value: value.to_owned(),
            runs: summary.runs,
            win_rate: summary.estimate(Figure::WinRate),
            measured: summary.measured(&self.measure).unwrap_or_default(),
            round_limits: summary.round_limits,
        }))
    }

    fn at(&self, target: &Target, value: &str) -> Result<Self, LabError> {
        Ok(self.on(&self.pack.with([change(&target.path, value)?])?))
    }
}
