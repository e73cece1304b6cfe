//! How far a measurement can be trusted. Only arithmetic and square roots are used, which give
//! the same bits on every platform.

/// The normal quantile that leaves 2.5% in each tail.
pub(super) const Z: f64 = 1.959_963_984_540_054;

/// The Wilson score interval of a rate. Unlike the plain normal one, it stays honest near 0 and 1.
pub(super) fn wilson(rate: f64, trials: f64) -> [f64; 2] {
    if trials == 0.0 {
        return [0.0, 1.0];
    }
    let weight = Z * Z / trials;
    let centre = (rate + weight / 2.0) / (1.0 + weight);
    let reach = (weight * (rate * (1.0 - rate) + weight / 4.0)).sqrt() / (1.0 + weight);
    let low = if rate == 0.0 { 0.0 } else { centre - reach };
    let high = if rate == 1.0 { 1.0 } else { centre + reach };
    [low, high]
}

/// Student's interval of a mean. One sample says nothing of the spread, so it has no ends.
pub(super) fn student(mean: f64, variance: f64, samples: u64) -> [f64; 2] {
    const OF_FEW: [f64; 4] = [12.706_205, 4.302_653, 3.182_446, 2.776_445];
    let quantile = match samples {
        ..=1 => return [f64::NEG_INFINITY, f64::INFINITY],
        2..=5 => OF_FEW[samples as usize - 2],
        // The Cornish-Fisher series, which is within 0.1% from here on.
        _ => {
            let x = 1.0 / (samples - 1) as f64;
            Z + x * (2.372_271 + x * (2.822_499 + x * (2.555_850 + x * 1.589_534)))
        }
    };
    let reach = quantile * (variance / samples as f64).sqrt();
    [mean - reach, mean + reach]
}

/// What to add to a variance for runs of `size` that a sample may have missed. It makes Student's
/// interval reach about as far as Wilson's for something rare, and fades as that gets common.
pub(super) fn unseen(size: f64, samples: u64) -> f64 {
    Z * Z * size * size / samples.max(1) as f64
}

/// Tango's score interval of a change in a rate, where of `pairs` some went `up` and some `down`.
/// It leaves out zero exactly when McNemar's test finds a change.
pub(super) fn tango(up: f64, down: f64, pairs: f64) -> [f64; 2] {
    if pairs == 0.0 {
        return [-1.0, 1.0];
    }
    let is_plausible = |change: f64| {
        let linear = (2.0 * pairs - up + down) * change - up - down;
        let root = (linear * linear + 8.0 * pairs * down * change * (1.0 - change)).max(0.0).sqrt();
        let variance = (root - linear) / 2.0 + pairs * change * (1.0 - change);
        let miss = up - down - pairs * change;
        miss * miss <= Z * Z * variance
    };
    [-1.0, 1.0].map(|mut outside| {
        let mut inside = (up - down) / pairs;
        for _ in 0..60 {
            let middle = (inside + outside) / 2.0;
            *if is_plausible(middle) { &mut inside } else { &mut outside } = middle;
        }
        inside
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_basis_points(interval: [f64; 2]) -> [i32; 2] {
        interval.map(|end| (end * 10_000.0).round() as i32)
    }

    #[test]
    fn rates_match_figures_worked_out_by_hand() {
        assert_eq!(in_basis_points(wilson(0.5, 100.0)), [4038, 5962]);
        assert_eq!(in_basis_points(wilson(0.0, 10.0)), [0, 2775]);
        assert_eq!(in_basis_points(wilson(1.0, 10.0)), [7225, 10_000]);
    }

    #[test]
    fn means_match_the_tables_of_t() {
        for (samples, quantile) in [(3, 4.303), (6, 2.571), (11, 2.228), (121, 1.980)] {
            let [_, high] = student(0.0, samples as f64, samples);
            assert!((high - quantile).abs() < 0.002, "{high} for {samples}");
        }
    }

    #[test]
    fn with_no_pair_apart_a_change_is_bounded_as_a_rate_of_nothing_is() {
        assert_eq!(in_basis_points(tango(0.0, 0.0, 10.0)), [-2775, 2775]);
    }

    #[test]
    fn a_change_is_real_just_when_mcnemar_says_so() {
        // (17 - 7)² / 24 is 4.17 and (16 - 7)² / 23 is 3.52, on either side of 3.84.
        assert!(tango(17.0, 7.0, 500.0)[0] > 0.0);
        assert!(tango(16.0, 7.0, 500.0)[0] < 0.0);
    }
}
