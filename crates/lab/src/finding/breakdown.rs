//! Why the runs went as they did.

use delvekit_engine::{Key, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::{Estimate, MapHeat};

/// What the events of the first runs show. Each list has its largest entries first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Breakdown {
    /// How many runs it is taken from.
    pub runs: u64,
    /// Where the runs that were not won ended.
    pub ends_by_place: Vec<Downfall<Place>>,
    /// When they ended, earliest first: the adventure's turn, or a lone encounter's round.
    pub ends_by_turn: Vec<Downfall<u32>>,
    /// What each creature did in all. None of these has a `source`.
    pub units: Vec<Contribution>,
    /// What each did by each skill and modifier, and what was done by no unit.
    pub sources: Vec<Contribution>,
    pub modifiers: Vec<ModifierUse>,
    pub unused_skills: Vec<UnusedSkill>,
    /// The skill that the party uses first in a battle.
    pub openings: Vec<Favourite>,
    /// The creature that the party aims at, when it aims at an enemy.
    pub targets: Vec<Favourite>,
    /// Each map that was fought on, in the order of the pack.
    pub maps: Vec<MapHeat>,
}

impl Breakdown {
    /// Whether a member of that creature had the skill, used or not.
    pub(crate) fn party_had(&self, creature: &Key, skill: &Key) -> bool {
        let used = (Some("left"), Some(creature), Some(&Source::Skill(skill.clone())));
        let mut unused = self.unused_skills.iter();
        unused.any(|it| (&*it.faction, &it.creature, &it.skill) == ("left", creature, skill))
            || self
                .sources
                .iter()
                .any(|it| (it.faction.as_deref(), it.creature.as_ref(), it.source.as_ref()) == used)
    }
}

/// Something that the party chooses, and the share of its choices that go to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Favourite {
    pub id: Key,
    pub share: Estimate,
}

/// Where a run can end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Place {
    Encounter(Key),
    Happening(Key),
    /// At the entrance, or at the guild.
    Elsewhere,
}

/// The runs that came to one end at one place or time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Downfall<At> {
    pub at: At,
    pub outcome: Outcome,
    pub runs: u64,
    /// Of all the breakdown's runs.
    pub share: Estimate,
}

/// What damage or healing came from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Source {
    Skill(Key),
    Modifier(Key),
    Happening(Key),
    Rules,
}

/// Means for a run, with all the units of one creature in one faction taken together. What a modifier
/// does is credited to whoever applied it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Contribution {
    /// The right, if its faction fights the party.
    pub side: Option<Side>,
    /// Absent, as are `side` and `creature`, for what no unit did.
    pub faction: Option<Key>,
    pub creature: Option<Key>,
    pub source: Option<Source>,
    /// Of skills.
    pub uses: Estimate,
    /// The life that units lost to it.
    pub damage: Estimate,
    /// The part of that which its own faction and its allies lost, costs included.
    pub friendly_damage: Estimate,
    /// What other pools paid in the place of life.
    pub absorbed: Estimate,
    /// What its blows had left when the life ran out.
    pub overkill: Estimate,
    /// The life that units gained.
    pub healing: Estimate,
}

impl Contribution {
    /// Each of its amounts, by its key in JSON.
    pub(crate) fn amounts(&self) -> [(&'static str, Estimate); 5] {
        [
            ("damage", self.damage),
            ("friendly_damage", self.friendly_damage),
            ("absorbed", self.absorbed),
            ("overkill", self.overkill),
            ("healing", self.healing),
        ]
    }
}

/// How one modifier fared on the units of one faction.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ModifierUse {
    pub modifier: Key,
    /// The right, if its bearers fight the party.
    pub side: Side,
    pub faction: Key,
    /// How many times it attached in a run.
    pub applied: Estimate,
    /// The share of the faction's standing units that bore it, counted as each turn began.
    pub uptime: Estimate,
    /// The share of the attempts that were resisted, if any had resistance to overcome.
    pub resist_rate: Option<Estimate>,
}

/// A skill that a creature had and never used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UnusedSkill {
    pub side: Side,
    pub faction: Key,
    pub creature: Key,
    pub skill: Key,
}
