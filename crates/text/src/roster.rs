//! Who each unit is, and which letter tells it from others of its creature.

use std::collections::BTreeMap;

use delvekit_engine::view::View;
use delvekit_engine::{Event, Key, UnitId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    entries: BTreeMap<UnitId, Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    creature: Key,
    /// The first that no other unit of its creature had when it arrived.
    letter: usize,
    shows_letter: bool,
    /// One that has left keeps its name, for events that are told late.
    present: bool,
}

impl Roster {
    /// A unit's creature, and its letter from 0 if it needs one.
    pub(crate) fn identify(&self, unit: UnitId) -> Option<(&Key, Option<usize>)> {
        let entry = self.entries.get(&unit)?;
        Some((&entry.creature, entry.shows_letter.then_some(entry.letter)))
    }

    pub(crate) fn meet(&mut self, view: &View) {
        let is_another_battle = view
            .units
            .iter()
            .any(|unit| self.present(unit.id).is_some_and(|it| it.creature != unit.creature));
        for (&id, entry) in &mut self.entries {
            entry.present &= !is_another_battle && view.units.iter().any(|unit| unit.id == id);
        }
        // Summons arrive last, so this gives the letters that following the events would.
        for summoned in [false, true] {
            for unit in view.units.iter().filter(|unit| unit.summoned == summoned) {
                self.enrol(unit.id, &unit.creature);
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
                Event::Entered { unit, creature, .. } => self.enrol(*unit, creature),
                _ => {}
            }
        }
        self.settle_letters();
    }

    fn present(&self, unit: UnitId) -> Option<&Entry> {
        self.entries.get(&unit).filter(|entry| entry.present)
    }

    fn sharing<'a>(&'a self, creature: &'a Key) -> impl Iterator<Item = &'a Entry> {
        self.entries.values().filter(move |entry| entry.present && entry.creature == *creature)
    }

    fn enrol(&mut self, unit: UnitId, creature: &Key) {
        if self.present(unit).is_some_and(|entry| entry.creature == *creature) {
            return;
        }
        let is_free = |&letter: &usize| self.sharing(creature).all(|it| it.letter != letter);
        let letter = (0..self.entries.len()).find(is_free).unwrap_or(self.entries.len());
        let creature = creature.clone();
        let entry = Entry { creature, letter, shows_letter: false, present: true };
        self.entries.insert(unit, entry);
    }

    fn settle_letters(&mut self) {
        let mut counts = BTreeMap::<Key, usize>::new();
        for entry in self.entries.values().filter(|entry| entry.present) {
            *counts.entry(entry.creature.clone()).or_default() += 1;
        }
        for entry in self.entries.values_mut().filter(|entry| entry.present) {
            entry.shows_letter = counts.get(&entry.creature).is_some_and(|&count| count > 1);
        }
    }
}
