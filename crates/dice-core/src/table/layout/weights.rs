//! Rows that give a weight or a chance in place of rolls.

use super::cell::{Cell, CellKind, Line, cell};
use super::heading::Heading;
use super::rows::is_sum;
use super::section::Key;
use super::{Excerpt, Fault, Guess, Listing, Misread};
use crate::Dice;
use crate::roller::MOST_SIDES;
use crate::table::spelling;

/// In points. Three times `33%` is still a whole table.
const MOST_ROUNDING: f64 = 1.0;
/// A workbook keeps a third to 15 digits.
const NOISE: f64 = 1e-8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weight {
    amount: f64,
    is_percentage: bool,
}

impl Weight {
    /// `3`, `0.5`, `0,5`, `12.5%`, `1/6` or `1 in 6`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let plain = spelling::plain(text).replace(" in ", "/").replace(',', ".");
        let number = |digits: &str| {
            let is_plain = !digits.starts_with('+')
                && digits.trim().bytes().all(|it| it.is_ascii_digit() || b".e+-".contains(&it));
            digits.trim().parse::<f64>().ok().filter(|_| is_plain)
        };
        let amount = match plain.split_once('/') {
            Some((part, whole)) => number(part)? / number(whole)?,
            None => number(plain.strip_suffix('%').unwrap_or(&plain))?,
        };
        (0.0..1e15)
            .contains(&amount)
            .then_some(Self { amount, is_percentage: plain.ends_with('%') })
    }

    pub(super) fn of(cell: &Cell) -> Result<Self, Misread> {
        let text = cell.content()?;
        // `1,200` and `1.200` are each read in two ways.
        let may_be_thousands = cell.kind != CellKind::Number
            && text.split_once([',', '.']).is_some_and(|(whole, rest)| {
                !whole.is_empty() && whole != "0" && rest.len() == 3 && !rest.contains(['%', '/'])
            });
        let weight = Self::parse(text).filter(|_| !may_be_thousands);
        weight.ok_or_else(|| Fault::NotAWeight(text.into()).at(cell.at))
    }
}

/// Books head the rolls of a d100 with `%` or `Chance` too.
pub(super) fn key(body: &[Line], column: usize) -> Key {
    let rolls = || body.iter().map_while(|line| cell(line, column)?.rolls().ok());
    let has_range = rolls().any(|rolls| rolls.start() != rolls.end());
    let counts_to_100 = rolls().map(|rolls| *rolls.start()).eq(1..=100);
    if has_range || counts_to_100 { Key::Rolls(column) } else { Key::Weights(column) }
}

/// The first line and the column of percentages that add up to 100, which need no heading.
pub(super) fn percentages(lines: &[Line]) -> Option<(usize, usize)> {
    let percentage = |cell: &Cell| Weight::parse(cell.text()).filter(|it| it.is_percentage);
    let (start, column) = lines.iter().enumerate().find_map(|(start, line)| {
        let column = line.iter().find(|it| percentage(it).is_some())?.column();
        (line.len() > 1).then_some((start, column))
    })?;
    let has_ranges = matches!(key(&lines[start..], lines[start][0].column()), Key::Rolls(_));
    let rows = lines[start..].iter().filter(|line| !line.iter().any(|it| is_sum(it.text())));
    let amounts = rows.map_while(|line| Some(percentage(cell(line, column)?)?.amount));
    (!has_ranges && is_whole(amounts.sum())).then_some((start, column))
}

fn is_whole(percentage: f64) -> bool {
    (percentage - 100.0).abs() <= MOST_ROUNDING + NOISE
}

impl Listing {
    /// Shares out the faces of one die among the entries, of which each has one of `weights`.
    pub(crate) fn weigh(&mut self, mut weights: Vec<Weight>, heading: &str) -> Result<(), Misread> {
        let total = |weights: &[Weight]| weights.iter().map(|it| it.amount).sum::<f64>();
        // `Total` is also a kind of eclipse, so its figure must be the total too.
        if let Some((last, others @ [_, _, ..])) = weights.split_last()
            && self.entries.last().is_some_and(|it| it.text.rsplit(": ").take(1).any(is_sum))
            && (last.amount - total(others)).abs() <= last.amount / 100.0
        {
            weights.pop();
            self.entries.pop();
        }
        let (total, has_signs) = (total(&weights), weights.iter().any(|it| it.is_percentage));
        let are_chances = has_signs || Heading::of(heading) == Heading::Chance;
        let percentage = if has_signs || total > 1.5 { total } else { 100.0 * total };
        if are_chances && !is_whole(percentage) {
            let shown = (percentage * 100.0).round() / 100.0;
            return Err(Fault::PartialChances(shown.to_string()).at(self.at));
        }
        let faces = |weight: &Weight, sides: u32| {
            let share = weight.amount / total * f64::from(sides);
            let is_exact = (share - share.round()).abs() < NOISE;
            (is_exact && (share > 0.5 || weight.amount == 0.0)).then(|| share.round() as i64)
        };
        let natural = if are_chances { 100 } else { total as u32 };
        let mut dice = [natural].into_iter().chain(1..=MOST_SIDES).flat_map(|it| Dice::new(1, it));
        let drawn = Vec::from_iter(weights.iter().filter(|it| it.amount > 0.0));
        let dice = dice.find(|dice| drawn.iter().all(|it| faces(it, dice.sides()).is_some()));
        let dice = dice.filter(|_| total > 0.0).ok_or_else(|| Fault::FineWeights.at(self.at))?;

        let mut dealt = 0;
        for (entry, weight) in self.entries.iter_mut().zip(&weights) {
            let first = dealt + 1;
            dealt += faces(weight, dice.sides()).unwrap_or_default();
            entry.rolls = first..=dealt;
        }
        self.entries.retain(|entry| !entry.rolls.is_empty());
        (self.dice, self.dice_at) = (Some(dice.into()), Some(self.at));
        self.guess = Some(Guess::Weights(Excerpt::from(heading).0));
        Ok(())
    }
}
