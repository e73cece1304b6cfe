//! What a question can be about, for a form to offer in lists.

use delvekit_engine::def::{Kind, Part, Quantity, Reachable, Stat, StatId};
use delvekit_engine::tools::Sandbox;
use delvekit_engine::{Key, Rules, Start};
use delvekit_pack::Pack;
use delvekit_text::{Narrator, Noun};
use serde::Serialize;

use crate::play::Plan;
use crate::report::Words;
use crate::{LabError, naming};

/// What a question about one start can name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LabChoices"))]
pub struct Choices {
    /// Whatever has a number to vary. Each id is a path, such as `creature.ghoul` or `battle`.
    definitions: Vec<Named>,
    /// Those that can be in a party.
    creatures: Vec<Named>,
    cards: Vec<Named>,
    measures: Vec<Named>,
}

/// The numbers of one definition, and where it comes into play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LabSubject"))]
pub struct Subject {
    name: String,
    numbers: Vec<Number>,
    /// Those that can come to use it are first, and of those, the shortest games.
    starts: Vec<Stage>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Named {
    id: String,
    name: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Number {
    path: String,
    name: String,
    value: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Stage {
    start: Start,
    name: String,
    party: Vec<Named>,
    uses_it: bool,
}

impl Choices {
    /// Those of `start`, when `party` plays it in place of its own, unless that is empty.
    pub fn of(
        pack: &Pack,
        start: &Start,
        party: &[String],
        narrator: &Narrator,
    ) -> Result<Self, LabError> {
        let (rules, words) = (pack.rules(), Words { narrator });
        let written = pack.numbers();
        let creatures = rules.creatures.keys().map(|id| format!("creature.{id}"));
        let mut owners: Vec<_> = written.iter().map(|it| owner(&it.0).to_owned()).collect();
        owners.extend(creatures);
        owners.sort_unstable();
        owners.dedup();
        // A party that is still being typed must not take the lists away.
        let change = crate::party(rules, start, party).ok().filter(|_| !party.is_empty());
        let played = change.and_then(|it| pack.with([it]).ok());
        let plan = Plan::of(played.as_ref().unwrap_or(pack).rules(), start)?;
        let members = rules.creatures.iter().filter(|(_, it)| !it.object);
        let cards = rules.cards(start).into_iter();
        Ok(Self {
            definitions: Vec::from_iter(
                owners.into_iter().map(|id| Named { name: name(&id, rules, narrator), id }),
            ),
            creatures: Vec::from_iter(
                members.map(|(id, _)| named(Noun::Creature, &rules.creatures.key(id), narrator)),
            ),
            cards: cards.map(|id| named(Noun::Skill, &rules.skills.key(id), narrator)).collect(),
            measures: Vec::from_iter(
                plan.measures.iter().map(|it| Named { id: it.id.clone(), name: words.measure(it) }),
            ),
        })
    }
}

impl Subject {
    /// The definition that `path` is, or leads into.
    pub fn at(pack: &Pack, path: &str, narrator: &Narrator) -> Self {
        let (rules, words, own) = (pack.rules(), Words { narrator }, owner(path));
        let mut numbers = pack.numbers();
        numbers.retain(|(path, _)| owner(path) == own);
        for (path, value) in base_stats(own, rules) {
            if numbers.iter().all(|it| it.0 != path) {
                numbers.push((path, value));
            }
        }
        let number = |(path, value): (String, String)| {
            let keys: Vec<_> = path[own.len()..].split('.').skip(1).collect();
            Number { name: naming::key_name(&keys, words), path, value }
        };
        let part = part(own, rules);
        let stage = |start: Start| Stage {
            name: words.start(&start),
            party: Vec::from_iter(rules.party(&start).unwrap_or_default().iter().map(|member| {
                named(Noun::Creature, &rules.creatures.key(member.creature), narrator)
            })),
            uses_it: part
                .is_none_or(|it| Reachable::of(rules, [start.clone()]).parts.contains(&it)),
            start,
        };
        let mut starts: Vec<_> = rules.starts().map(stage).collect();
        starts.sort_by_key(|it| {
            (!it.uses_it, !matches!(it.start, Start::Encounter(_)), it.party.is_empty())
        });
        let numbers = numbers.into_iter().map(number).collect();
        Self { name: name(own, rules, narrator), numbers, starts }
    }
}

/// The definition or the section of settings that a path leads into.
fn owner(path: &str) -> &str {
    let is_setting = matches!(path.split('.').next(), Some("battle" | "adventure"));
    path.match_indices('.').nth(usize::from(!is_setting)).map_or(path, |(end, _)| &path[..end])
}

fn name(owner: &str, rules: &Rules, narrator: &Narrator) -> String {
    let Some((section, id)) = owner.split_once('.') else { return owner.into() };
    naming::definition(rules, section, id).map_or(id.into(), |it| narrator.name_of(it))
}

fn named(noun: Noun, id: &Key, narrator: &Narrator) -> Named {
    Named { id: id.to_string(), name: narrator.name(noun, id) }
}

/// Each base stat of a creature. One that a formula gives is at the value that it enters play with.
fn base_stats(owner: &str, rules: &Rules) -> Vec<(String, String)> {
    let Some(Part::Creature(creature)) = part(owner, rules) else { return Vec::new() };
    let (stats, bases) = (&rules.sheets[Kind::Unit].stats, &rules.creatures[creature].bases);
    let debut = Sandbox::duel(rules, creature, creature);
    let base = |(id, stat): (StatId, &Stat)| {
        let formula = bases.iter().find(|it| it.0 == id).map_or(&stat.default, |it| &it.1);
        let derived =
            || Some(debut.as_ref().filter(|_| !formula.rolls())?.read(Quantity::Base(id)));
        let value = formula.as_constant().or_else(derived)?;
        Some((format!("{owner}.stats.{}", stats.key(id)), value.to_string()))
    };
    stats.iter().filter_map(base).collect()
}

/// Nothing, for what every game uses.
fn part(owner: &str, rules: &Rules) -> Option<Part> {
    match owner.split_once('.')? {
        ("attack", id) => rules.attacks.find(id).map(Part::Attack),
        ("campaign", id) => rules.campaigns.find(id).map(Part::Campaign),
        ("creature", id) => rules.creatures.find(id).map(Part::Creature),
        ("dungeon", id) => rules.dungeons.find(id).map(Part::Dungeon),
        ("encounter", id) => rules.encounters.find(id).map(Part::Encounter),
        ("happening", id) => rules.happenings.find(id).map(Part::Happening),
        ("item", id) => rules.items.find(id).map(Part::Item),
        ("modifier", id) => rules.modifiers.find(id).map(Part::Modifier),
        ("routine", id) => rules.routines.find(id).map(Part::Routine),
        ("skill", id) => rules.skills.find(id).map(Part::Skill),
        ("table", id) => rules.tables.find(id).map(Part::Table),
        ("terrain", id) => rules.terrains.find(id).map(Part::Terrain),
        ("tile", id) => rules.tiles.find(id).map(Part::Tile),
        _ => None,
    }
}
