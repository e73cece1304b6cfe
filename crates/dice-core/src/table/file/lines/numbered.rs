//! Lines that start with their rolls, and may be wrapped or stand in several halves.

use super::line::{Line, Row, readings};
use super::{Head, fault};
use crate::table::layout::{Entry, Fault, Heading, Listing, Misread, Weight, follows};

/// Where the rows start, unless the lines are a list in which some happen to start with a count.
pub(super) fn start(lines: &[Line]) -> Option<usize> {
    let mut numbered = lines.iter().enumerate().filter_map(|(at, it)| Some((at, it.row.as_ref()?)));
    let numbered = match Vec::from_iter(numbered.clone().take(3))[..] {
        // `100 Trinkets` is a title.
        [(_, title), (_, first), _]
            if !title.is_marked && is_low(first) && *title.rolls.start() > 2 =>
        {
            numbered.next();
            Vec::from_iter(numbered)
        }
        _ => Vec::from_iter(numbered),
    };
    let (&(start, first), &(last, _)) = numbered.first().zip(numbered.last())?;
    let dice = Head::of(&lines[..start]).dice.map(|(dice, _)| dice);
    let is_marked = numbered.iter().all(|(_, row)| row.is_marked);
    let is_unbroken =
        last + 1 - start == numbered.len() && lines.get(last + 1).is_none_or(|it| it.follows_gap);
    let starts_low =
        is_low(first) || dice.is_some_and(|it| first.rolls.start() <= it.span().start());
    let steps = numbered.windows(2).filter(|pair| goes_on(pair[0].1, pair[1].1)).count();
    let is_numbered = match numbered.len() {
        1 => is_marked && is_unbroken && starts_low && (dice.is_some() || start < 2),
        count => {
            is_unbroken && (count >= start || is_marked)
                || starts_low
                    && (is_marked && steps > 0 || start <= 2 && 2 * count > lines.len() - start)
                || steps >= 2 && 2 * steps >= count
        }
    };
    is_numbered.then_some(start)
}

fn is_low(row: &Row) -> bool {
    *row.rolls.start() <= 1
}

fn goes_on(row: &Row, next: &Row) -> bool {
    follows(*row.rolls.end(), *next.rolls.start())
}

pub(super) fn listing(head: &[Line], body: &[Line]) -> Result<Listing, Misread> {
    let mut listing = Head::of(head).listing(&body[0]);
    let last = body.iter().rposition(|line| line.row.is_some()).unwrap_or_default();
    // What follows a gap below the last row is a remark.
    let has_text = body[last].row.as_ref().is_some_and(|row| !row.text.is_empty());
    let remark = (last + 2 - usize::from(has_text)..body.len()).find(|&at| body[at].follows_gap);
    let body = &body[..remark.unwrap_or(body.len())];
    let is_sure = listing.dice.is_some() || body[0].row.as_ref().is_some_and(|row| row.is_marked);
    let mut previous: Option<&Row> = None;
    for (at, line) in body.iter().enumerate() {
        // A wrapped line may start with a number, which then breaks the run of the rolls.
        let is_wrapped = |row: &&Row| {
            let next = || body[at + 1..].iter().find_map(|it| it.row.as_ref());
            let breaks_run =
                |it: &Row| !goes_on(it, row) && next().is_some_and(|next| goes_on(it, next));
            !row.is_marked && previous.is_some_and(breaks_run)
        };
        match (line.row.as_ref().filter(|row| !is_wrapped(row)), listing.entries.last_mut()) {
            (Some(row), _) => {
                listing.entries.push(Entry::new(row.rolls.clone(), line.at, row.text.to_owned()));
                previous = Some(row);
            }
            (None, Some(entry)) if entry.text.is_empty() => line.text.clone_into(&mut entry.text),
            (None, Some(entry)) if is_sure || !line.text.starts_with(char::is_uppercase) => {
                entry.text.extend([" ", line.text]);
            }
            (None, _) => return Err(fault(line, "この行の出目", "a roll for this row")),
        }
    }
    let first_word = head.last().and_then(|line| line.text.split_whitespace().next());
    match first_word.filter(|word| Heading::of(word).names_weights()) {
        Some(heading) if listing.entries.iter().all(|it| it.rolls.start() == it.rolls.end()) => {
            weigh(&mut listing, body, heading)?;
        }
        _ => unfold(&mut listing),
    }
    Ok(listing)
}

/// Under the heading `Weight`, every line is a row and its number is no roll.
fn weigh(listing: &mut Listing, body: &[Line], heading: &str) -> Result<(), Misread> {
    let weighed = |line: &Line| {
        let row = line
            .row
            .as_ref()
            .and_then(|it| Some((Weight::parse(&it.rolls.end().to_string())?, it.text)));
        let (weight, text) = row.ok_or_else(|| Fault::NotAWeight(line.text.into()).at(line.at))?;
        Ok((weight, Entry::new(0..=0, line.at, text.to_owned())))
    };
    let weights;
    (weights, listing.entries) = body.iter().map(weighed).collect::<Result<_, Misread>>()?;
    listing.weigh(weights, heading)
}

/// Parts `1 Ash 4 Elm`, where the rolls go on in the middle of the lines.
fn unfold(listing: &mut Listing) {
    let top = listing.dice.map_or(i64::MAX, |dice| *dice.span().end());
    let mut half = 0..listing.entries.len();
    // No page is wider than this.
    for _ in 0..8 {
        let Some(mut reached) = listing.entries.last().map(|it| *it.rolls.end()) else { return };
        let mut cuts = Vec::new();
        for entry in listing.entries[half.clone()].iter() {
            let words = entry.text.match_indices([' ', '\t']).map(|(at, _)| at + 1);
            let cut = words.filter(|_| reached < top).find_map(|at| {
                let row = readings(&entry.text[at..]).next()?;
                let is_next = follows(reached, *row.rolls.start()) && !row.text.is_empty();
                is_next.then(|| (at, Entry::new(row.rolls, entry.at, row.text.to_owned())))
            });
            let Some(cut) = cut else { break };
            reached = *cut.1.rolls.end();
            cuts.push(cut);
        }
        // The last half may be a row or two shorter.
        if cuts.len() < 2 || cuts.len() + 2 < half.len() {
            return;
        }
        let next = listing.entries.len();
        for (place, (at, entry)) in half.zip(cuts) {
            let text = &mut listing.entries[place].text;
            text.truncate(text[..at].trim_end_matches([' ', '\t', '|']).len());
            listing.entries.push(entry);
        }
        half = next..listing.entries.len();
    }
}
