//! The choices between battles.

use delvekit::engine::view::AdventureView;
use delvekit::engine::{Command, Refusal};
use delvekit::text::{Topic, say};

use super::{Builder, Entry, Leads, Menu};
use crate::cli::play::screen::card_title;

impl Builder<'_> {
    /// The cards come first, so that each is picked by the number that it shows.
    pub(super) fn adventure(&self, adventure: &AdventureView) -> Menu {
        let words = self.words;
        let picks = adventure.offered.iter().zip(0..).filter_map(|(offer, card)| {
            let label = say!(words, "pick", card = card_title(words, &offer.face));
            let entry = Entry { label, ..self.entry(Command::Pick { card })? };
            Some(entry.concerning(Topic::Happening, offer.face.happening.as_ref()))
        });
        let mut entries: Vec<_> = picks.chain(self.proceed(adventure)).collect();
        entries.extend(adventure.options.iter().map(|skill| {
            self.skill_entry(skill, |command| match command {
                Command::Choose { option, at } if *option == skill.id => Some(*at),
                _ => None,
            })
        }));
        let sales = (!self.view.sales.is_empty()).then(|| self.sales());
        entries.extend(
            [self.skills(), self.arrangements(), self.equipment(), sales, self.retreat(adventure)]
                .into_iter()
                .flatten(),
        );
        Menu { title: say!(words, "menu-adventure"), entries }
    }

    /// Its label sets it apart from picking a card, which is how the party walks on.
    fn proceed(&self, adventure: &AdventureView) -> Option<Entry> {
        let face = &adventure.card.face;
        let mut entry = self.entry(Command::Proceed).filter(|_| adventure.way_out.is_none())?;
        if !adventure.passable {
            let phrase = if adventure.offered.is_empty() { "face" } else { "stop-for" };
            entry.label = say!(self.words, phrase, card = card_title(self.words, face));
        }
        Some(entry.concerning(Topic::Happening, face.happening.as_ref()))
    }

    fn skills(&self) -> Option<Entry> {
        let users = self.view.units.iter().filter(|unit| self.has_orders(unit.id));
        self.by_unit("use-skill", users.map(|unit| self.unit_entry(unit)).collect())
    }

    pub(super) fn arrangements(&self) -> Option<Entry> {
        self.by_unit("arrange", self.movable("menu-arrange"))
    }

    /// Each member that can be arranged, leading to its cells under the title `phrase`.
    pub(super) fn movable(&self, phrase: &str) -> Vec<Entry> {
        let members = self.view.units.iter().filter_map(|member| {
            let name = self.words.listed(member.id);
            let title = say!(self.words, phrase, unit = name);
            let cells = self.cells(title, |command| match command {
                Command::Arrange { unit, to } if *unit == member.id => Some(*to),
                _ => None,
            });
            (!cells.entries.is_empty()).then(|| Entry::step(name, cells).of_unit(member.id))
        });
        members.collect()
    }

    fn by_unit(&self, phrase: &str, entries: Vec<Entry>) -> Option<Entry> {
        let menu = Menu { title: say!(self.words, "menu-member"), entries };
        (!menu.entries.is_empty()).then(|| Entry::step(say!(self.words, phrase), menu))
    }

    fn retreat(&self, adventure: &AdventureView) -> Option<Entry> {
        self.entry(Command::Retreat).or_else(|| {
            let refusal =
                adventure.retreat_refusal.as_ref().filter(|it| **it != Refusal::NotNow)?;
            let label = self.words.command(&Command::Retreat);
            Some(Entry::new(label, Leads::Nowhere(self.words.refusal(refusal))))
        })
    }
}
