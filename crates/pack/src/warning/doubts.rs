//! The doubts of the lints, each worded and placed in the pack's files.

use delvekit_engine::def::{Kind, Part};
use delvekit_engine::{Key, Rules};

use super::Linter;
use crate::lint::Doubt;

impl Linter<'_, '_> {
    pub(super) fn doubt(&mut self, doubt: Doubt) -> Option<()> {
        let rules = self.rules;
        match doubt {
            Doubt::Unused(part) => {
                let (section, id) = name(rules, part);
                if self.models.contains(&(section, &*id)) {
                    return None;
                }
                let (at, message) = (
                    self.definition(section, &id)?.key,
                    format!("the {section} `{id}` is never used"),
                );
                self.warn(
                    at,
                    message,
                    match part {
                        Part::Encounter(_) => "put it on a card, or give it a `left` side",
                        Part::Dungeon(_) => "give it a `party`, or a quest that leads there",
                        _ => "nothing that can be played leads to it",
                    },
                )
            }
            Doubt::UnreadStat(stat) => {
                let id = rules.sheets[Kind::Unit].stats.key(stat);
                let message = format!("the stat `{id}` has no effect");
                self.warn(self.definition("stat", &id)?.key, message, "no formula in play reads it")
            }
            Doubt::Unaffordable { skill, currency, cost, most } => {
                let id = rules.skills.key(skill);
                let at = self.definition("skill", &id)?.get("cost")?.get(&currency)?.origin;
                let hint =
                    format!("it costs {cost} `{currency}`, and its users have at most {most}");
                self.warn(at, format!("nobody can afford `{id}`"), hint)
            }
            Doubt::Shadowed { creature, place, by } => {
                let (id, by) = (rules.creatures.key(creature), rules.skills.key(by));
                let skill = rules.skills.key(rules.creatures[creature].skills[place].skill);
                let at =
                    self.definition("creature", &id)?.get("skills")?.items().get(place)?.origin;
                let hint = format!(
                    "`{by}` is ready whenever this is; put this first, or give `{by}` a limit"
                );
                self.warn(at, format!("`{id}` never comes to `{skill}` in its list"), hint)
            }
            Doubt::NeverLands { skill, modifier } => {
                let (id, modifier) = (rules.skills.key(skill), rules.modifiers.key(modifier));
                let message = format!("`{id}` lands `{modifier}` on nobody that its users meet");
                let hint = "as they start, all of them resist it, are immune or do not meet its conditions";
                self.warn(self.definition("skill", &id)?.key, message, hint)
            }
        }
    }
}

fn name(rules: &Rules, part: Part) -> (&'static str, Key) {
    match part {
        Part::Attack(id) => ("attack", rules.attacks.key(id)),
        Part::Campaign(id) => ("campaign", rules.campaigns.key(id)),
        Part::Creature(id) => ("creature", rules.creatures.key(id)),
        Part::Dungeon(id) => ("dungeon", rules.dungeons.key(id)),
        Part::Encounter(id) => ("encounter", rules.encounters.key(id)),
        Part::Happening(id) => ("happening", rules.happenings.key(id)),
        Part::Item(id) => ("item", rules.items.key(id)),
        Part::Modifier(id) => ("modifier", rules.modifiers.key(id)),
        Part::Routine(id) => ("routine", rules.routines.key(id)),
        Part::Skill(id) => ("skill", rules.skills.key(id)),
        Part::Table(id) => ("table", rules.tables.key(id)),
        Part::Terrain(id) => ("terrain", rules.terrains.key(id)),
        Part::Tile(id) => ("tile", rules.tiles.key(id)),
    }
}
