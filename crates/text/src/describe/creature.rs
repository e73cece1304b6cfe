//! Creatures, as they enter play.

use delvekit_engine::def::{CreatureId, Formula, Kind, Rolling, StatId};
use delvekit_engine::host::{Lineup, Profile};
use delvekit_engine::{Game, Start, Whom};

use super::Describer;

impl Describer<'_> {
    /// Only the stats that it sets itself are given, since the rest are everyone's defaults.
    pub(super) fn creature(&self, id: CreatureId) -> Vec<String> {
        let (rules, creature) = (self.rules, &self.rules.creatures[id]);
        let game = self.debut(id);
        let stats = creature.bases.iter().map(|(stat, base)| self.stat(*stat, base, game.as_ref()));
        let stats = self.narrator.list(stats);
        let passives = self.narrator.list(creature.passives.iter().map(|it| self.passive(it)));
        let mut skills = Vec::new();
        for entry in &creature.skills {
            let known = entry
                .known
                .as_ref()
                .map(|it| say!(self, "trigger-when", condition = self.condition(it)));
            let name = self.noted(self.name(&rules.skills, entry.skill), known);
            let line = say!(self, "line-beside", heading = name, line = self.summary(entry.skill));
            if !skills.contains(&line) {
                skills.push(line);
            }
        }
        let mut lines = Vec::new();
        let tags = rules.creatures.meta(id).tags.iter().filter(|&&tag| {
            rules.tags.key(tag) != rules.creatures.key(id)
                && rules.find_member(&rules.tags.key(tag)).is_some()
        });
        let kinds = self.narrator.list(tags.map(|&tag| self.tag(tag)));
        lines.extend((!kinds.is_empty()).then(|| say!(self, "creature-is", kinds = kinds)));
        lines.extend((!stats.is_empty()).then(|| say!(self, "creature-stats", stats = stats)));
        lines.extend(
            (!passives.is_empty()).then(|| say!(self, "creature-passives", modifiers = passives)),
        );
        let items = creature.items.iter();
        let items =
            items.map(|&(item, count)| self.narrator.items(&rules.items.key(item), count.into()));
        let items = self.narrator.list(items);
        lines.extend((!items.is_empty()).then(|| say!(self, "creature-items", items = items)));
        lines.extend(
            (creature.size() > 1).then(|| say!(self, "creature-size", count = creature.size())),
        );
        lines.extend(self.starting_cards(&creature.cards));
        lines.extend(creature.plans.then(|| say!(self, "creature-plans")));
        lines.extend(self.block(&say!(self, "creature-skills"), skills));
        lines
    }

    /// A stat's base, or what it comes to in `game` if its bounds or its rounding change it.
    fn stat(&self, stat: StatId, base: &Formula, game: Option<&Game>) -> String {
        let stats = &self.rules.sheets[Kind::Unit].stats;
        let name = self.name(stats, stat);
        let working = game
            .zip("left1".parse().ok())
            .and_then(|(game, unit)| game.seen().explain(Whom::Unit(unit), &stats.key(stat)).ok());
        let changed = working.filter(|_| !base.rolls()).filter(|it| {
            it.value != if it.contributions.is_empty() { it.base } else { it.unclamped }
        });
        let value = match changed {
            Some(it) => self.noted(
                it.value.to_string(),
                [say!(self, "creature-base", value = self.value(base))],
            ),
            None => {
                let again = match stats[stat].roll {
                    Rolling::Entry => None,
                    Rolling::Battle => Some("creature-rolled-each-battle"),
                    Rolling::Round => Some("creature-rolled-each-round"),
                };
                self.noted(
                    self.amount(base),
                    again.filter(|_| base.rolls()).map(|id| say!(self, id)),
                )
            }
        };
        say!(self, "named-figure", name = name, value = value)
    }

    /// A battle that has just begun, with the creature first on the left. The others are as plain
    /// as the pack has, so as to leave it alone.
    fn debut(&self, id: CreatureId) -> Option<Game> {
        let creatures = &self.rules.creatures;
        let fighters = creatures.iter().filter(|(_, it)| !it.object);
        let (extra, _) = fighters.min_by_key(|(_, it)| it.passives.len() + it.items.len())?;
        let profile = |id| Profile::of(creatures.key(id));
        let mut lineup = Lineup::default();
        lineup.left.push(profile(id));
        // An object cannot hold a side by itself.
        lineup.left.extend(creatures[id].object.then(|| profile(extra)));
        lineup.right.push(profile(extra));
        lineup.commands_both = true;
        let begun = Game::new(self.narrator.rules.clone(), &Start::Battle(lineup.into()), 0);
        begun.ok().map(|(game, _)| game)
    }
}
