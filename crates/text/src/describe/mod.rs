//! A pack's definitions, worded from their data.

mod action;
mod bounds;
mod campaign;
mod card;
mod creature;
mod describer;
mod dice;
mod formula;
mod item;
mod map;
mod modifier;
mod pile;
mod skill;
mod strength;
mod target;
mod trigger;

use serde::{Deserialize, Serialize};

use crate::{Narrator, Noun};
use describer::Describer;

/// A kind of definition that can be described.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// A skill, an option of a happening such as `chest.force`, or an offer of a campaign.
    Skill,
    /// A modifier.
    Modifier,
    /// A happening.
    Happening,
    /// A creature.
    Creature,
    /// A campaign.
    Campaign,
    /// An item.
    Item,
    /// A tile of maps.
    Tile,
    /// An encounter, by what wins and loses it.
    Encounter,
}

impl Topic {
    /// The noun that its name and `about` are found under.
    pub fn noun(self) -> Noun {
        match self {
            Self::Skill => Noun::Skill,
            Self::Modifier => Noun::Modifier,
            Self::Happening => Noun::Happening,
            Self::Creature => Noun::Creature,
            Self::Campaign => Noun::Campaign,
            Self::Item => Noun::Item,
            Self::Tile => Noun::Tile,
            Self::Encounter => Noun::Encounter,
        }
    }

    /// Its word in packs and in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Skill => "skill",
            Self::Modifier => "modifier",
            Self::Happening => "happening",
            Self::Creature => "creature",
            Self::Campaign => "campaign",
            Self::Item => "item",
            Self::Tile => "tile",
            Self::Encounter => "encounter",
        }
    }
}

impl Narrator {
    /// The rules of one definition as lines, or `None` if the pack has no such key.
    /// A line that belongs under another begins with two more spaces than it.
    pub fn describe(&self, topic: Topic, key: &str) -> Option<Vec<String>> {
        let (describer, rules) = (Describer::new(self), &self.rules);
        Some(match topic {
            Topic::Skill => describer.skill(rules.skills.find(key)?),
            Topic::Modifier => describer.modifier(rules.modifiers.find(key)?),
            Topic::Happening => describer.happening(rules.happenings.find(key)?),
            Topic::Creature => describer.creature(rules.creatures.find(key)?),
            Topic::Item => describer.item(rules.items.find(key)?),
            Topic::Tile => describer.tile(rules.tiles.find(key)?),
            Topic::Encounter => describer.objective(rules.encounters.find(key)?),
            Topic::Campaign => describer.campaign(rules.campaigns.find(key)?),
        })
    }

    /// A skill's first actions on one line, for a menu. `None` if the pack has no such skill.
    pub fn summarise_skill(&self, key: &str) -> Option<String> {
        Some(Describer::new(self).summary(self.rules.skills.find(key)?))
    }

    /// What wins a campaign and what loses it, a line each. `None` if the pack has no such campaign.
    pub fn summarise_campaign(&self, key: &str) -> Option<Vec<String>> {
        Some(Describer::new(self).stakes(self.rules.campaigns.find(key)?))
    }

    /// What it takes to wear an item, in words.
    pub(crate) fn item_condition(&self, item: &str) -> Option<String> {
        let items = &self.rules.items;
        Some(Describer::new(self).condition(items[items.find(item)?].when.as_ref()?))
    }

    /// A skill's condition in words. A refusal has only its text, so the skill is found by that.
    pub(crate) fn skill_condition(&self, text: &str) -> Option<String> {
        self.rules.skills.iter().find_map(|(id, skill)| {
            let when = skill.when.as_ref().filter(|when| when.text() == text)?;
            Some(Describer::new(self).using(id).condition(when))
        })
    }
}
