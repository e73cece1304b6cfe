//! Choosing which value to try next, in search of a win rate.

use std::collections::BTreeMap;

/// Until the target is passed, the range is looked over in this many parts.
const PARTS: u64 = 16;
/// And in this many while every value has won alike.
const PARTS_WHILE_FLAT: u64 = 32;

/// The win rates found so far, by their values' places in a range.
#[derive(Debug)]
pub(super) struct Bisection {
    target: f64,
    last: u64,
    rates: BTreeMap<u64, f64>,
}

impl Bisection {
    pub(super) fn new(target: f64, last: u64) -> Self {
        Self { target, last, rates: BTreeMap::new() }
    }

    pub(super) fn note(&mut self, place: u64, rate: f64) {
        self.rates.insert(place, rate);
    }

    /// The ends come first. Then it halves a gap: one in which the target is passed, or else the
    /// widest, or else one beside the nearest miss, where a narrow peak would be.
    pub(super) fn next_place(&self) -> Option<u64> {
        if let Some(end) = [0, self.last].into_iter().find(|end| !self.rates.contains_key(end)) {
            return Some(end);
        }
        let gap = self.crossing().or_else(|| self.wide_gap()).or_else(|| self.gap_by_nearest());
        gap.filter(|&gap| width(gap) > 1).map(|[low, high]| low.midpoint(high))
    }

    /// Whether values were found on both sides of the target.
    pub(super) fn is_crossed(&self) -> bool {
        self.crossing().is_some()
    }

    fn crossing(&self) -> Option<[u64; 2]> {
        // Nothing is above 100%, so there the search is for where the rate gets to it.
        let is_above = |place| {
            self.rates[&place] > self.target
                || self.rates[&place] == self.target && self.target == 1.0
        };
        self.gaps().find(|&[low, high]| is_above(low) != is_above(high))
    }

    fn wide_gap(&self) -> Option<[u64; 2]> {
        let parts = if self.is_flat() { PARTS_WHILE_FLAT } else { PARTS };
        let widest = self.gaps().max_by_key(|&gap| width(gap));
        widest.filter(|&gap| width(gap) > self.last.div_ceil(parts))
    }

    fn gap_by_nearest(&self) -> Option<[u64; 2]> {
        let miss = |rate: &f64| (rate - self.target).abs();
        let (nearest, _) = self.rates.iter().min_by(|a, b| miss(a.1).total_cmp(&miss(b.1)))?;
        let beside = self.gaps().filter(|gap| gap.contains(nearest) && !self.is_flat());
        beside.max_by_key(|&gap| width(gap))
    }

    fn is_flat(&self) -> bool {
        self.gaps().all(|[low, high]| self.rates[&low] == self.rates[&high])
    }

    /// Each pair of neighbours among the places tried.
    fn gaps(&self) -> impl Iterator<Item = [u64; 2]> {
        self.rates.keys().zip(self.rates.keys().skip(1)).map(|(&low, &high)| [low, high])
    }
}

fn width([low, high]: [u64; 2]) -> u64 {
    high - low
}

#[cfg(test)]
mod tests {
    use super::*;

    fn searched(target: f64, last: u64, rate: impl Fn(u64) -> f64) -> Bisection {
        let mut search = Bisection::new(target, last);
        while let Some(place) = search.next_place() {
            search.note(place, rate(place));
        }
        search
    }

    #[test]
    fn a_peak_between_the_first_looks_is_climbed_wherever_it_is() {
        for top in 0..=1_000_u64 {
            let search = searched(0.895, 1_000, |it| 0.9 / (1.0 + it.abs_diff(top) as f64));
            assert!(search.is_crossed() && search.rates.len() < 32, "{top}: {search:?}");
        }
    }

    #[test]
    fn a_vast_range_takes_few_trials_even_if_the_target_is_not_in_it() {
        assert_eq!(searched(0.5, 1 << 40, |_| 0.1).rates.len(), 33);
        assert!(searched(0.5, 1 << 40, |it| it as f64 / 1e13).rates.len() < 60);
    }
}
