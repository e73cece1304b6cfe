//! Did a change matter?

use std::sync::Arc;

use delvekit_engine::Rules;
use delvekit_pack::Pack;

use crate::finding::{Comparison, Difference, Estimate, Figure, Verdict};
use crate::tally::Pairs;
use crate::{Experiment, LabError};

impl Experiment {
    /// Plays this pack and `after` on the same seeds, so that the luck they share cancels out.
    pub fn compare(&self, after: &Pack) -> Result<Comparison, LabError> {
        let (differing, after) = (after.differences_from(&self.pack), self.on(after));
        let (pairs, is_whole) = self.pair(&self.rules, &after.rules)?;
        let difference = |&figure| match differing.is_empty() {
            true => Difference { figure, change: Estimate::default(), verdict: Verdict::Identical },
            false => pairs.difference(figure),
        };
        Ok(Comparison {
            partial: !is_whole,
            pairs: pairs.count,
            differences: Figure::ALL.iter().map(difference).collect(),
            differing,
            before: pairs.before.summary(self.setup(), self.seed, !is_whole),
            after: pairs.after.summary(after.setup(), self.seed, !is_whole),
        })
    }

    /// Also says whether it went uncancelled.
    pub(super) fn pair(
        &self,
        before: &Arc<Rules>,
        after: &Arc<Rules>,
    ) -> Result<(Pairs, bool), LabError> {
        let mut players = [self.player(before)?, self.player(after)?];
        self.sample(move |index, pairs: &mut Pairs| {
            let [before, after] = players.each_mut().map(|it| it.play(self.seed_of_run(index)));
            pairs.add(index, &before, &after);
        })
    }
}
