//! A report's own phrases, and the pack's names.

use std::borrow::Borrow;
use std::fmt::Display;

use delvekit_engine::{Key, Start};
use delvekit_text::{Locales, Narrator, Noun, locales};

use crate::finding::{Axis, Contribution, Figure, Measure, Part, Place, Source, Wording};

static LOCALES: Locales = locales!("locales", "locales/cards");

#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub(crate) narrator: &'a Narrator,
}

impl Words<'_> {
    pub(crate) fn say(self, id: &str, args: &[(&str, &dyn Display)]) -> String {
        LOCALES[self.narrator.language()].say(id, args)
    }

    /// A phrase that takes no arguments.
    pub(super) fn word(self, id: &str) -> String {
        self.say(id, &[])
    }

    pub(super) fn list(self, items: &[impl Borrow<str>]) -> String {
        items.join(&self.word("list-separator"))
    }

    /// A value of the pack, by its name if it has one, beside its path.
    pub(super) fn value_at(self, path: &str, name: Option<&Wording>) -> String {
        name.map_or(path.into(), |it| format!("{} · {path}", it.of(self.narrator.language())))
    }

    pub(super) fn axis(self, axis: &Axis) -> String {
        self.value_at(&axis.path, axis.name.as_ref())
    }

    pub(super) fn figure(self, figure: Figure) -> String {
        self.word(&figure.to_string())
    }

    pub(crate) fn measure(self, measure: &Measure) -> String {
        match (measure.figure(), measure.id.strip_prefix(Measure::FALLS)) {
            (Some(figure), _) => self.figure(figure),
            (_, Some(id)) => self.say("falls", &[("creature", &self.creature(&id.into()))]),
            _ if self.is_anyone_falls(measure) => self.word(Measure::ANYONE_FALLS),
            _ => self.narrator.name(Noun::Measure, &measure.id),
        }
    }

    /// Whether it is the lab's, and not a pack's own of that name.
    pub(super) fn is_anyone_falls(self, measure: &Measure) -> bool {
        let id = Measure::ANYONE_FALLS;
        measure.id == id && self.narrator.ids(Noun::Measure).all(|own| &**own != id)
    }

    /// A phrase about the win rate or, for any other measure, the phrase `id-of`, which names it.
    pub(super) fn about(
        self,
        measure: &Measure,
        id: &str,
        args: &[(&str, &dyn Display)],
    ) -> String {
        if measure.figure() == Some(Figure::WinRate) {
            return self.say(id, args);
        }
        self.say(&format!("{id}-of"), &[args, &[("measure", &self.measure(measure))]].concat())
    }

    pub(super) fn faction(self, id: &str) -> String {
        match id {
            "left" | "right" => self.word(&format!("side-{id}")),
            _ => self.narrator.name(Noun::Faction, id),
        }
    }

    pub(crate) fn start(self, start: &Start) -> String {
        match start {
            Start::Campaign(id) => self.narrator.name(Noun::Campaign, id),
            Start::Dungeon(id) => self.narrator.name(Noun::Dungeon, id),
            Start::Encounter(id) => self.narrator.name(Noun::Encounter, id),
            _ => self.word("start-other"),
        }
    }

    pub(super) fn place(self, place: &Place) -> String {
        match place {
            Place::Encounter(id) => self.narrator.name(Noun::Encounter, id),
            Place::Happening(id) => self.narrator.name(Noun::Happening, id),
            Place::Elsewhere => self.word("place-elsewhere"),
        }
    }

    pub(super) fn source(self, source: &Source) -> String {
        match source {
            Source::Skill(id) => self.narrator.name(Noun::Skill, id),
            Source::Modifier(id) => self.narrator.name(Noun::Modifier, id),
            Source::Happening(id) => self.narrator.name(Noun::Happening, id),
            Source::Rules => self.word("source-rules"),
        }
    }

    pub(super) fn creature(self, creature: &Key) -> String {
        self.narrator.name(Noun::Creature, creature)
    }

    /// "Knight: Strike"
    pub(super) fn owned(self, creature: &Key, thing: &str) -> String {
        self.say("owned", &[("owner", &self.creature(creature)), ("thing", &thing)])
    }

    pub(super) fn skill(self, creature: &Key, skill: &Key) -> String {
        self.owned(creature, &self.narrator.name(Noun::Skill, skill))
    }

    pub(super) fn doer(self, deeds: &Contribution) -> String {
        let name = match (&deeds.creature, &deeds.source) {
            (Some(creature), Some(source)) => self.owned(creature, &self.source(source)),
            (Some(creature), None) => self.creature(creature),
            (None, Some(source)) => self.source(source),
            (None, None) => self.word("side-none"),
        };
        self.in_faction(deeds.faction.as_deref(), name)
    }

    /// Marks what is not the party's.
    pub(super) fn in_faction(self, faction: Option<&str>, name: String) -> String {
        match faction {
            None | Some("left") => name,
            Some("right") => self.say("of-enemy", &[("name", &name)]),
            Some(id) => self.say("of-faction", &[("name", &name), ("faction", &self.faction(id))]),
        }
    }

    pub(super) fn part(self, part: &Part) -> String {
        match part {
            Part::Job { creature } => self.creature(creature),
            Part::Skill { creature, skill } => self.skill(creature, skill),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_phrase() {
        assert_eq!(LOCALES.faults(), [""; 0]);
        let ids = LOCALES.ids();
        assert!(Figure::ALL.iter().all(|figure| ids.contains(&*figure.to_string())));
    }
}
