//! `[lookup]`.

use delvekit_engine::def::{Axis, Entry, Lookup, usage_of};
use delvekit_engine::{Fixed, Id};

use super::{Decode, Fields, Reader};
use crate::tree::Node;

const ENTRY: &str = "a number or a list's member, with its value or the values for each second key";

pub(super) fn lookup(fields: &mut Fields, id: Id<Lookup>) -> Lookup {
    let name = fields.reader.defs.lookups.key(id);
    if usage_of(&name).is_some() {
        fields
            .reader
            .faults
            .add(fields.node.key, format!("`{name}` is a function, so no lookup can have that id"));
    }
    let mut lookup = Lookup {
        default: fields.or_default("default", "the value of whatever has no entry"),
        ..Lookup::default()
    };
    let keys = fields.other_keys(ENTRY);
    if keys.is_empty() {
        fields
            .fault("", "this lookup has no entries")
            .suggest("add one, as in `1 = 40` or `fire = { air = 2 }`");
    }
    for key in keys {
        fields.declared(key, ENTRY, |reader, node| {
            reader.entry(key, node, 0, &mut lookup.axes, &mut lookup.entries)
        });
    }
    lookup
}

impl Reader<'_, '_> {
    /// Adds the entry of `key` to `under`. The first entry settles what the keys of all are.
    fn entry(
        &mut self,
        key: &str,
        node: &Node,
        depth: usize,
        axes: &mut Vec<Axis>,
        under: &mut Entry,
    ) -> Option<()> {
        let number = key.parse::<Fixed>().ok().filter(|_| self.defs.find_member(key).is_none());
        if number.is_none() {
            self.known_member(key, node.key)?;
        }
        let (axis, is_first) =
            (if number.is_some() { Axis::Numbers } else { Axis::Members }, axes.len() == depth);
        axes.extend(is_first.then_some(axis));
        if axes[depth] != axis {
            self.faults
                .add(node.key, "the keys in one place are all numbers, or all members of lists");
            return None;
        }
        let mut entry = Entry::default();
        if depth == 0 && (axes.len() == 2 || is_first && node.table().is_some()) {
            if node.table().is_none_or(|it| it.is_empty() && is_first) {
                return self.expected(node, "a value for each second key, as in `{ air = 2 }`");
            }
            for (key, node) in node.entries() {
                self.entry(key, node, 1, axes, &mut entry);
            }
        } else {
            entry.value = Some(Fixed::decode(self, node)?);
        }
        let twin = match number {
            Some(number) => under.by_number.insert(number, entry),
            None => under.by_member.insert(key.into(), entry),
        };
        twin.and_then(|_| self.refuse(node, format!("`{key}` has an entry already")))
    }

    /// Reports a word that is in no list.
    pub(super) fn known_member(&mut self, word: &str, at: crate::tree::Origin) -> Option<()> {
        let found = self.defs.find_member(word);
        if found.is_none() {
            let members = self.defs.lists.iter().flat_map(|(_, list)| &list.members);
            self.faults.unknown(at, "member of a list", word, members.map(|it| &**it));
        }
        found.map(drop)
    }
}
