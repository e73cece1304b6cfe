//! How a debuff's power against resistance picks its amount and duration.

use serde::Serialize;

use crate::base::{Fixed, Key, MathError};
use crate::def::Bands;

/// A debuff measured against its bearer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ResistanceCheck {
    /// The source's power, before the defence trait.
    pub power: Fixed,
    /// The bearer's stat that weakens this modifier, and its value in percent.
    pub defence_trait: Option<(Key, Fixed)>,
    pub effective_power: Fixed,
    pub resistance: Fixed,
    /// Effective power as a percentage of resistance, for show; absent with no resistance.
    pub ratio: Option<Fixed>,
    pub amount: Option<BandCheck>,
    pub duration: Option<BandCheck>,
}

/// The results that one figure of a debuff could have had, and the one that it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BandCheck {
    /// From the weakest up.
    pub bands: Vec<Band>,
    pub result: Fixed,
    /// The least whole power, before the trait, that would do better.
    pub next_power: Option<Fixed>,
}

/// One result of a debuff.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Band {
    pub value: Fixed,
    /// The ratio, in percent, that must be passed to reach it. A tie fails.
    pub above: Fixed,
}

/// Power and resistance in a common unit, so that comparing them rounds nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contest {
    power: i128,
    resistance: i128,
}

const HUNDRED: i128 = Fixed::HUNDRED.millionths() as i128;

impl Contest {
    pub(crate) fn new(power: Fixed, ward: Fixed, resistance: Fixed) -> Result<Self, MathError> {
        let power = i128::from(power.millionths()) * (HUNDRED - i128::from(ward.millionths()));
        // This leaves room to multiply by a number of steps.
        let fits = power.unsigned_abs() < 1 << 100;
        let resistance = i128::from(resistance.millionths()) * HUNDRED;
        fits.then_some(Self { power, resistance }).ok_or(MathError::Overflow)
    }

    /// How many steps above its minimum the figure comes out.
    pub(crate) fn steps(self, bands: &Bands) -> u32 {
        let Self { power, resistance } = self;
        let (standard, top) = (i128::from(bands.standard), i128::from(bands.top));
        let over_resistance = |share: i128| (share + resistance - 1) / resistance;
        let steps = if power <= 0 {
            0
        } else if power > 2 * resistance || power > resistance && standard == top {
            top
        } else if power > resistance {
            standard + over_resistance((power - resistance) * (top - standard)) - 1
        } else if 2 * power <= resistance || standard == 0 {
            0
        } else {
            over_resistance((2 * power - resistance) * (standard - 1))
        };
        steps as u32
    }

    pub(crate) fn effective_power(self) -> Fixed {
        saturating(self.power / HUNDRED)
    }

    pub(crate) fn ratio(self) -> Option<Fixed> {
        (self.resistance > 0).then(|| saturating(self.power * HUNDRED / self.resistance))
    }

    pub(crate) fn explain(self, bands: &Bands, ward: Fixed) -> BandCheck {
        let reached = self.steps(bands);
        let band = |steps| {
            let (above, below) = threshold(bands, steps);
            Band { value: bands.value(steps), above: saturating(HUNDRED * above / below) }
        };
        let whole_power =
            i128::from(Fixed::ONE.millionths()) * (HUNDRED - i128::from(ward.millionths()));
        let next_power = (reached < bands.top && whole_power > 0).then(|| {
            let (above, below) = threshold(bands, reached + 1);
            let tie = self.resistance.max(0) * above / (below * whole_power);
            saturating((tie + 1).saturating_mul(Fixed::ONE.millionths().into()))
        });
        BandCheck {
            bands: (0..=bands.top).map(band).collect(),
            result: bands.value(reached),
            next_power,
        }
    }
}

/// The fraction of resistance that power must pass to come out `steps` above the minimum.
fn threshold(bands: &Bands, steps: u32) -> (i128, i128) {
    let [steps, standard, top] = [steps, bands.standard, bands.top].map(i128::from);
    match steps {
        0 => (0, 1),
        _ if steps == standard => (1, 1),
        _ if steps > standard => (top + steps - 2 * standard, top - standard),
        _ => (standard + steps - 2, 2 * (standard - 1)),
    }
}

fn saturating(millionths: i128) -> Fixed {
    Fixed::from_millionths(millionths.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
}
