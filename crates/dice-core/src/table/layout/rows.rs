//! From the lines of each block to the entries of tables.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::cell::{Cell, Line, cell};
use super::columns::{self, Block, Role};
use super::heading::Heading;
use super::section::{Key, Section, repeats};
use super::weights::Weight;
use super::{Entry, Excerpt, Fault, Listing, MOST_TABLES, Misread, Spot};
use crate::table::{TableDice, spelling};

const SUMS: [&str; 7] = ["total", "totals", "sum", "average", "mean", "合計", "平均"];

/// The tables of a sheet. A block that goes on from the one before it is joined to that.
pub(super) fn listings(sections: &[Section]) -> Result<Vec<Listing>, Misread> {
    let mut listings: Vec<Listing> = Vec::new();
    let mut named = BTreeMap::new();
    // The last table's headings and rolls.
    let mut last: Option<(Vec<Role>, RangeInclusive<i64>)> = None;
    for section in sections {
        let blocks = columns::blocks(section);
        for block in &blocks {
            let reader = Reader::new(section, block, blocks.len() == 1);
            let roles = Vec::from_iter(block.roles.values().cloned());
            for listing in reader.listings()? {
                let (rolls, at) = (listing.span(), listing.at);
                let goes_on =
                    last.as_ref().zip(listings.last()).is_some_and(|((was, so_far), it)| {
                        let is_alike = *was == roles && rolls.start() != so_far.start();
                        let is_unnamed = listing.named_at.is_none() && listing.guess.is_none();
                        let has_its_dice = listing.dice.is_none() || listing.dice == it.dice;
                        is_unnamed && has_its_dice && (is_alike || rolls.start() > so_far.end())
                    });
                let position = match listing.named_at {
                    Some(_) => *named.entry(listing.name.clone()).or_insert(listings.len()),
                    None => listings.len() - usize::from(goes_on),
                };
                last = Some(match last.filter(|_| goes_on) {
                    Some((was, it)) => (was, *it.start().min(rolls.start())..=*rolls.end()),
                    None => (roles.clone(), rolls),
                });
                match listings.get_mut(position) {
                    Some(earlier) => earlier.take_up(listing)?,
                    None if position == MOST_TABLES => return Err(Fault::TooManyTables.at(at)),
                    None => listings.push(listing),
                }
            }
        }
    }
    Ok(listings)
}

impl Listing {
    fn take_up(&mut self, rest: Self) -> Result<(), Misread> {
        if let Some((dice, at)) = rest.dice.zip(rest.dice_at) {
            self.state(dice, at)?;
        }
        self.entries.extend(rest.entries);
        Ok(())
    }

    fn state(&mut self, dice: TableDice, at: Spot) -> Result<(), Misread> {
        match self.dice.filter(|_| self.dice_at.is_some()) {
            Some(earlier) if earlier != dice => return Err(Fault::OtherDice(earlier).at(at)),
            Some(_) => {}
            None => (self.dice, self.dice_at) = (Some(dice), Some(at)),
        }
        Ok(())
    }
}

struct Reader<'a> {
    section: &'a Section<'a>,
    block: &'a Block,
    /// Whether the result has several columns, so that each needs its heading.
    has_parts: bool,
    /// A table of this block before it has any rows.
    blank: Listing,
}

impl<'a> Reader<'a> {
    fn new(section: &'a Section, block: &'a Block, is_alone: bool) -> Self {
        let heading = cell(section.header, block.key.column());
        let stated = heading.and_then(|it| match Heading::of(it.text()) {
            Heading::Chance => spelling::dice("d100"),
            _ => spelling::dice_within(it.text()),
        });
        let titles = section.titles.iter().rev().flat_map(|line| block.within(line));
        let mut parts = block.roles.values().filter(|it| matches!(it, Role::Text | Role::Part(_)));
        let title = titles.clone().next().map(|it| Excerpt::from(it.text()).0);
        let part = match parts.next() {
            Some(Role::Part(heading)) => Some(heading.clone()),
            _ => None,
        };
        let name = if is_alone { title.or(part) } else { part.or(title) };
        let blank = Listing {
            name: name.unwrap_or_default(),
            dice: stated.or_else(|| titles.map(Cell::text).find_map(spelling::dice_within)),
            dice_at: stated.and(heading).map(|it| it.at),
            doubt: doubt(section, block),
            ..Listing::default()
        };
        Self { section, block, has_parts: parts.next().is_some(), blank }
    }

