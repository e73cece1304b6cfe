//! Lookups: numbers that are found by one key or two.

use std::collections::BTreeMap;

use super::action::List;
use crate::base::{Fixed, Key};

#[derive(Clone, Debug, Default)]
pub struct Lookup {
    /// What each key is.
    pub axes: Vec<Axis>,
    pub entries: Entry,
    /// For whatever has no entry.
    pub default: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Numbers,
    Members,
}

/// A value, or the entries under each key.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub value: Option<Fixed>,
    pub by_number: BTreeMap<Fixed, Self>,
    pub by_member: BTreeMap<Key, Self>,
}

impl Entry {
    /// The entry at or below a number or, with a list, that of the member at that place.
    pub(crate) fn under(&self, key: Fixed, list: Option<&List>) -> Option<&Self> {
        match list {
            Some(list) => self.by_member.get(list.members.get(key.to_count() as usize)?),
            None => self.by_number.range(..=key).next_back().map(|(_, entry)| entry),
        }
    }
}
