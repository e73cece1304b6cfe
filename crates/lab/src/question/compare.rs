//! Did a change matter?

use std::sync::Arc;

use delvekit_engine::Rules;
use delvekit_pack::Pack;

use crate::finding::{Comparison, Figure, Setup};
use crate::tally::Pairs;
use crate::{Experiment, LabError};

impl Experiment {
    /// Plays this pack and `after` on the same seeds, so that the luck they share cancels out.
    pub fn compare(&self, after: &Pack) -> Result<Comparison, LabError> {
        self.pair(&self.rules, &after.rules_focused_on(&self.start))
    }

    pub(super) fn pair(
        &self,
        before: &Arc<Rules>,
        after: &Arc<Rules>,
    ) -> Result<Comparison, LabError> {
        let mut players = [self.player(before)?, self.player(after)?];
        let (pairs, is_whole) = self.sample(move |index, pairs: &mut Pairs| {
            let [before, after] = players.each_mut().map(|it| it.play(self.seed_of_run(index)));
            pairs.add(index, &before, &after);
        })?;
        let setup = |rules: &Rules| Setup { pack: rules.id().clone(), ..self.setup() };
        Ok(Comparison {
            partial: !is_whole,
            pairs: pairs.count,
            differences: Figure::ALL.iter().map(|&figure| pairs.difference(figure)).collect(),
            before: pairs.before.summary(setup(before), self.seed, !is_whole),
            after: pairs.after.summary(setup(after), self.seed, !is_whole),
        })
    }
}
