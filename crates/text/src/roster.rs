//! Who each unit is, and which letter tells it from others that are called the same.

use std::collections::BTreeMap;

use delvekit_engine::view::View;
use delvekit_engine::{Event, Key, UnitId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    entries: BTreeMap<UnitId, Entry>,
}

/// Where a unit's name comes from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Called {
    Creature(Key),
    /// A host game named it.
    Own(Key),
}

impl Called {
    fn of(creature: &Key, name: &Option<Key>) -> Self {
        name.clone().map_or_else(|| Self::Creature(creature.clone()), Self::Own)
    }
}

#[derive(Clone, Debug)]
struct Entry {
    called: Called,
    /// The first that no other unit called the same had when it arrived.
    letter: usize,
    shows_letter: bool,
    /// One that has left keeps its name, for events that are told late.
    present: bool,
}

impl Roster {
    /// What a unit is called, and its letter from 0 if it needs one.
    pub(crate) fn identify(&self, unit: UnitId) -> Option<(&Called, Option<usize>)> {
        let entry = self.entries.get(&unit)?;
        Some((&entry.called, entry.shows_letter.then_some(entry.letter)))
    }

    pub(crate) fn meet(&mut self, view: &View) {
        let is_another_battle = view.units.iter().any(|unit| {
            self.present(unit.id)
                .is_some_and(|it| it.called != Called::of(&unit.creature, &unit.name))
        });
        for (&id, entry) in &mut self.entries {
            entry.present &= !is_another_battle && view.units.iter().any(|unit| unit.id == id);
        }
        // Summons arrive last, so this gives the letters that following the events would.
        for summoned in [false, true] {
            for unit in view.units.iter().filter(|unit| unit.summoned == summoned) {
                self.enrol(unit.id, Called::of(&unit.creature, &unit.name));
            }
        }
        self.settle_letters();
    }

    /// Takes account of `events[index]`, which is about to be told.
    pub(crate) fn follow(&mut self, events: &[Event], index: usize) {
        let ahead = events.get(index + 1..).unwrap_or_default();
        if index == 0 {
            self.foresee(events);
        }
        match events.get(index) {
            Some(Event::BattleBegan { .. }) => self.foresee(ahead),
            Some(Event::Departed { unit }) => {
                self.entries.entry(*unit).and_modify(|entry| entry.present = false);
                // Those who leave together keep their letters.
                if !matches!(ahead.first(), Some(Event::Departed { .. })) {
                    self.foresee(ahead);
                }
            }
            _ => {}
        }
    }

    /// Enrols those who enter before the next battle or departure, so that the first rat is
    /// "Rat A" from its first line.
    fn foresee(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::BattleBegan { .. } | Event::Departed { .. } => break,
                Event::Entered { unit, creature, name, .. } => {
                    self.enrol(*unit, Called::of(creature, name))
                }
                _ => {}
            }
        }
        self.settle_letters();
    }

    fn present(&self, unit: UnitId) -> Option<&Entry> {
        self.entries.get(&unit).filter(|entry| entry.present)
    }

    fn sharing<'a>(&'a self, called: &'a Called) -> impl Iterator<Item = &'a Entry> {
        self.entries.values().filter(move |entry| entry.present && entry.called == *called)
    }

    fn enrol(&mut self, unit: UnitId, called: Called) {
        if self.present(unit).is_some_and(|entry| entry.called == called) {
            return;
        }
        let is_free = |&letter: &usize| self.sharing(&called).all(|it| it.letter != letter);
        let letter = (0..self.entries.len()).find(is_free).unwrap_or(self.entries.len());
        let entry = Entry { called, letter, shows_letter: false, present: true };
        self.entries.insert(unit, entry);
    }

    fn settle_letters(&mut self) {
        let mut counts = BTreeMap::<Called, usize>::new();
        for entry in self.entries.values().filter(|entry| entry.present) {
            *counts.entry(entry.called.clone()).or_default() += 1;
        }
        for entry in self.entries.values_mut().filter(|entry| entry.present) {
            entry.shows_letter = counts.get(&entry.called).is_some_and(|&count| count > 1);
        }
    }
}
