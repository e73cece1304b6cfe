//! The sentences of items and growth.

use delvekit_engine::{Event, Key, UnitId};

use crate::{Narrator, Noun};

impl Narrator {
    pub(super) fn gain_sentence(&self, event: &Event) -> Option<String> {
        let of_item = |id, unit: &UnitId, item: &Key| {
            self.say(id, &[("unit", &self.unit(*unit)), ("item", &self.name(Noun::Item, item))])
        };
        Some(match event {
            Event::ItemsChanged { whom, item, by, to, .. } => {
                let items = self.items(item, by.unsigned_abs());
                let whom = self.whom(*whom, 1);
                match by {
                    1.. => self.say("items-gained", &[("whom", &whom), ("items", &items)]),
                    _ => {
                        self.say("items-lost", &[("whom", &whom), ("items", &items), ("left", to)])
                    }
                }
            }
            Event::Equipped { unit, item } => of_item("item-equipped", unit, item),
            Event::Unequipped { unit, item } => of_item("item-unequipped", unit, item),
            Event::Grew { unit, stat, from, to, .. } => self.say(
                if to > from { "stat-rose" } else { "stat-fell" },
                &[
                    ("unit", &self.unit(*unit)),
                    ("stat", &self.name(Noun::Stat, stat)),
                    ("from", from),
                    ("to", to),
                ],
            ),
            Event::Learned { unit, skill } => self.say(
                "skill-learned",
                &[("unit", &self.unit(*unit)), ("skill", &self.name(Noun::Skill, skill))],
            ),
            _ => return None,
        })
    }

    /// Some of an item: "Potion", "Potion ×3".
    pub fn items(&self, item: &str, count: u64) -> String {
        match (self.name(Noun::Item, item), count) {
            (name, 1) => name,
            (name, _) => self.say("items-counted", &[("item", &name), ("count", &count)]),
        }
    }
}
