//! What each column of a section is for, and the blocks that stand side by side in it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use super::Excerpt;
use super::cell::{Cell, Line, cell};
use super::heading::Heading;
use super::section::{Key, Section};
use super::settle::follows;
use crate::table::{TableDice, spelling};

const MOST_BLOCKS: usize = 100;

/// A column of rolls or weights and those that go with it: a table, or one half of one.
pub(super) struct Block {
    pub(super) key: Key,
    /// Where each row's highest roll is, if it has a column of its own.
    pub(super) to: Option<usize>,
    pub(super) columns: Range<usize>,
    /// Of the headed columns, but for those of the key.
    pub(super) roles: BTreeMap<usize, Role>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The result itself, which needs no heading before it.
    Text,
    /// A part of the result, with its heading.
    Part(String),
    Notes(String),
    Japanese,
    Actions,
    Table,
    Dice,
    Skipped,
}

pub(super) fn blocks(section: &Section) -> Vec<Block> {
    let keys = match section.key {
        Key::Rolls(first) => roll_columns(section, first),
        Key::Weights(column) => vec![(column, None)],
    };
    // The text stands before its rolls in `Result, Roll, Result, Roll`.
    let last = keys.last().map(|&(column, to)| to.unwrap_or(column));
    let keys_trail = section.header.last().map(Cell::column) == last && leads_with_text(section);
    let borders = keys.windows(2).map(|pair| match pair[0] {
        (column, to) if keys_trail => to.unwrap_or(column) + 1,
        _ => pair[1].0,
    });
    let borders = Vec::from_iter([0].into_iter().chain(borders).chain([usize::MAX]));
    let block = |(&(column, to), ends): (&(usize, Option<usize>), &[usize])| {
        let key = if column == section.key.column() { section.key } else { Key::Rolls(column) };
        let mut block = Block { key, to, columns: ends[0]..ends[1], roles: BTreeMap::new() };
        block.roles = roles(section, &block);
        block
    };
    keys.iter().zip(borders.windows(2)).map(block).collect()
}

fn leads_with_text(section: &Section) -> bool {
    section.header.first().is_some_and(|it| it.column() < section.key.column())
}

/// Each column of rolls, with that of their upper ends.
fn roll_columns(section: &Section, first: usize) -> Vec<(usize, Option<usize>)> {
    let Section { header, body, .. } = *section;
    let heading = |column| cell(header, column).map(Cell::text);
    let with_ends = |column: usize| {
        let is_from = heading(column).map(Heading::of) == Some(Heading::From);
        let tos = header.iter().filter(|it| is_from && Heading::of(it.text()) == Heading::To);
        let to = tos.map(Cell::column).min_by_key(|&to| (to < column, to.abs_diff(column)));
        (column, to.or_else(|| tile(body, column).then_some(column + 1)))
    };
    let mut keys = vec![with_ends(first)];
    let top = body.first().copied().unwrap_or_default();
    let stated = heading(first).and_then(spelling::dice_within);
    let mut reached = highest(body, keys[0]);
    for candidate in top.iter().filter(|it| it.may_be_roll()) {
        let (column, (before, to)) = (candidate.column(), keys[keys.len() - 1]);
        if column <= before.max(to.unwrap_or(0)) || keys.len() == MOST_BLOCKS {
            continue;
        }
        let is_last = header.iter().chain(top).rfind(|it| it.column() > column).is_none();
        let is_headed = heading(column)
            .is_some_and(|text| Some(text) == heading(first) || Heading::of(text) == Heading::Roll);
        let goes_on = || column > before + 1 && goes_on(body, column, reached, stated);
        if is_headed && (!is_last || leads_with_text(section)) || !is_last && goes_on() {
            keys.push(with_ends(column));
            reached = highest(body, keys[keys.len() - 1]);
        }
    }
    keys
}

/// The rolls at the top of a column, for as long as it has any.
fn run<'a>(body: &'a [Line], column: usize) -> impl Iterator<Item = RangeInclusive<i64>> + 'a {
    body.iter().map_while(move |line| cell(line, column)?.rolls().ok())
}

