//! Which fights are played, and at which levels.

use std::sync::Arc;

use delvekit_bot::BotKind;
use delvekit_engine::def::{Formula, Kind, StatId};
use delvekit_engine::{Fixed, Rules, Start};
use delvekit_pack::Pack;

use crate::finding::Axis;
use crate::{LabError, naming, party};

/// The highest level tried, if the stat has no `max` and none is asked for.
const USUAL_TOP: i64 = 50;

/// What [`Experiment::difficulty`](crate::Experiment::difficulty) covers. By default, that is every
/// encounter that has a party, over the whole range of the pack's level.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Scope {
    /// The ids of the only encounters to play.
    pub encounters: Vec<String>,
    /// The creatures that fight every encounter, in place of the party that it may name.
    pub party: Vec<String>,
    /// Written `1..30`, `5..50:5` or `1,10,20`.
    pub levels: Option<String>,
    /// What to vary in place of the level.
    pub vary: Option<Axis>,
}

impl Scope {
    /// Who plays, unless another is asked for. It has nothing to learn first.
    pub const USUAL_BOT: BotKind = BotKind::Casual;

    /// A start for an experiment that is only to be asked about every fight.
    pub fn any_start(rules: &Rules) -> Result<Start, LabError> {
        let first = rules.encounter_ids().next().cloned().map(Start::Encounter);
        first.ok_or_else(|| LabError::invalid("the pack has no encounter to play"))
    }

    /// The encounters, and the pack in which they have their parties.
    pub(super) fn fights(&self, pack: &Pack) -> Result<(Pack, Vec<Start>), LabError> {
        let rules = pack.rules();
        if let Some(id) = self.encounters.iter().find(|id| rules.encounters.find(id).is_none()) {
            return Err(LabError::invalid(format!("the pack has no encounter `{id}`")));
        }
        let start = |id: &str| Start::Encounter(id.into());
        let named: Vec<_> = self.encounters.iter().map(|id| start(id)).collect();
        let is_wanted = |start: &Start| {
            matches!(start, Start::Encounter(_)) && (named.is_empty() || named.contains(start))
        };
        let pack = match self.party.as_slice() {
            [] => pack.clone(),
            members => {
                let wanted = rules.encounter_ids().map(|id| start(id)).filter(is_wanted);
                let parties = wanted.map(|start| party(rules, &start, members));
                pack.with(parties.collect::<Result<Vec<_>, _>>()?)?
            }
        };
        let starts: Vec<_> = pack.rules().starts().filter(is_wanted).collect();
        let lacking = match self.encounters.iter().find(|id| !starts.contains(&start(id))) {
            Some(id) => format!("the encounter `{id}` lacks"),
            None if starts.is_empty() => "every encounter of the pack lacks".into(),
            None => return Ok((pack, starts)),
        };
        Err(LabError::invalid(format!(
            "{lacking} a party or enemies; give it a `left` and a `right`, or name a party"
        )))
    }

    pub(super) fn axis(
        &self,
        rules: &Arc<Rules>,
        starts: &[Start],
    ) -> Result<Option<Axis>, LabError> {
        match (&self.vary, self.levels.as_deref(), rules.battle.level) {
            (Some(_), Some(_), _) => {
                Err(LabError::invalid("give levels or another value to vary, but not both"))
            }
            (Some(axis), None, _) => Ok(Some(naming::named(axis, rules))),
            (None, levels, Some(stat)) => level_axis(rules, stat, levels, starts).map(Some),
            (None, Some(_), None) => Err(LabError::invalid(
                "the pack has no levels; name their stat with `level` in `[battle]`, or vary \
                 another value",
            )),
            (None, None, None) => Ok(None),
        }
    }
}

fn level_axis(
    rules: &Rules,
    id: StatId,
    levels: Option<&str>,
    starts: &[Start],
) -> Result<Axis, LabError> {
    let stats = &rules.sheets[Kind::Unit].stats;
    let (key, stat) = (stats.key(id), &stats[id]);
    let mut members = starts.iter().filter_map(|start| rules.party(start)).flatten();
    if members.all(|it| rules.creatures[it.creature].bases.iter().any(|base| base.0 == id)) {
        return Err(LabError::invalid(format!(
            "every member of the party has a `{key}` of its own, so the stat's default would \
             change nothing; take those out, or vary another value"
        )));
    }
    let path = format!("stat.{key}.default");
    let [min, max] = [&stat.min, &stat.max].map(|it| it.as_ref().and_then(Formula::as_constant));
    let Some(levels) = levels else {
        let own = stat.default.as_constant().map_or(1, Fixed::whole);
        let low = min.map_or(1, |it| it.whole().max(1));
        let high = max.map_or(USUAL_TOP.max(own), Fixed::whole).max(low);
        let values = usual_levels(low, high, own).iter().map(i64::to_string).collect();
        return Ok(Axis { path, name: None, values });
    };
    let needs_step = levels.contains("..") && !levels.contains(':');
    let axis: Axis = format!("{path}={levels}{}", if needs_step { ":1" } else { "" }).parse()?;
    let mut last = None;
    for value in &axis.values {
        let level = value.parse::<Fixed>().ok().filter(|&it| last.replace(it) < Some(it));
        let level = level.ok_or_else(|| {
            LabError::invalid("write levels that go upward, as `1..30`, `5..50:5` or `1,10,20`")
        })?;
        if let Some(bound) = min.filter(|&it| level < it).or(max.filter(|&it| level > it)) {
            return Err(LabError::invalid(format!(
                "`{key}` stops at {bound}, so it cannot be {value}"
            )));
        }
    }
    Ok(axis)
}

/// Both ends, the pack's `own` level, and round ones that lie further apart the less one level
/// matters: each to 10, every second to 20, every fifth to 50, and so on.
fn usual_levels(low: i64, high: i64, own: i64) -> Vec<i64> {
    let steps = (0..13).flat_map(|power| [1, 2, 5].map(|it| it * 10_i64.pow(power)));
    let mut levels = vec![0];
    for step in steps {
        let reached = levels[levels.len() - 1];
        levels.extend((1..=10).map(|count| count * step).filter(|&it| it > reached));
    }
    levels.extend([low, high, own]);
    levels.retain(|level| (low..=high).contains(level));
    levels.sort_unstable();
    levels.dedup();
    levels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_levels_thin_out_as_they_rise() {
        let levels = usual_levels(1, 99, 13);
        assert_eq!(
            levels[8..],
            [9, 10, 12, 13, 14, 16, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 99]
        );
        assert_eq!(usual_levels(3, 5, 0), [3, 4, 5]);
    }
}
