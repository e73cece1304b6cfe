//! The tables of game systems, declared as `static` data.

use super::{D66Order, TableDice, roll};
use crate::command::{Rollable, Rolled};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::words::Page;
use crate::{Dice, Refusal, Words};

/// A table from a rulebook. A `&'static Chart` is a command that gives the standard text.
/// Each one needs a test that calls `assert_covered`.
#[derive(Clone, Copy, Debug)]
pub struct Chart<T: 'static = Words> {
    pub name: Words,
    dice: TableDice,
    rows: Rows<T>,
}

#[derive(Clone, Copy, Debug)]
enum Rows<T: 'static> {
    UpTo(&'static [(u32, T)]),
    Each(&'static [T]),
}

impl<T> Chart<T> {
    /// Rows in ascending order, each given by its highest roll. `dice` is the count and the sides.
    pub const fn up_to(name: Words, dice: (u32, u32), rows: &'static [(u32, T)]) -> Self {
        Self { name, dice: TableDice::Sum(Dice::fixed(dice.0, dice.1)), rows: Rows::UpTo(rows) }
    }

    /// One entry for each sum, lowest first.
    pub const fn each(name: Words, dice: (u32, u32), entries: &'static [T]) -> Self {
        Self { name, dice: TableDice::Sum(Dice::fixed(dice.0, dice.1)), rows: Rows::Each(entries) }
    }

    /// 36 entries for an unsorted D66, from 11 to 66.
    pub const fn d66(name: Words, entries: &'static [T; 36]) -> Self {
        Self { name, dice: TableDice::D66(D66Order::AsRolled), rows: Rows::Each(entries) }
    }

    /// The entry for `roll`. Past either end, the nearest one.
    pub fn get(&self, roll: u32) -> &'static T {
        match self.rows {
            Rows::UpTo(rows) => {
                let passed = rows.partition_point(|(highest, _)| *highest < roll);
                &rows[passed.min(rows.len() - 1)].1
            }
            Rows::Each(entries) => {
                let passed = self.dice.values().take_while(|&value| value < roll.into()).count();
                &entries[passed.min(entries.len() - 1)]
            }
        }
    }

    /// Rolls it, for a system that writes its own text.
    pub fn draw(&self, roller: &mut Roller) -> Result<(u32, &'static T), Refusal> {
        let roll = self.dice.draw(roller)? as u32;
        Ok((roll, self.get(roll)))
    }

    /// Panics unless every roll has exactly one row, and the last row ends on the highest roll.
    pub fn assert_covered(&self) {
        let name = self.name.get(crate::Language::En);
        match self.rows {
            Rows::Each(entries) => assert_eq!(entries.len(), self.dice.values().count(), "{name}"),
            Rows::UpTo(rows) => {
                let highest = rows.iter().map(|(highest, _)| (i64::from(*highest), ()));
                let table = super::RangeTable::sparse(self.dice, highest.clone());
                assert_eq!(table.err(), None, "{name}");
                assert_eq!(highest.last(), Some((*self.dice.span().end(), ())), "{name}");
            }
        }
    }
}

impl Chart {
    /// Writes the standard text for `roll`.
    pub fn tell(&self, page: &mut Page, roll: u32) {
        roll::heading(page, self.name.get(page.language), roll.into()).say(*self.get(roll));
    }
}

impl Rollable for &'static Chart {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = self.dice.draw(roller)? as u32;
        Ok(Outcome::new(move |page| self.tell(page, roll)).value(roll))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::words;
    use crate::{Command, Language, Scripted};

    const NAME: Words = words("天気表", "Weather");
    static WEATHER: Chart =
        Chart::up_to(NAME, (2, 6), &[(6, words("雨", "Rain")), (12, words("晴れ", "Sun"))]);

    #[test]
    fn a_chart_is_a_command_with_the_standard_text() {
        WEATHER.assert_covered();
        let command = Command::new(Box::new(&WEATHER), false);
        let roll = command.roll(&mut Scripted::new([3, 4])).unwrap();
        assert_eq!(roll.text(Language::Ja), "天気表(7) ＞ 晴れ");
        assert_eq!(roll.text(Language::En), "Weather(7) > Sun");
        assert_eq!(roll.value(), Some(&7.into()));
    }

    #[test]
    fn a_look_up_past_either_end_takes_the_nearest_row() {
        let chart = Chart::each(NAME, (2, 2), &['a', 'b', 'c']);
        assert_eq!([0, 2, 3, 4, 9].map(|roll| *chart.get(roll)), ['a', 'a', 'b', 'c', 'c']);
    }

    #[test]
    #[should_panic(expected = "UncoveredEnd(12..=12)")]
    fn a_short_chart_fails_its_test() {
        Chart::up_to(NAME, (2, 6), &[(6, 'a'), (11, 'b')]).assert_covered();
    }
}
