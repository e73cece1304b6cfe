//! Creatures, as they are before they enter play.

use delvekit_engine::Fixed;
use delvekit_engine::def::{CreatureId, Kind};

use super::Voice;

impl Voice<'_> {
    /// Only the stats that it sets itself are given, since the rest are everyone's defaults.
    pub(super) fn creature(&self, id: CreatureId) -> Vec<String> {
        let (rules, creature) = (self.rules, &self.rules.creatures[id]);
        let stats = self.narrator.list(creature.bases.iter().map(|(stat, base)| {
            let name = self.name(&rules.sheets[Kind::Unit].stats, *stat);
            say!(self, "named-figure", name = name, value = self.amount(base))
        }));
        let passives = self.narrator.list(creature.passives.iter().map(|passive| {
            let amount = Some(passive.amount).filter(|&amount| amount != Fixed::ZERO);
            self.narrator.modifier_with_amount(&rules.modifiers.key(passive.modifier), amount)
        }));
        let mut skills = Vec::new();
        for entry in &creature.skills {
            let line = self.skill_line(entry.skill);
            if !skills.contains(&line) {
                skills.push(line);
            }
        }
        let mut lines = Vec::new();
        lines.extend((!stats.is_empty()).then(|| say!(self, "creature-stats", stats = stats)));
        lines.extend(
            (!passives.is_empty()).then(|| say!(self, "creature-passives", modifiers = passives)),
        );
        let items = creature.items.iter();
        let items =
            items.map(|&(item, count)| self.narrator.items(&rules.items.key(item), count.into()));
        let items = self.narrator.list(items);
        lines.extend((!items.is_empty()).then(|| say!(self, "creature-items", items = items)));
        lines.extend(creature.plans.then(|| say!(self, "creature-plans")));
        lines.extend(self.block(&say!(self, "creature-skills"), skills));
        lines
    }
}