fn highest(body: &[Line], (column, to): (usize, Option<usize>)) -> i64 {
    run(body, to.unwrap_or(column)).map(|rolls| *rolls.end()).max().unwrap_or(i64::MAX)
}

/// Whether a column takes up the rolls where those before it stopped.
fn goes_on(body: &[Line], column: usize, reached: i64, stated: Option<TableDice>) -> bool {
    let step = |end, rolls: RangeInclusive<i64>| follows(end, *rolls.start()).then(|| *rolls.end());
    stated.is_none_or(|dice| reached < *dice.span().end())
        && run(body, column).nth(1).is_some()
        && run(body, column).try_fold(reached, step).is_some()
}

/// Whether a column and the next are the two ends of ranges that follow one another.
pub(super) fn tile(body: &[Line], from: usize) -> bool {
    let ends = run(body, from).zip(run(body, from + 1));
    let ends = ends.map(|(from, to)| (*from.start(), *from.end(), *to.end()));
    let (mut before, mut count, mut has_range) = (None, 0, false);
    for (from, from_end, to) in ends {
        if from != from_end || to < from || before.is_some_and(|end| !follows(end, from)) {
            return false;
        }
        (before, count, has_range) = (Some(to), count + 1, has_range || to > from);
    }
    count > 1 && has_range
}

fn roles(section: &Section, block: &Block) -> BTreeMap<usize, Role> {
    let header = block.within(section.header);
    let beside = header.iter().filter(|it| !block.is_key(it.column()));
    let headings = Vec::from_iter(beside.map(|cell| (cell, Heading::of(cell.text()))));
    let has = |wanted| headings.iter().any(|&(_, heading)| heading == wanted);
    let has_results = headings.iter().any(|(_, heading)| heading.names_results());
    let first = |wanted| Some(headings.iter().find(|&&(_, it)| it == wanted)?.0.column());
    let below = |column| section.body.iter().filter_map(move |line| cell(line, column));
    let stated = cell(header, block.key.column()).and_then(|it| spelling::dice_within(it.text()));
    // Other dice than those of the rolls are a result, such as a monster's hit dice.
    let table_dice = first(Heading::Dice).filter(|&column| {
        stated.is_none() || below(column).all(|it| spelling::dice(it.text()) == stated)
    });
    // The ids of rows all differ, and those of tables do not.
    let table_ids = first(Heading::Table).or(first(Heading::Id).filter(|&column| {
        let ids = BTreeSet::from_iter(below(column).map(Cell::text));
        matches!(block.key, Key::Rolls(_))
            && (table_dice.is_some() || ids.len() < section.body.len())
    }));
    let has_parts = has(Heading::Other);
    let role = |cell: &Cell, heading| match heading {
        Heading::Text => Role::Text,
        Heading::Japanese => Role::Japanese,
        Heading::Actions if !has_parts => Role::Actions,
        _ if has_results && Some(cell.column()) == table_ids => Role::Table,
        _ if has_results && Some(cell.column()) == table_dice => Role::Dice,
        Heading::Id | Heading::Number if cell.at == header[0].at && headings.len() > 1 => {
            Role::Skipped
        }
        Heading::Chance if matches!(block.key, Key::Weights(_)) => Role::Skipped,
        Heading::Comments if has_results || has_parts => Role::Skipped,
        Heading::Notes if has_results || has_parts => Role::Notes(Excerpt::from(cell.text()).0),
        _ => Role::Part(Excerpt::from(cell.text().trim_end_matches(':')).0),
    };
    headings.iter().map(|&(cell, heading)| (cell.column(), role(cell, heading))).collect()
}

impl Block {
    pub(super) fn within<'a>(&self, line: Line<'a>) -> Line<'a> {
        let before = |column| line.partition_point(|cell| cell.column() < column);
        &line[before(self.columns.start)..before(self.columns.end)]
    }

    pub(super) fn is_key(&self, column: usize) -> bool {
        column == self.key.column() || Some(column) == self.to
    }
}
