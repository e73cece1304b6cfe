//! Classes and actors. A class is a creature, and an actor is `like` its class.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::variables::ACTOR_NUMBER;
use super::{Translator, kept};
use crate::document::unless_empty;
use crate::rpgmaker::data::code::{ADD_SKILL, ADD_SKILL_TYPE};
use crate::rpgmaker::data::{ATTACK, Actor, Class, Entry, GUARD, Id, PARAMETERS, Trait, named_by};

impl<'p> Translator<'p> {
    fn kept_actors(&self) -> Vec<&'p Entry<Actor>> {
        kept(&self.project.actors, &self.party().iter().map(|it| it.id).collect())
    }

    pub(super) fn classes(&mut self) {
        let used = self.kept_actors().iter().map(|actor| actor.class_id).collect();
        let mut curves = Map::new();
        for class in kept(&self.project.classes, &used) {
            let id = self.ids.classes.of(class.id);
            let mut stats = Map::from_iter([("level".into(), json!("max(party_level, 1)"))]);
            for (parameter, by_level) in PARAMETERS.iter().zip(&class.params) {
                stats.insert((*parameter).into(), json!(format!("{id}_{parameter}(level)")));
                curves.insert(format!("{id}_{parameter}"), curve(by_level));
            }
            stats.extend(self.changes(&class.traits).as_stats());
            let (skills, passive) = (self.repertoire(class, &[]), self.passive(&id, class));
            self.class_passives.extend(passive.clone().map(|it| (class.id, it)));
            let body =
                json!({ "stats": stats, "skills": skills, "passives": passive.map(|it| [it]) });
            self.define("creature", &id, class, body);
        }
        self.file.table(&["lookup"], &curves.into());
    }

    pub(super) fn actors(&mut self) {
        for actor in self.kept_actors() {
            let Some(class) = self.find(&self.project.classes, actor.class_id) else {
                self.omissions.attribute(&actor.origin(), &actor.label());
                continue;
            };
            let (id, [initial, most]) = (self.ids.actors.of(actor.id), actor.levels());
            let level = format!("if(party_level, min(party_level, {most}), {initial})");
            let (own, mut stats) = (self.changes(&actor.traits).as_stats(), Map::new());
            stats.insert("level".into(), level.into());
            stats.extend(self.number(ACTOR_NUMBER, actor.id));
            let with_class = self.changes(class.traits.iter().chain(&actor.traits)).as_stats();
            stats.extend(with_class.into_iter().filter(|(stat, _)| own.contains_key(stat)));
            let skills = self.repertoire(class, &actor.traits);
            let gear = self.starting_gear(actor, class);
            if self.party().first().is_some_and(|it| it.id == actor.id) {
                self.examples.gear.clone_from(&gear);
            }
            let (of_class, own_passive) =
                (self.class_passives.get(&class.id).cloned(), self.passive(&id, actor));
            let body = json!({
                "like": self.ids.classes.of(class.id),
                "stats": stats,
                "skills": (skills != self.repertoire(class, &[])).then_some(skills),
                "passives": own_passive.map(|own| Vec::from_iter(of_class.into_iter().chain([own]))),
                "items": unless_empty(gear),
            });
            // An actor's caveats replace those that it would have from its class.
            self.omissions.note_tags(&class.note);
            self.define("creature", &id, actor, body);
        }
    }

    /// Attack, Guard, and then each skill with the condition on which the menu has it.
    fn repertoire(&mut self, class: &Entry<Class>, more: &[Trait]) -> Vec<Value> {
        let (project, innate) = (self.project, || class.traits.iter().chain(more));
        let mut ways = BTreeMap::<Id, Vec<String>>::new();
        for learning in &class.learnings {
            let way = if learning.level > 1 {
                format!("user.level >= {}", learning.level.min(9999))
            } else {
                String::new()
            };
            ways.entry(learning.skill_id).or_default().push(way);
        }
        named_by(innate(), ADD_SKILL)
            .for_each(|id| ways.entry(id).or_default().push(String::new()));
        for state in project.states.iter() {
            for skill in named_by(&state.traits, ADD_SKILL) {
                ways.entry(skill).or_default().extend(self.has_state("user", state.id));
            }
        }
        let mut list = self.attack_command();
        list.extend(project.skills.get(GUARD).map(|_| json!(self.ids.skills.of(GUARD))));
        for (id, ways) in ways.into_iter().filter(|(id, _)| ![ATTACK, GUARD].contains(id)) {
            let Some(skill) = self.find(&project.skills, id) else { continue };
            let Some(has_type) = self.stat_in_use(ADD_SKILL_TYPE, skill.stype_id) else { continue };
            let mut conditions = match &ways[..] {
                _ if ways.contains(&String::new()) => vec![],
                [way] => vec![way.clone()],
                _ => vec![format!("({})", ways.join(" or "))],
            };
            if !named_by(innate(), ADD_SKILL_TYPE).any(|it| it == skill.stype_id) {
                conditions.push(format!("user.{has_type}"));
            }
            let known = conditions.join(" and ");
            list.extend(self.menu_entries(id).into_iter().map(|skill| match known.is_empty() {
                true => json!(skill),
                false => json!({ "skill": skill, "known": known }),
            }));
        }
        list
    }
}

/// A lookup finds the entry at or below a level, so it needs only those at which the value changes.
fn curve(by_level: &[Option<f64>]) -> Value {
    let mut steps: Vec<_> =
        by_level.iter().map(|it| it.unwrap_or(0.0)).enumerate().skip(1).collect();
    steps.dedup_by_key(|(_, value)| *value);
    Value::Object(
        steps.into_iter().map(|(level, value)| (level.to_string(), json!(value))).collect(),
    )
}
