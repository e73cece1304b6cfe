//! How far a measured rate can be trusted.

/// The normal quantile that leaves 2.5% in each tail.
const Z95: f64 = 1.959_963_984_540_054;

/// The Wilson score interval at 95%. Unlike the plain normal one, it stays honest near 0 and 1.
pub(crate) fn wilson(successes: u64, trials: u64) -> [f64; 2] {
    if trials == 0 {
        return [0.0, 1.0];
    }
    let (hits, all, squared) = (successes as f64, trials as f64, Z95 * Z95);
    let centre = (hits + squared / 2.0) / (all + squared);
    let reach = Z95 * (hits * (all - hits) / all + squared / 4.0).sqrt() / (all + squared);
    let low = if successes == 0 { 0.0 } else { centre - reach };
    let high = if successes == trials { 1.0 } else { centre + reach };
    [low, high]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_figures_worked_out_by_hand() {
        let in_basis_points =
            |wins, runs| wilson(wins, runs).map(|end| (end * 10_000.0).round() as u32);
        assert_eq!(in_basis_points(50, 100), [4038, 5962]);
        assert_eq!(in_basis_points(0, 10), [0, 2775]);
        assert_eq!(in_basis_points(10, 10), [7225, 10_000]);
    }
}
