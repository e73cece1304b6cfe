//! Who each unit is, and which letter tells it from others of its creature.

use std::collections::BTreeMap;

use delvekit_engine::view::View;
use delvekit_engine::{Cause, Event, Key, Outcome, Side, UnitId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    entries: BTreeMap<UnitId, Entry>,
    in_adventure: bool,
    /// Whoever enters here joins the party.
    at_guild: bool,
}

#[derive(Clone, Debug)]
struct Entry {
    creature: Key,
    /// Its place among the units of its creature, in order of arrival.
    letter: usize,
    shows_letter: bool,
    in_party: bool,
    /// One that has left keeps its name, for events that are told late.
    present: bool,
}

impl Roster {
    /// A unit's creature, and its letter from 0 if it needs one.
    pub(crate) fn identify(&self, unit: UnitId) -> Option<(&Key, Option<usize>)> {
        let entry = self.entries.get(&unit)?;
        Some((&entry.creature, entry.shows_letter.then_some(entry.letter)))
    }

    pub(crate) fn is_in_party(&self, unit: UnitId) -> bool {
        self.entries.get(&unit).is_some_and(|entry| entry.in_party)
    }

    pub(crate) fn meet(&mut self, view: &View) {
        self.in_adventure = view.adventure.is_some();
        self.at_guild = view.campaign.is_some() && !self.in_adventure;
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
                self.enrol(unit.id, &unit.creature, unit.id.side() == Side::Left && !summoned);
            }
        }
        self.settle_letters();
    }

    /// Takes account of `events[index]`, which is about to be told.
    pub(crate) fn follow(&mut self, events: &[Event], index: usize) {
        let ahead = events.get(index + 1..).unwrap_or_default();
        if index == 0 {
            self.foresee(events, true);
        }
        match events.get(index) {
            // A party that sets out from the guild, or tries again, does not enter anew.
            Some(Event::AdventureBegan { .. }) => {
                (self.in_adventure, self.at_guild) = (true, false);
                self.dismiss_all_but_party();
                self.foresee(ahead, true);
            }
            Some(Event::CampaignBegan { .. } | Event::CameHome { .. }) => {
                (self.in_adventure, self.at_guild) = (false, true);
                self.dismiss_all_but_party();
            }
            // Those after it enter again, each one place up.
            Some(Event::Benched { unit }) => self.dismiss_from(unit.index()),
            Some(Event::Retired) => self.dismiss_from(0),
            Some(Event::BattleBegan { .. }) => {
                self.dismiss_all_but_party();
                self.foresee(ahead, false);
            }
            // Any other ending leaves the board as it stands.
            Some(Event::BattleEnded { outcome: Outcome::Victory }) if self.in_adventure => {
                self.dismiss_all_but_party();
            }
            // On a full side, a summon takes over the id of a fallen one.
            Some(Event::Entered { unit, creature, .. }) => {
                self.enrol(*unit, creature, self.at_guild);
                self.settle_letters();
            }
            _ => {}
        }
    }

    /// Enrols those who enter before anyone next leaves, so that the first rat is "Rat A" from
    /// its first line.
    fn foresee(&mut self, events: &[Event], party_may_enter: bool) {
        for event in events {
            match event {
                Event::BattleBegan { .. } | Event::BattleEnded { .. } => break,
                Event::Benched { .. } | Event::Retired => break,
                Event::Entered { unit, creature, cause, .. } => {
                    let in_party =
                        party_may_enter && unit.side() == Side::Left && *cause == Cause::Rules;
                    if in_party || self.present(*unit).is_none() {
                        self.enrol(*unit, creature, in_party);
                    }
                }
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

    fn enrol(&mut self, unit: UnitId, creature: &Key, in_party: bool) {
        if self.present(unit).is_some_and(|entry| entry.creature == *creature) {
            return;
        }
        let letter = self.sharing(creature).map(|entry| entry.letter + 1).max().unwrap_or(0);
        let creature = creature.clone();
        let entry = Entry { creature, letter, shows_letter: false, in_party, present: true };
        self.entries.insert(unit, entry);
    }

    fn dismiss_all_but_party(&mut self) {
        self.entries.values_mut().for_each(|entry| entry.present &= entry.in_party);
        self.settle_letters();
    }

    fn dismiss_from(&mut self, place: usize) {
        self.entries.iter_mut().for_each(|(id, entry)| entry.present &= id.index() < place);
        self.settle_letters();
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
