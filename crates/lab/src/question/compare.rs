//! Did a change matter?

use std::sync::OnceLock;

use delvekit_pack::Pack;

use crate::finding::{Change, Comparison, Difference, Estimate, Verdict};
use crate::learning::Players;
use crate::play::{Played, Player};
use crate::tally::Pairs;
use crate::{Experiment, LabError};

impl Experiment {
    /// Plays this pack and `after` on the same seeds, so that the luck they share cancels out.
    pub fn compare(&self, after: &Pack) -> Result<Comparison, LabError> {
        let differing = after.differences_from(&self.pack);
        let after = if differing.is_empty() { self.twin(after)? } else { self.on(after) };
        let players = [self.players_beside(&after)?, after.players()?.clone()];
        let (noise, plans) =
            (noise_between(&players[0], &players[1]), [self.bare().plan()?, after.plan()?]);
        let setups = [self.setup_of(&players[0]), after.setup_of(&players[1])];
        let [one, other] = players;
        let (pairs, is_whole) = self.pair([self.player(one)?, after.player(other)?], &[])?;
        let shared = plans[1].measures.iter().filter_map(|it| pairs.change(it, noise));
        let mut changes: Vec<_> = shared.collect();
        for it in changes.iter_mut().filter(|_| differing.is_empty()) {
            (it.change, it.verdict) = (Estimate::default(), Verdict::Identical);
        }
        let difference = |&Change { ref measure, change, verdict }: &Change| {
            Some(Difference { figure: measure.figure()?, change, verdict })
        };
        let [before_setup, after_setup] = setups;
        Ok(Comparison {
            partial: !is_whole,
            pairs: pairs.count,
            differences: changes.iter().filter_map(difference).collect(),
            measures: changes.into_iter().filter(|it| it.measure.figure().is_none()).collect(),
            differing,
            learning_noise: noise,
            before: pairs.before.summary(before_setup, &plans[0], !is_whole),
            after: pairs.after.summary(after_setup, &plans[1], !is_whole),
        })
    }

    /// Also says whether it went uncancelled. The second player's runs are kept in `known`, as
    /// far as that has room, and taken from there if they have been played before.
    pub(super) fn pair(
        &self,
        mut players: [Player; 2],
        known: &[OnceLock<Played>],
    ) -> Result<(Pairs, bool), LabError> {
        let blank = Pairs::of(players[0].plan(), players[1].plan());
        self.sample(blank, move |index, pairs: &mut Pairs| {
            let ([before, after], seed) = (&mut players, self.seed_of_run(index));
            match known.get(index as usize) {
                Some(kept) => {
                    pairs.add(index, &before.play(seed), kept.get_or_init(|| after.play(seed)))
                }
                None => pairs.add(index, &before.play(seed), &after.play(seed)),
            }
        })
    }
}

/// How far the gap between two win rates may be put out by how the learning happened to go, as a
/// standard deviation. It is 0 where one player plays both versions.
pub(super) fn noise_between(one: &Players, other: &Players) -> f64 {
    let rivals = one.right.iter().zip(&other.right);
    let pairs =
        [(&one.left, &other.left)].into_iter().chain(rivals).filter(|(one, other)| !one.is(other));
    pairs
        .map(|(one, other)| one.noise() * one.noise() + other.noise() * other.noise())
        .sum::<f64>()
        .sqrt()
}
