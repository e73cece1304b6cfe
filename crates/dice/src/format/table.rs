//! A system's tables.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::formula::{Text, Value};
use crate::Language;
use crate::system::House;
use crate::table::{ChainTable, Link};

#[derive(Debug)]
pub(super) struct Table {
    pub(super) key: String,
    pub(super) title: Text,
    /// In ascending order. Empty if the text is left to the user's own tables.
    pub(super) rows: Vec<(RangeInclusive<i64>, Value)>,
}

/// The user's tables that give the text of a command's, under the keys of those.
pub(super) type HouseRows = [(&'static str, ChainTable<String>)];

impl Table {
    pub(super) fn row(&self, roll: Option<i64>, house: &HouseRows) -> Value {
        let Some(roll) = roll else { return Value::None };
        if let Some((_, last)) = self.rows.last() {
            let passed = self.rows.partition_point(|(rolls, _)| *rolls.end() < roll);
            return self.rows.get(passed).map_or(last, |(_, text)| text).clone();
        }
        let own = house.iter().find(|(key, _)| *key == self.key);
        match own.and_then(|(_, table)| table.links().get(roll)) {
            Some(Link::Entry(text)) => Value::text(text),
            Some(Link::Table(next)) => Value::text(next.links().name()),
            None => Value::None,
        }
    }
}

/// Those of the user's tables that are named as one of `wanted` is.
#[inline]
pub(super) fn house_rows(wanted: &'static [Arc<Table>], house: &dyn House) -> Box<HouseRows> {
    let own = |table: &'static Arc<Table>| {
        let names = [&table.key, table.title.get(Language::Ja), table.title.get(Language::En)];
        Some((table.key.as_str(), names.into_iter().find_map(|name| house.table(name))?))
    };
    if wanted.is_empty() { Box::default() } else { wanted.iter().filter_map(own).collect() }
}
