//! Parting a sheet at its headers. Each part has titles, perhaps a header, and rows.

use super::cell::{Cell, Line, cell};
use super::heading::Heading;
use super::weights::{self, Weight};
use super::{Fault, Misread};

/// The column that says how likely each row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Rolls(usize),
    Weights(usize),
}

pub(super) struct Section<'a> {
    pub(super) titles: &'a [Line<'a>],
    /// Empty if there is none.
    pub(super) header: Line<'a>,
    pub(super) body: &'a [Line<'a>],
    pub(super) key: Key,
}

impl Key {
    pub(super) fn column(self) -> usize {
        let (Self::Rolls(column) | Self::Weights(column)) = self;
        column
    }

    pub(super) fn is_given_in(self, line: Line) -> bool {
        cell(line, self.column()).is_some_and(|cell| match self {
            Self::Rolls(_) => cell.is_roll(),
            Self::Weights(_) => Weight::parse(cell.text()).is_some(),
        })
    }
}

pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> Result<Vec<Section<'a>>, Misread> {
    let (mut sections, mut titles_from) = (Vec::new(), 0);
    let mut next = first_body(lines).map(|(start, key, _)| (start, key));
    while let Some((start, key)) = next {
        let (header, titles) = match lines[titles_from..start].split_last() {
            Some((&header, titles)) if header.len() > 1 => (header, titles),
            _ => (&[][..], &lines[titles_from..start]),
        };
        let later = (start..lines.len()).filter(|&at| {
            let is_weights_again = matches!(key, Key::Weights(_)) && repeats(lines[at], header);
            !key.is_given_in(lines[at]) && !is_weights_again
        });
        next = later.filter_map(|at| Some((at + 1, key_named_by(&lines[at..])?))).next();
        let end = next.map_or(lines.len(), |(start, ..)| start - 1);
        titles_from = end - remarks(&lines[start..end], key);
        let body = &lines[start..titles_from];
        refuse_second_weights(header, key)?;
        sections.push(Section { titles, header, body, key });
    }
    Ok(sections)
}

pub(super) fn repeats(line: Line, header: Line) -> bool {
    line.iter().map(Cell::text).eq(header.iter().map(Cell::text))
}

/// Where the first rows start: under a header that says so, or else where rolls stand in front.
/// The flag tells the first case.
pub(super) fn first_body(lines: &[Line]) -> Option<(usize, Key, bool)> {
    let headed = (0..lines.len()).find_map(|at| Some((at + 1, key_named_by(&lines[at..])?, true)));
    let above = &lines[..headed.map_or(lines.len(), |(start, ..)| start - 1)];
    // A date on its own is a title.
    let starts = |line: &Line| line[0].is_roll() || line.len() > 1 && line[0].may_be_roll();
    let is_row = |line: &Line| line.len() > 1 && line[0].is_roll();
    let start = match headed {
        Some(_) => above.windows(2).position(|pair| pair.iter().all(is_row)),
        None => above.iter().position(starts),
    };
    let percentages = || {
        let (start, column) = weights::percentages(above)?;
        Some((start, Key::Weights(column), false))
    };
    let Some(start) = start else { return headed.or_else(percentages) };
    let column = lines[start][0].column();
    // A mistyped first roll must not pass for the header.
    let names_only_it = |line: &Line| {
        let named = line.iter().filter(|cell| Heading::of(cell.text()).names_rolls());
        line.len() > 1 && named.map(Cell::column).eq([column])
    };
    let mistyped = lines[..start].iter().rposition(names_only_it);
    let mistyped = mistyped.map(|at| (at + 1, Key::Rolls(column), true));
    mistyped.or_else(percentages).or(Some((start, Key::Rolls(column), false)))
}

/// The key of the rows below `lines[0]`, if that is a header which names one.
fn key_named_by(lines: &[Line]) -> Option<Key> {
    let (line, below) = lines.split_first().filter(|(it, _)| it.len() > 1 && !it[0].is_roll())?;
    let headings = Vec::from_iter(line.iter().map(|it| (Heading::of(it.text()), it.column())));
    let find = |wanted: &dyn Fn(Heading, usize) -> bool| {
        headings.iter().find(|&&(heading, at)| wanted(heading, at)).map(|&(_, column)| column)
    };
    let first = |column| cell(below.first()?, column);
    let over_roll = |column| first(column).is_some_and(Cell::may_be_roll);
    let has_numbers = line.iter().any(Cell::is_roll);
    let has_results = find(&|it, _| it.names_results()).is_some();

    // A mistyped first row must not hide the header, or the weights might pass for rolls.
    let is_filled = |column| {
        let is_figure = |it: &Cell| it.may_be_roll() || Weight::parse(it.text()).is_some();
        has_results || below.iter().take(3).filter_map(|line| cell(line, column)).any(is_figure)
    };
    let weighs = |wanted| find(&|it, at| it == wanted && is_filled(at));
    let weights = weighs(Heading::Weight).or_else(|| weighs(Heading::Chance));
    let weights = weights.filter(|_| !has_numbers).map(|column| weights::key(below, column));
    // `Min` and `Max` beside a weight are how many of the thing there are.
    let ends = find(&|it, at| it == Heading::From && is_filled(at)).filter(|&from| {
        let leads = from == line[0].column()
            || !over_roll(line[0].column())
            || Heading::of(line[0].text()) == Heading::To;
        let has_to = find(&|it, _| it == Heading::To).is_some();
        has_to && (super::columns::tile(below, from) || leads && weights.is_none())
    });
    let rolls = find(&|it, at| it == Heading::Roll && (over_roll(at) || has_results))
        .or_else(|| find(&|it, at| it == Heading::Mention && over_roll(at) && !has_numbers))
        .or(ends)
        .or_else(|| find(&|it, at| it.names_rolls() && over_roll(at)))
        .or_else(|| find(&|it, _| it == Heading::Range && has_results && weights.is_none()));
    rolls.map(Key::Rolls).or(weights)
}

/// How many of the last lines are remarks on the table, or titles of the next.
fn remarks(body: &[Line], key: Key) -> usize {
    let is_remark = |line: &&Line| {
        matches!(line, [only] if only.column() <= key.column()
            && !only.text().starts_with(char::is_numeric)
            && !only.is_roll())
    };
    let count = body.iter().skip(1).rev().take_while(is_remark).count();
    let Key::Weights(weights) = key else { return count };
    // No gap in the rolls would show a row that lacks its weight, so it must not pass for one.
    let lacks_weight =
        |pair: &&[Line]| pair[1][0].column() < weights && pair[1][0].row() == pair[0][0].row() + 1;
    count - body[body.len().saturating_sub(count + 1)..].windows(2).take_while(lacks_weight).count()
}

fn refuse_second_weights(header: Line, key: Key) -> Result<(), Misread> {
    let Some(first) = cell(header, key.column()).filter(|_| matches!(key, Key::Weights(_))) else {
        return Ok(());
    };
    let kind = Some(Heading::of(first.text())).filter(|kind| kind.names_weights());
    let second = header.iter().find(|it| it.at != first.at && Some(Heading::of(it.text())) == kind);
    second.map_or(Ok(()), |second| Err(Fault::SecondWeight(first.text().into()).at(second.at)))
}
