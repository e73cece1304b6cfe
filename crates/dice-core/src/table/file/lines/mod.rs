//! Text as it is pasted from a book or typed as a list: a line for each row, with or without rolls.

mod line;
mod list;
mod numbered;

use line::Line;

use crate::table::layout::{Cell, Fault, Guess, Heading, Listing, MOST_TABLES, Misread, Spot};
use crate::table::{TableDice, spelling};

/// In bytes.
const LONGEST_NAME: usize = 100;

/// `name` is that of the file.
pub(super) fn listings(name: &str, text: &str) -> Result<Vec<Listing>, Misread> {
    tables(name, split(text, 1))
}

/// Cells in one column are lines too.
pub(super) fn in_column(name: &str, cells: &[Cell]) -> Result<Vec<Listing>, Misread> {
    let texts = cells.iter().map(|cell| Ok((cell.content()?, cell.at)));
    tables(name, line::read(texts.collect::<Result<Vec<_>, Misread>>()?.into_iter()))
}

fn split(text: &str, first: usize) -> Vec<Line<'_>> {
    line::read(text.lines().zip((first..).map(|row| Spot { row, column: 1 })))
}

fn tables(name: &str, mut lines: Vec<Line>) -> Result<Vec<Listing>, Misread> {
    if let Some(first) = lines.first_mut().filter(|it| it.text.eq_ignore_ascii_case(name)) {
        (first.is_heading, first.row) = (true, None);
    }
    let (plain, tables): (Vec<_>, Vec<_>) =
        few_parts(&lines)?.into_iter().map(listing).partition(is_plain);
    // Beside a table with rolls or dice, plain lines are the text round it.
    if tables.is_empty() { plain } else { tables }
        .into_iter()
        .filter_map(Result::transpose)
        .collect()
}

/// Only the tables that have rolls or dice.
pub(super) fn tables_among_prose(text: &str) -> Result<Vec<Listing>, Misread> {
    let lines = split(text, 1);
    few_parts(&lines)?
        .into_iter()
        .map(listing)
        .filter(|it| !is_plain(it))
        .filter_map(Result::transpose)
        .collect()
}

fn is_plain(part: &Result<Option<Listing>, Misread>) -> bool {
    match part {
        Ok(listing) => listing.as_ref().is_none_or(|it| it.guess == Some(Guess::List)),
        Err(misread) => *misread.fault == list::groups_fault(),
    }
}

/// Whether a line is a roll and its text.
pub(super) fn is_row(text: &str) -> bool {
    line::readings(text).next().is_some_and(|row| !row.text.is_empty())
}

/// The table of a list that starts on the line `first` of a document.
pub(super) fn under_title(title: &str, list: &str, first: usize) -> Result<Vec<Listing>, Misread> {
    let mut lines = split(list, first);
    // Markdown does the counting for a list whose items all start with `1.`.
    let is_uncounted = lines.iter().all(|line| line.text.starts_with("1. "));
    for line in &mut lines {
        line.follows_gap = false;
        if let Some(row) = line.row.take_if(|_| is_uncounted) {
            line.text = row.text;
        }
    }
    let at = Spot { row: first, column: 1 };
    let title = Line { at, text: title, is_heading: true, follows_gap: false, row: None };
    lines.insert(0, title);
    Ok(Vec::from_iter(listing(&lines)?))
}

fn listing(lines: &[Line]) -> Result<Option<Listing>, Misread> {
    match numbered::start(lines) {
        Some(start) => numbered::listing(&lines[..start], &lines[start..]).map(Some),
        None => list::listing(lines),
    }
}

fn few_parts<'l, 'a>(lines: &'l [Line<'a>]) -> Result<Vec<&'l [Line<'a>]>, Misread> {
    let parts = Vec::from_iter(parts(lines).take(MOST_TABLES + 1));
    match parts.get(MOST_TABLES) {
        Some(one_more) => Err(Fault::TooManyTables.at(one_more[0].at)),
        None => Ok(parts),
    }
}

/// The lines of each table. A new one starts at a heading, or where the rolls start again.
fn parts<'l, 'a>(mut lines: &'l [Line<'a>]) -> impl Iterator<Item = &'l [Line<'a>]> {
    std::iter::from_fn(move || {
        let (mut body, mut reached) = (0, None);
        let starts_anew = |(at, line): (usize, &Line)| {
            let next = lines[at..].iter().take(3).find_map(|it| it.row.as_ref());
            let restarts = next.is_some_and(|row| Some(*row.rolls.start()) < reached);
            let has_dice = Head::opens_with_dice(line);
            let is_title = line.is_heading
                || line.row.is_none() && (line.follows_gap || has_dice) && restarts
                || line.follows_gap && has_dice && line.text.starts_with(['d', 'D']);
            if is_title && body >= 2 {
                return true;
            }
            body += usize::from(!is_title);
            reached = reached.max(line.row.as_ref().map(|row| *row.rolls.end()));
            false
        };
        let end = lines.iter().enumerate().position(starts_anew).unwrap_or(lines.len());
        lines.split_off(..end).filter(|part| !part.is_empty())
    })
}

/// What the lines above the rows say.
struct Head {
    name: String,
    dice: Option<(TableDice, Spot)>,
    doubt: Option<Misread>,
}

impl Head {
    fn of(lines: &[Line]) -> Self {
        let dice = |line: &Line| Some((spelling::dice_within(line.text)?, line.at));
        let opening = lines.iter().rev().filter(|it| Self::opens_with_dice(it));
        let headings = lines.iter().filter(|it| it.is_heading);
        let mut by_weight = opening.chain(headings).chain(lines.iter().rev());
        let name = by_weight.clone().find_map(|line| caption(line.text)).unwrap_or_default();
        let unfit =
            |it: &Line| Some(Fault::NotDice(spelling::unfit_dice(it.text)?.into()).at(it.at));
        Self { name, dice: by_weight.find_map(dice), doubt: lines.iter().find_map(unfit) }
    }

    fn opens_with_dice(line: &Line) -> bool {
        spelling::mentions(line.text.split(' ').next().unwrap_or_default()).next().is_some()
    }

    fn listing(self, first_row: &Line) -> Listing {
        let (dice, dice_at) = self.dice.unzip();
        let at = first_row.at;
        Listing { name: self.name, at, dice, dice_at, doubt: self.doubt, ..Listing::default() }
    }
}

/// A title without its dice, as a name: `Weather` of `d6 Weather` or of `Weather (2d6)`.
pub(super) fn caption(title: &str) -> Option<String> {
    let name = match spelling::mentions(title).next() {
        Some((dice, _)) => {
            let before = title[..dice.start].trim_end_matches([' ', '(', '（', '[']);
            let after = title[dice.end..].trim_start_matches([' ', ')', '）', ']']);
            // `d6 Tree d6 Tree` heads two halves.
            let after =
                &after[..spelling::mentions(after).next().map_or(after.len(), |it| it.0.start)];
            format!("{before} {after}")
        }
        None => title.to_owned(),
    };
    let name = shortened(name.trim_matches([' ', '\t', ':', '：', '-', '|', ',', '*']));
    let is_heading = |word| Heading::of(word) != Heading::Other;
    (!name.split_whitespace().all(is_heading)).then_some(name)
}

pub(super) fn shortened(name: &str) -> String {
    name[..name.floor_char_boundary(LONGEST_NAME)].trim().to_owned()
}

fn fault(line: &Line, ja: &'static str, en: &'static str) -> Misread {
    Fault::expected(ja, en).at(line.at)
}
