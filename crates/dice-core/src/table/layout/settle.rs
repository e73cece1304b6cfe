//! Deciding what a table is rolled with, and what its noughts and open ends then stand for.

use std::ops::RangeInclusive;

use super::{Entry, Fault, Listing, Misread};
use crate::table::{D66Order, RangeTable, TableDice, spelling};
use crate::words::{Page, say};
use crate::{Dice, Language};

/// The dice that people own.
const COMMON_SIDES: [i64; 11] = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000];
/// What a date of these years shows as once its cell is made text.
const DAY_NUMBERS: RangeInclusive<i64> = 40_000..=60_000;

/// Where a table's dice come from, if it does not state them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guess {
    /// The span of its rolls.
    Rolls,
    /// The number of its lines.
    List,
    /// The column with this heading.
    Weights(String),
}

impl Guess {
    /// What was guessed, and how to settle it.
    pub fn message(&self, dice: TableDice, language: Language) -> String {
        let mut page = Page::new(language);
        match self {
            Self::Rolls => say!(
                page,
                "ダイスの指定がないため、出目から{dice}と推測しました。出目の見出しにダイスを書くと確定します",
                "no dice are named, so {dice} is guessed from the rolls; head the rolls with the dice to settle it"
            ),
            Self::List => say!(
                page,
                "ダイスの指定がないため、1行を1項目として{dice}と推測しました。題名の行は `#` で始めてください",
                "no dice are named, so {dice} is guessed, with each line as an entry; start a title with `#`"
            ),
            Self::Weights(heading) => say!(
                page,
                "`{heading}` を各行の出やすさとして読み、{dice}で振ります",
                "`{heading}` is read as how likely each row is, which makes the dice {dice}"
            ),
        }
        page.text
    }
}

/// Whether `next` is the roll after `end`, as 21 is after 16 on a D66.
pub(crate) fn follows(end: i64, next: i64) -> bool {
    end.checked_add(1) == Some(next) || (16..=56).contains(&end) && end % 10 == 6 && next == end + 5
}

impl Listing {
    /// From its lowest roll to its highest, with no regard to open ends.
    pub(super) fn span(&self) -> RangeInclusive<i64> {
        let ends = self.entries.iter().flat_map(|it| [*it.rolls.start(), *it.rolls.end()]);
        let ends = ends.filter(|end| ![i64::MIN, i64::MAX].contains(end));
        ends.clone().min().unwrap_or(0)..=ends.max().unwrap_or(0)
    }

    /// Its dice, stated or guessed. Its entries then hold the numbers that those dice give.
    pub fn settle(&mut self) -> Result<TableDice, Misread> {
        let highest = self.dice.map_or(0, |dice| *dice.span().end());
        let is_day = |it: &&Entry| DAY_NUMBERS.contains(it.rolls.start());
        if let Some(day) = self.entries.iter().find(is_day).filter(|it| *it.rolls.start() > highest)
        {
            return Err(Fault::Date(day.rolls.start().to_string().as_str().into()).at(day.at));
        }
        self.read_nought_as_top();
        let dice = match self.dice {
            Some(dice) => {
                self.digit_dice().filter(|_| self.is_one_die_of_its_top()).unwrap_or(dice)
            }
            None => {
                self.doubt.take().map_or(Ok(()), Err)?;
                self.guess = Some(Guess::Rolls);
                self.infer()?
            }
        };
        self.dice = Some(dice);
        Ok(dice)
    }

    fn is_one_die_of_its_top(&self) -> bool {
        self.dice.is_some_and(|dice| dice.span() == (1..=*self.span().end()))
    }

    /// A d10 shows 10 as `0`, and a d100 shows 100 as `00`, so `00-49` is 1 to 49 and 100.
    fn read_nought_as_top(&mut self) {
        let (0, highest @ (9 | 99 | 999)) = self.span().into_inner() else { return };
        let top = highest + 1;
        if self.dice.is_some_and(|it| it.span() != (1..=top))
            || self.entries.iter().any(Entry::is_open)
        {
            return;
        }
        let Some(nought) = self.entries.iter_mut().find(|it| *it.rolls.start() == 0) else {
            return;
        };
        let rest = Entry { rolls: 1..=*nought.rolls.end(), ..nought.clone() };
        nought.rolls = top..=top;
        self.entries.extend(Some(rest).filter(|it| !it.rolls.is_empty()));
    }

    fn fits(&self, dice: TableDice) -> bool {
        RangeTable::with_dice(dice, self.entries.iter().map(|it| (it.rolls.clone(), ()))).is_ok()
    }

    /// Dice that are read as digits, for rows from 11 to 66 or from 111 to 666.
    fn digit_dice(&self) -> Option<TableDice> {
        match self.span().into_inner() {
            (11, 66) => {
                let orders = [D66Order::AsRolled, D66Order::Ascending, D66Order::Descending];
                Some(orders.into_iter().find(|&it| self.fits(it.into())).unwrap_or_default().into())
            }
            (11, top @ (44 | 88)) => spelling::dice(&format!("1d{0}*10+1d{0}", top / 11)),
            (111, 666) => spelling::dice("1d6*100+1d6*10+1d6"),
            _ => None,
        }
    }

    /// The dice whose rolls the rows span: one die of any size, or a few common dice.
    fn infer(&self) -> Result<TableDice, Misread> {
        if let Some(dice) = self.digit_dice() {
            return Ok(dice);
        }
        let (lowest, highest) = self.span().into_inner();
        let one = u32::try_from(highest).ok().map(|sides| (1, sides));
        let several = (2..=4).flat_map(|count| [4, 6, 8, 10, 12, 20].map(|sides| (count, sides)));
        let mut all = one.into_iter().chain(several).flat_map(|(n, sides)| Dice::new(n, sides));
        let dice = all.find(|dice| dice.sums() == (lowest..=highest));
        let dice = dice.ok_or_else(|| Fault::NoDice(lowest..=highest).at(self.at))?;
        let last = self.entries.iter().max_by_key(|it| it.rolls.end()).map_or(self.at, |it| it.at);
        match self.lost_rolls(highest).filter(|_| dice.count() == 1) {
            Some(lost) => Err(Fault::LostRow(lost).at(last)),
            None => Ok(dice.into()),
        }
    }

    /// The rest of a common die that the rows stop a little short of. People write ranges to fit
    /// a real die, while a numbered list may have any length.
    fn lost_rolls(&self, highest: i64) -> Option<RangeInclusive<i64>> {
        let sides = COMMON_SIDES.into_iter().find(|&sides| sides >= highest)?;
        let widths = self.entries.iter().map(|it| it.rolls.end().saturating_sub(*it.rolls.start()));
        let (widest, missing) = (widths.max()?.saturating_add(1), sides - highest);
        let is_likely = match widest {
            1 => missing == 1 && sides >= 20,
            _ => self.entries.len() > 1 && missing <= widest.max(sides / 4),
        };
        (missing > 0 && is_likely).then_some(highest + 1..=sides)
    }
}
