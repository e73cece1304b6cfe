//! A small network that says how good a position is, from 0 to 1.
//!
//! Each unit's features are summed into a lane and rectified. The lanes of all units are added
//! up, so that their number and order do not matter, and one more layer follows. The first place
//! of a lane goes straight to the result, as does the gist.

use serde::{Deserialize, Serialize};

use super::features::{Detail, Features};
use super::gist::ASPECTS;
use super::table::Table;

pub(crate) const WIDTH: usize = 32;
pub(crate) type Lane = [f32; WIDTH];

// Every weight is in one table of lanes. Those of the features come first.
pub(crate) const FEATURE_ROWS: usize = 1 << 15;
pub(crate) const MIXING: usize = FEATURE_ROWS;
pub(crate) const BIAS: usize = MIXING + WIDTH;
pub(crate) const OUTPUT: usize = BIAS + 1;
/// The weights of the gist, and in the last place the result's own bias.
pub(crate) const GIST: usize = OUTPUT + 1;
pub(crate) const ROWS: usize = GIST + 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Network {
    pub(crate) rows: Table<Lane, ROWS>,
    /// How many steps it grades a pool in.
    pub(crate) grades: f32,
}

/// What one pass through the network came to.
pub(crate) struct Pass {
    pub(crate) gist: Lane,
    pub(crate) pooled: Lane,
    pub(crate) hidden: Lane,
    pub(crate) value: f32,
}

impl Network {
    /// How a position is read for it.
    pub(crate) fn detail(&self) -> Detail {
        Detail { grades: self.grades, reads_the_deck: true }
    }

    pub(crate) fn value(&self, features: &Features) -> f32 {
        self.pass(features, |_| {}).value
    }

    /// `note` is given each group's lane before it is rectified.
    #[inline(always)]
    pub(crate) fn pass(&self, features: &Features, mut note: impl FnMut(&Lane)) -> Pass {
        let rows = &self.rows[..ROWS];
        let (mut pooled, mut direct, mut start) = ([0.0; WIDTH], 0.0, 0);
        for &end in &features.ends {
            let mut lane = [0.0; WIDTH];
            for &(slot, value) in &features.slots[start..end as usize] {
                add_scaled(&mut lane, value, &rows[slot as usize % FEATURE_ROWS]);
            }
            note(&lane);
            (direct, start) = (direct + lane[0], end as usize);
            pooled.iter_mut().zip(lane).for_each(|(sum, it)| *sum += rectified(it));
        }
        pooled[0] = 0.0;
        let mut hidden = rows[BIAS];
        pooled
            .iter()
            .zip(&rows[MIXING..BIAS])
            .for_each(|(&it, row)| add_scaled(&mut hidden, it, row));
        hidden = hidden.map(rectified);
        let mut gist = [0.0; WIDTH];
        gist[..ASPECTS].copy_from_slice(&features.gist.0);
        gist[WIDTH - 1] = 1.0;
        let odds = direct + dot(&hidden, &rows[OUTPUT]) + dot(&gist, &rows[GIST]);
        Pass { gist, pooled, hidden, value: 1.0 / (1.0 + libm::expf(-odds)) }
    }
}

#[inline(always)]
fn rectified(number: f32) -> f32 {
    if number > 0.0 { number } else { 0.0 }
}

#[inline(always)]
pub(crate) fn add_scaled(sum: &mut Lane, scale: f32, lane: &Lane) {
    sum.iter_mut().zip(lane).for_each(|(sum, it)| *sum += scale * it);
}

/// Summed in eight strands, which is the same on every machine and lets it use vectors.
#[inline(always)]
pub(crate) fn dot(one: &Lane, other: &Lane) -> f32 {
    let mut strands = [0.0; 8];
    for (one, other) in one.chunks_exact(8).zip(other.chunks_exact(8)) {
        (0..8).for_each(|strand| strands[strand] += one[strand] * other[strand]);
    }
    strands.iter().sum()
}
