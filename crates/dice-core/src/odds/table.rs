//! Odds of the rows of a table.

use std::ops::RangeInclusive;

use super::distribution::Distribution;
use super::enumerate::draws;
use super::reading::Reading;
use super::{Budget, Odds, OddsError, add_dice, pool};
use crate::table::TableDice;
#[cfg(feature = "files")]
use crate::table::file::UserTable;

impl Odds {
    /// The odds of a user's table, with one of [`Self::entries`] for each different text.
    #[cfg(feature = "files")]
    pub fn of_table(table: &UserTable) -> Result<Self, OddsError> {
        let mut odds = Self::of_rows(table.dice(), table.rows())?;
        let mut places = std::collections::BTreeMap::new();
        for (text, chance) in std::mem::take(&mut odds.entries) {
            let place = *places.entry(text.clone()).or_insert(odds.entries.len());
            match odds.entries.get_mut(place) {
                Some((_, total)) => *total = chance + total,
                None => odds.entries.push((text, chance)),
            }
        }
        Ok(odds)
    }

    /// The odds of `dice`, with one of [`Self::entries`] for each of `rows`, such as those of a
    /// [`RangeTable`](crate::RangeTable).
    pub fn of_rows(
        dice: impl Into<TableDice>,
        rows: impl IntoIterator<Item = (RangeInclusive<i64>, impl ToString)>,
    ) -> Result<Self, OddsError> {
        let budget = &mut Budget::default();
        let rolls = match dice.into() {
            TableDice::Sum(dice) => pool::sum(
                dice.count(),
                &Distribution::die(dice.sides(), i64::from, budget)?,
                budget,
            )?,
            TableDice::D66(order) => draws(budget, |roller| roller.d66(order).map(i64::from))?,
            TableDice::Arithmetic(sum) => add_dice::values(&sum.expression(), budget)?
                .filter_map(|total| i64::try_from(total).ok()),
        };
        let entries = rows.into_iter().map(|(range, text)| {
            budget.spend(1, rolls.denominator.steps_to_reduce())?;
            let covered =
                rolls.weights.range(range.start()..).take_while(|(roll, _)| range.contains(roll));
            Ok((text.to_string(), rolls.denominator.under(&covered.map(|(_, ways)| ways).sum())))
        });
        let entries = entries.collect::<Result<_, OddsError>>()?;
        Ok(Self { entries, ..Self::new(&rolls.map(Reading::number), budget)? })
    }
}
