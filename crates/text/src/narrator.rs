//! The narrator's state. Its methods are spread over the modules that they belong to.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use delvekit_engine::view::View;
use delvekit_engine::{Key, Rules, Side, UnitId};

use crate::label::letters;
use crate::roster::{Called, Roster};
use crate::{Language, Locales, Noun, Phrases};

static LOCALES: Locales =
    locales!("../locales", "../locales/describe", "../locales/formula", "../locales/cards");

/// Puts one game into words. It is cheap to make and to clone.
///
/// It remembers who the units are, from the events that it [tells](Self::tell) and the views that
/// it [meets](Self::meet). Tell a preview with a clone, since a preview's events have not happened.
#[derive(Clone, Debug)]
pub struct Narrator {
    pub(crate) rules: Arc<Rules>,
    pub(crate) roster: Roster,
    /// The skill of each unit's card that it has met, by number.
    pub(crate) cards: BTreeMap<u16, Key>,
    phrases: &'static Phrases,
}

impl Narrator {
    /// A narrator for games under `rules`, which knows no units yet.
    pub fn new(rules: Arc<Rules>, language: Language) -> Self {
        Self {
            rules,
            roster: Roster::default(),
            cards: BTreeMap::new(),
            phrases: &LOCALES[language],
        }
    }

    /// The language that it speaks.
    pub fn language(&self) -> Language {
        self.phrases.language()
    }

    /// Learns who the units are, and what their cards are. A game that is joined midway, as a loaded one is, needs this.
    pub fn meet(&mut self, view: &View) {
        self.roster.meet(view);
        self.cards.extend(view.held_cards().map(|it| (it.card, it.skill.clone())));
    }

    /// A unit's own name or else its creature's, with a letter if several share it: "Rat A".
    /// A unit that it has not met goes by its place: "Enemy 2".
    pub fn unit(&self, unit: UnitId) -> String {
        let Some((called, letter)) = self.roster.identify(unit) else {
            let id = match unit.side() {
                Side::Left => "unit-unmet-ally",
                Side::Right => "unit-unmet-enemy",
            };
            return self.say(id, &[("number", &(unit.index() + 1))]);
        };
        let name = match called {
            Called::Creature(creature) => self.name(Noun::Creature, creature),
            Called::Own(name) => name.to_string(),
        };
        match letter.map(|letter| letters(letter).to_uppercase()) {
            Some(letter) => self.say("unit-lettered", &[("name", &name), ("letter", &letter)]),
            None => name,
        }
    }

    pub(crate) fn say(&self, id: &str, args: &[(&str, &dyn Display)]) -> String {
        self.phrases.say(id, args)
    }

    /// A message that takes no arguments.
    pub(crate) fn word(&self, id: &str) -> String {
        self.say(id, &[])
    }

    pub(crate) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(&self.word("list-separator"))
    }
}
