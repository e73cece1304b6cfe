//! Powers and roots in whole-number arithmetic, which gives the same digits everywhere.

use super::number::{Fixed, MathError, SCALE};
use super::ratio::Ratio;

/// The binary places of a logarithm, and of a number between 1 and 2.
const PLACES: u32 = 60;

/// The square root of 2, the root of that, and so on.
const ROOTS_OF_TWO: [u128; PLACES as usize] = {
    let (mut roots, mut root, mut place) = ([0; _], 2_u128 << PLACES, 0);
    while place < roots.len() {
        root = (root << PLACES).isqrt();
        roots[place] = root;
        place += 1;
    }
    roots
};

/// Cut at the sixth decimal.
pub(crate) fn square_root(number: Fixed) -> Result<Fixed, MathError> {
    let root = (i128::from(number.millionths()) * i128::from(SCALE)).checked_isqrt();
    root.map(|it| Fixed::from_millionths(it as i64)).ok_or(MathError::NoRoot)
}

/// Exact for a whole exponent, and otherwise rounded to six decimals.
pub(crate) fn raised(base: Ratio, exponent: Ratio) -> Result<Ratio, MathError> {
    let ((above, below), (times, root)) = (base.reduced().terms(), exponent.reduced().terms());
    match above.signum() {
        _ if times < 0 => raised(Ratio::ONE.over(base)?, exponent.negated()),
        _ if root == 1 => multiplied_out(base, times.unsigned_abs()),
        0 => Ok(Ratio::ZERO),
        -1 => Err(MathError::NoRoot),
        _ => {
            let (logarithm, root) = (logarithm(above) - logarithm(below), i128::from(root));
            let (whole, rest) = (i128::from(times) / root, i128::from(times) % root);
            let scaled = || {
                let part = logarithm / root * rest + logarithm % root * rest / root;
                logarithm.checked_mul(whole)?.checked_add(part)
            };
            scaled().and_then(two_to_the).map(Ratio::from).ok_or(MathError::Overflow)
        }
    }
}

fn multiplied_out(base: Ratio, exponent: u64) -> Result<Ratio, MathError> {
    (0..u64::BITS - exponent.leading_zeros()).rev().try_fold(Ratio::ONE, |so_far, bit| {
        let square = so_far.times(so_far)?;
        if exponent >> bit & 1 == 1 { square.times(base) } else { Ok(square) }
    })
}

/// To base 2, of a positive number. Each squaring tells one more binary place.
fn logarithm(number: i64) -> i128 {
    let mut rest = (number as u128) << PLACES >> number.ilog2();
    (0..PLACES).fold(number.ilog2().into(), |so_far, _| {
        rest = (rest * rest) >> PLACES;
        let place = rest >> (PLACES + 1);
        rest >>= place;
        so_far << 1 | place as i128
    })
}

fn two_to_the(logarithm: i128) -> Option<Fixed> {
    let places =
        (0..PLACES).rev().zip(ROOTS_OF_TWO).filter(|(place, _)| logarithm >> place & 1 == 1);
    let leading = places.fold(1 << PLACES, |so_far: u128, (_, root)| (so_far * root) >> PLACES);
    let shift = u32::try_from((i128::from(PLACES) - 1 - (logarithm >> PLACES)).min(127)).ok()?;
    let halves = (leading * SCALE as u128) >> shift;
    i64::try_from(halves.div_ceil(2)).ok().map(Fixed::from_millionths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powers_agree_with_floats_to_the_sixth_decimal() {
        let number = |it: f64| Ratio::from(Fixed::from_millionths((it * 1e6).round() as i64));
        for base in [0.001, 0.5, 1.0, 1.07, 2.0, 10.0, 99.0, 12345.678] {
            for exponent in [-1.5, -1.0, 0.0, 0.001, 0.5, 0.9, 1.25, 2.0] {
                let ours = raised(number(base), number(exponent)).unwrap().value().unwrap();
                let gap = ours.millionths() as f64 - f64::powf(base, exponent) * 1e6;
                assert!(gap.abs() <= 1.1, "{base} to the {exponent} is not {ours}");
            }
        }
    }
}