    /// One table, or one for each run of rows that a `table` column names.
    fn listings(&self) -> Result<Vec<Listing>, Misread> {
        let mut runs: Vec<(Listing, Vec<Weight>)> = Vec::new();
        let lines = self.section.body.iter().filter(|line| !self.is_aside(line));
        for line in lines.map(|line| self.block.within(line)).filter(|line| !line.is_empty()) {
            let at = Spot { row: line[0].row(), column: self.block.key.column() };
            let name = self.in_role(line, &Role::Table);
            let is_new = |it: &Cell| runs.last().is_none_or(|(last, _)| last.name != it.text());
            if let Some(name) = name.filter(|name| is_new(name)) {
                let (name, named_at) = (name.content()?.to_owned(), Some(name.at));
                runs.push((Listing { name, named_at, at, ..self.blank.clone() }, Vec::new()));
            } else if runs.is_empty() {
                runs.push((Listing { at, ..self.blank.clone() }, Vec::new()));
            }
            let Some((listing, weights)) = runs.last_mut() else { continue };
            if let Some(cell) = self.in_role(line, &Role::Dice) {
                let fault = || Fault::NotDice(cell.text().into()).at(cell.at);
                listing.state(spelling::dice(cell.content()?).ok_or_else(fault)?, cell.at)?;
            }
            let mut entry = self.entry(line, at)?;
            let is_blank = entry.text.is_empty() && entry.japanese.is_empty();
            match (cell(line, at.column), self.block.key) {
                (None, _) if is_blank && entry.actions.is_none() => continue,
                (None, Key::Rolls(_)) => {
                    return Err(Fault::expected("この行の出目", "a roll for this row").at(at));
                }
                (None, Key::Weights(_)) => {
                    return Err(Fault::expected("この行の重み", "a weight for this row").at(at));
                }
                (Some(key), Key::Rolls(_)) => entry.rolls = self.rolls(key, line)?,
                (Some(key), Key::Weights(_)) => weights.push(Weight::of(key)?),
            }
            listing.entries.push(entry);
        }
        let heading = cell(self.section.header, self.block.key.column()).map_or("%", Cell::text);
        let weighed = |(mut listing, weights): (Listing, Vec<Weight>)| {
            if !weights.is_empty() {
                listing.weigh(weights, heading)?;
            }
            Ok(listing)
        };
        runs.into_iter().map(weighed).collect()
    }

    /// Whether a line is a comment, a sum of the others, or the header again.
    fn is_aside(&self, line: Line) -> bool {
        let first = &line[0];
        let role = self.block.roles.get(&first.column());
        let is_result = matches!(role, Some(Role::Text | Role::Part(_) | Role::Notes(_)));
        let is_marked =
            first.text().starts_with('#') && !first.has_failed() || is_sum(first.text());
        first.text() == "#"
            || is_marked && !(is_result && self.section.key.is_given_in(line))
            || repeats(line, self.section.header)
    }

    fn in_role<'c>(&self, line: Line<'c>, role: &Role) -> Option<&'c Cell> {
        line.iter().find(|cell| self.block.roles.get(&cell.column()) == Some(role))
    }

    fn rolls(&self, key: &Cell, line: Line) -> Result<RangeInclusive<i64>, Misread> {
        let from = key.rolls()?;
        match self.block.to.and_then(|column| cell(line, column)) {
            // A lone `00` is 100, but as the start of a range it is nought.
            Some(to) if key.text() == "00" && to.text() != "00" => Ok(0..=*to.rolls()?.end()),
            Some(to) => Ok(*from.start()..=*to.rolls()?.end()),
            None => Ok(from),
        }
    }

    fn entry(&self, line: Line, at: Spot) -> Result<Entry, Misread> {
        let mut entry = Entry::new(0..=0, at, String::new());
        let (mut texts, mut parts, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for cell in line.iter().filter(|cell| !self.block.is_key(cell.column())) {
            match self.block.roles.get(&cell.column()) {
                Some(Role::Part(heading)) if self.has_parts => {
                    parts.push(format!("{heading}: {}", cell.content()?));
                }
                Some(Role::Text | Role::Part(_)) => texts.push(cell.content()?.to_owned()),
                Some(Role::Notes(heading)) => notes.push(format!("{heading}: {}", cell.text())),
                Some(Role::Japanese) => cell.content()?.clone_into(&mut entry.japanese),
                Some(Role::Actions) => entry.actions = Some(cell.clone()),
                Some(Role::Table | Role::Dice | Role::Skipped) => {}
                // Programs that save tables number the rows in a first column with no heading.
                None if cell.column() < at.column && cell.is_roll() => {}
                None => parts.push(cell.content()?.to_owned()),
            }
        }
        texts.append(&mut parts);
        (entry.text, entry.notes) = (texts.join(", "), notes.join(", "));
        Ok(entry)
    }
}

/// Dice that cannot be rolled, or weights beside rolls that may only number the rows.
fn doubt(section: &Section, block: &Block) -> Option<Misread> {
    let heading = cell(section.header, block.key.column())?;
    if let Some(dice) = spelling::unfit_dice(heading.text()) {
        return Some(Fault::NotDice(dice.into()).at(heading.at));
    }
    let below = |column| section.body.iter().filter_map(move |line| cell(line, column));
    let mut beside = block.within(section.header).iter().filter(|it| !block.is_key(it.column()));
    let rival = beside.find(|it| Heading::of(it.text()).names_weights())?;
    let first = below(rival.column()).next()?.text();
    let are_weights = below(rival.column()).all(|it| Weight::parse(it.text()).is_some())
        && below(rival.column()).any(|it| it.text() != first);
    let rolls = below(heading.column()).filter_map(|it| it.rolls().ok());
    let only_count = block.to.is_none() && rolls.zip(1..).all(|(rolls, at)| rolls == (at..=at));
    (are_weights && only_count).then(|| Fault::RollsOrWeights(rival.text().into()).at(rival.at))
}

pub(super) fn is_sum(text: &str) -> bool {
    text.len() < 12 && SUMS.contains(&spelling::plain(text).trim_end_matches(':'))
}
