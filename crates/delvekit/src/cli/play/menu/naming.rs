//! Choosing a cell or a unit by its name, in place of its number.

use delvekit::engine::view::View;
use delvekit::engine::{Aim, Cell, Command};
use delvekit::text::say;

use super::{Entry, Leads, Menu};
use crate::cli::play::input::Step;
use crate::cli::play::screen::Mark;
use crate::cli::play::words::{Words, tag};

/// More cells than these are only marked on the map, and not listed.
const MOST_NUMBERED: usize = 24;

impl Menu {
    /// Whether it has too many cells to show their numbers.
    pub(in crate::cli::play) fn goes_by_names(&self) -> bool {
        self.entries.iter().filter(|it| it.cell.is_some()).count() > MOST_NUMBERED
    }

    /// The cells that this step chooses among.
    pub(in crate::cli::play) fn marks(&self) -> Vec<(Cell, Mark)> {
        let by_name = self.goes_by_names();
        let mark = |entry: &Entry, number| match (by_name, entry.is_hazardous) {
            (false, _) => Mark::Number(number),
            (true, false) => Mark::Open,
            (true, true) => Mark::Hazard,
        };
        let numbered = self.entries.iter().zip(1..);
        numbered.filter_map(|(entry, number)| Some((entry.cell?, mark(entry, number)))).collect()
    }

    /// A number for each step. The error is the sentence to show.
    pub(in crate::cli::play) fn numbers(
        &self,
        steps: &[Step],
        words: Words,
        view: &View,
    ) -> Result<Vec<usize>, String> {
        let mut numbers: Vec<usize> = Vec::new();
        for step in steps {
            let number = match step {
                Step::Number(number) => *number,
                Step::Name(name) if numbers.is_empty() => self.named(name, words, view)?,
                Step::Name(name) => match self.follow(&numbers) {
                    Ok(Leads::Menu(menu)) => menu.named(name, words, view)?,
                    // One choice needs no step, but may be named all the same.
                    Ok(Leads::Command(_)) if self.ends_at(&numbers, name, words) => continue,
                    Ok(Leads::Command(_)) => return Err(not_offered(name, words)),
                    _ => break,
                },
            };
            numbers.push(number);
        }
        Ok(numbers)
    }

    fn ends_at(&self, numbers: &[usize], name: &str, words: Words) -> bool {
        match self.follow(numbers) {
            Ok(Leads::Command(
                Command::Use { at: Some(Aim::Unit(unit)), .. }
                | Command::Play { at: Some(Aim::Unit(unit)), .. },
            )) => tag(*unit).eq_ignore_ascii_case(name),
            Ok(Leads::Command(
                Command::Use { at: Some(Aim::Cell(to)), .. }
                | Command::Play { at: Some(Aim::Cell(to)), .. }
                | Command::Move { to, .. }
                | Command::Arrange { to, .. },
            )) => words.cell(*to).eq_ignore_ascii_case(name),
            _ => false,
        }
    }

    /// Among cells, a unit stands for the one that it is on.
    fn named(&self, name: &str, words: Words, view: &View) -> Result<usize, String> {
        let number = |fits: &dyn Fn(&Entry) -> bool| Some(self.entries.iter().position(fits)? + 1);
        let of_cell =
            number(&|it| it.cell.is_some_and(|cell| words.cell(cell).eq_ignore_ascii_case(name)));
        let of_unit =
            view.units.iter().find(|unit| tag(unit.id).eq_ignore_ascii_case(name)).and_then(
                |unit| {
                    let is_under = |cell| unit.standing && unit.cells.contains(&cell);
                    number(&|it| it.unit == Some(unit.id))
                        .or_else(|| number(&|it| it.cell.is_some_and(is_under)))
                },
            );
        match (of_cell, of_unit) {
            (Some(cell), Some(unit)) if cell != unit => {
                Err(say!(words, "cell-or-unit", name = name, cell = cell, unit = unit))
            }
            _ => of_cell.or(of_unit).ok_or_else(|| not_offered(name, words)),
        }
    }
}

fn not_offered(name: &str, words: Words) -> String {
    say!(words, "not-offered", name = name)
}
