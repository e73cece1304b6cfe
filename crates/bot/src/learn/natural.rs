//! Improving a policy by its natural gradient: the change in its weights that best explains which
//! of its choices went well, taken only so far that it still plays much as it did.

use std::ops::Range;

use crate::search::policy::{Policy, WEIGHTS, Weigher, weighted_sum};

/// How strongly weights with little evidence are held back.
const RIDGE: f32 = 3.0;
/// No weight changes by more than this at once.
const LONGEST_STEP: f32 = 1.0;
const SOLVER_STEPS: usize = 20;
/// Smaller terms are noise, and would only slow the solver.
const LEAST_TERM: f32 = 0.003;

/// The choices made since the last improvement.
#[derive(Clone, Debug)]
pub(super) struct Evidence {
    /// For each choice in turn, what set the command taken apart from those that might have been.
    terms: Vec<(u32, f32)>,
    /// Its terms, and how much better than expected things then went.
    choices: Vec<(Range<usize>, f32)>,
    /// The weights met, which `terms` count by their place here.
    met: Vec<u32>,
    places: Vec<Option<u32>>,
    sums: Vec<f32>,
}

impl Default for Evidence {
    fn default() -> Self {
        let (terms, choices, met, sums) = Default::default();
        Self { terms, choices, met, places: vec![None; WEIGHTS], sums }
    }
}

impl Evidence {
    /// Notes a choice, and returns its number. `surprises` has, for each candidate, whether it
    /// was taken less how likely that was.
    pub(super) fn note(&mut self, weigher: &Weigher, surprises: &[f32]) -> usize {
        let Self { terms, met, places, sums, .. } = self;
        let first = terms.len();
        weigher.blend(surprises, |weight, value| {
            let place = *places[weight as usize].get_or_insert_with(|| {
                met.push(weight);
                sums.push(0.0);
                met.len() as u32 - 1
            });
            if sums[place as usize] == 0.0 {
                terms.push((place, 0.0));
            }
            sums[place as usize] += value;
        });
        let mut kept = first;
        for index in first..terms.len() {
            let place = terms[index].0;
            terms[kept] = (place, std::mem::take(&mut sums[place as usize]));
            kept += usize::from(terms[kept].1.abs() > LEAST_TERM);
        }
        terms.truncate(kept);
        self.choices.push((first..kept, 0.0));
        self.choices.len() - 1
    }

    pub(super) fn len(&self) -> usize {
        self.choices.len()
    }

    pub(super) fn judge(&mut self, choice: usize, advantage: f32) {
        self.choices[choice].1 = advantage;
    }

    /// `divergence` is how far the policy may move, as a mean Kullback-Leibler divergence.
    pub(super) fn improve(&mut self, policy: &mut Policy, divergence: f32) {
        let direction = self.regress();
        let square = |it: f32| it * it;
        let shifts = self.choices.iter().map(|(terms, _)| square(self.along(terms, &direction)));
        let curvature = shifts.sum::<f32>() / self.choices.len().max(1) as f32;
        // A policy that is nearly sure of itself has little curvature, and would be sent far off.
        let largest = direction.iter().fold(1e-12, |largest, it| it.abs().max(largest));
        let length = (2.0 * divergence / (curvature + 1e-12)).sqrt().min(LONGEST_STEP / largest);
        for (&weight, step) in self.met.iter().zip(direction) {
            policy.weights[weight as usize] += length * step;
        }
    }

    pub(super) fn forget(&mut self) {
        self.terms.clear();
        self.choices.clear();
    }

    fn along(&self, terms: &Range<usize>, vector: &[f32]) -> f32 {
        weighted_sum(&self.terms[terms.clone()], vector)
    }

    /// The sum over the choices of their terms, each times `scale` of it.
    fn gather(&self, scale: impl Fn(&(Range<usize>, f32)) -> f32) -> Vec<f32> {
        let mut sum = vec![0.0; self.met.len()];
        for choice in &self.choices {
            let scale = scale(choice);
            self.terms[choice.0.clone()]
                .iter()
                .for_each(|&(at, it)| sum[at as usize] += scale * it);
        }
        sum
    }

    /// Ridge regression of the advantages on the terms, by conjugate gradients.
    fn regress(&self) -> Vec<f32> {
        let dot =
            |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
        let add = |sum: &mut [f32], scale: f32, more: &[f32]| {
            sum.iter_mut().zip(more).for_each(|(sum, it)| *sum += scale * it);
        };
        let mean =
            self.choices.iter().map(|it| it.1).sum::<f32>() / self.choices.len().max(1) as f32;
        let mut residual = self.gather(|(_, advantage)| advantage - mean);
        let (mut solution, mut heading) = (vec![0.0; residual.len()], residual.clone());
        let mut error = dot(&residual, &residual);
        for _ in 0..SOLVER_STEPS {
            if error < 1e-12 {
                break;
            }
            let mut image = self.gather(|(terms, _)| self.along(terms, &heading));
            add(&mut image, RIDGE, &heading);
            let stride = error / dot(&heading, &image);
            add(&mut solution, stride, &heading);
            add(&mut residual, -stride, &image);
            let earlier = std::mem::replace(&mut error, dot(&residual, &residual));
            heading
                .iter_mut()
                .zip(&residual)
                .for_each(|(it, rest)| *it = rest + *it * error / earlier);
        }
        solution
    }
}
