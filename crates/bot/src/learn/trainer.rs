//! Teaching a network what positions turned out to be worth.

use delvekit_dice::Rng;

use crate::search::features::Features;
use crate::search::gist::Gist;
use crate::search::network::*;

/// How a network is taught.
#[derive(Clone, Copy, Debug)]
pub(super) struct Schooling {
    /// How many of the latest positions are remembered.
    pub(super) memory: usize,
    /// How often each is gone over, on average.
    pub(super) reviews: f32,
    pub(super) batch: usize,
    pub(super) rate: f32,
    /// The size of the random weights that a feature starts with.
    pub(super) scatter: f32,
}

/// It goes over remembered positions in small batches, and scales each step by how large that
/// weight's recent slopes have been.
#[derive(Clone, Debug)]
pub(super) struct Trainer {
    pub(super) network: Network,
    schooling: Schooling,
    rng: Rng,
    memory: Vec<(Features, f32)>,
    remembered: usize,
    reviews_due: f32,
    rows: Vec<Row>,
    touched: Vec<usize>,
    lanes: Vec<Lane>,
}

/// What the trainer keeps for one lane of weights.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    slope: Lane,
    mean_square: Lane,
    steps: f32,
    is_touched: bool,
}

pub(super) fn uniform(rng: &mut Rng) -> f32 {
    rng.below(1 << 24) as f32 / (1 << 24) as f32
}

fn scattered(rng: &mut Rng, size: f32) -> Lane {
    std::array::from_fn(|_| (2.0 * uniform(rng) - 1.0) * size)
}

impl Trainer {
    /// A network that goes only by `sense`, with the log-odds `bias` where all is 0.
    pub(super) fn blank(grades: f32, sense: Gist, bias: f32, rng: &mut Rng) -> Network {
        let mut network = Network { grades, ..Network::default() };
        network.rows[MIXING..BIAS].fill_with(|| scattered(rng, 0.3));
        network.rows[BIAS] = scattered(rng, 0.1);
        network.rows[GIST][..sense.0.len()].copy_from_slice(&sense.0);
        network.rows[GIST][WIDTH - 1] = bias;
        network
    }

    pub(super) fn new(network: Network, schooling: Schooling, seed: u64) -> Self {
        let (memory, touched, lanes) = Default::default();
        let (rng, rows) = (Rng::new(seed), vec![Row::default(); ROWS]);
        Self {
            network,
            schooling,
            rng,
            memory,
            remembered: 0,
            reviews_due: 0.0,
            rows,
            touched,
            lanes,
        }
    }

    pub(super) fn remember(&mut self, features: Features, worth: f32) {
        // A feature has no weights until it is met, so one that never is stays without effect.
        for &(slot, _) in &features.slots {
            let weights = &mut self.network.rows[slot as usize % FEATURE_ROWS];
            if weights[1] == 0.0 {
                weights[1..]
                    .copy_from_slice(&scattered(&mut self.rng, self.schooling.scatter)[1..]);
            }
        }
        let entry = (features, worth.clamp(0.0, 1.0));
        match self.memory.get_mut(self.remembered % self.schooling.memory) {
            Some(oldest) => *oldest = entry,
            None => self.memory.push(entry),
        }
        self.remembered += 1;
        self.reviews_due += self.schooling.reviews;
    }

    /// Does the reviews that are due, with steps of `pace` times the full size.
    pub(super) fn review(&mut self, pace: f32) {
        let batch = self.schooling.batch;
        while self.reviews_due >= batch as f32 && self.memory.len() >= 16 * batch {
            self.reviews_due -= batch as f32;
            for _ in 0..batch {
                let index = self.rng.below(self.memory.len() as u32);
                self.add_slopes(index as usize);
            }
            self.step(self.schooling.rate * pace);
        }
    }

    fn add_slopes(&mut self, index: usize) {
        let Self { network, rows, touched, lanes, .. } = self;
        let (features, worth) = &self.memory[index];
        lanes.clear();
        let Pass { gist, pooled, hidden, value } = network.pass(features, |lane| lanes.push(*lane));
        let error = (value - worth) / self.schooling.batch as f32;
        let mut add = |index: usize, scale: f32, lane: &Lane| {
            if !std::mem::replace(&mut rows[index].is_touched, true) {
                touched.push(index);
            }
            add_scaled(&mut rows[index].slope, scale, lane);
        };
        let gate = |open: &Lane, lane: &Lane| -> Lane {
            std::array::from_fn(|at| if open[at] > 0.0 { lane[at] } else { 0.0 })
        };
        add(GIST, error, &gist);
        add(OUTPUT, error, &hidden);
        let at_hidden = gate(&hidden, &network.rows[OUTPUT]);
        add(BIAS, error, &at_hidden);
        (0..WIDTH).for_each(|at| add(MIXING + at, error * pooled[at], &at_hidden));
        let at_pooled = std::array::from_fn(|at| dot(&network.rows[MIXING + at], &at_hidden));
        let mut start = 0;
        for (lane, &end) in lanes.iter().zip(&features.ends) {
            let mut at_lane = gate(lane, &at_pooled);
            at_lane[0] = 1.0;
            for &(slot, value) in &features.slots[start..end as usize] {
                add(slot as usize % FEATURE_ROWS, error * value, &at_lane);
            }
            start = end as usize;
        }
    }

    fn step(&mut self, rate: f32) {
        for index in self.touched.drain(..) {
            let (row, weights) = (&mut self.rows[index], &mut self.network.rows[index]);
            (row.steps, row.is_touched) = (row.steps + 1.0, false);
            let novelty = (1.0 / row.steps).max(0.01);
            // The floor keeps a rare feature from leaping on the strength of one game.
            let (rate, floor) =
                if index < FEATURE_ROWS { (rate, 3e-4) } else { (rate / 2.0, 1e-5) };
            for ((weight, slope), square) in
                weights.iter_mut().zip(&mut row.slope).zip(&mut row.mean_square)
            {
                *square += novelty * (*slope * *slope + 1e-20 - *square);
                *weight -= rate * std::mem::take(slope) / (square.sqrt() + floor);
            }
        }
    }
}
