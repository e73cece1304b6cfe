//! Lines with no rolls. Each is as likely as the next, unless it gives a percentage.

use super::line::Line;
use super::{Head, fault};
use crate::Dice;
use crate::table::layout::{Entry, Fault, Guess, Heading, Listing, Misread, Weight};
use crate::table::spelling;

pub(super) fn listing(lines: &[Line]) -> Result<Option<Listing>, Misread> {
    let (head, body) = lines.split_at(titles(lines));
    let [first, _, ..] = body else { return Ok(None) };
    let mut listing = Head::of(head).listing(first);
    if let Some(rows) = body.iter().map(percentage).collect::<Option<Vec<_>>>() {
        let weights;
        (weights, listing.entries) = rows.into_iter().unzip();
        return listing.weigh(weights, "%").map(|()| Some(listing));
    }
    // One line may be a header.
    if body[1..].iter().all(ends_in_figure) && (body.len() > 2 || ends_in_figure(first)) {
        return Err(fault(
            &body[1],
            "行末ではなく行頭の出目か、見出しが `重み` の列",
            "rolls at the start of the lines, or the numbers in a column headed `Weight`",
        ));
    }
    let dice = match listing.dice {
        Some(dice) => dice,
        None => {
            let gap = body[1..].iter().find(|line| line.follows_gap);
            if let Some(line) = gap.filter(|_| !body[1..].iter().all(|line| line.follows_gap)) {
                return Err(groups_fault().at(line.at));
            }
            listing.guess = Some(Guess::List);
            let die = Dice::new(1, body.len().try_into().unwrap_or(u32::MAX));
            die.map_err(|_| fault(first, "10000行以下のリスト", "a list of at most 10,000 lines"))?
                .into()
        }
    };
    listing.dice = Some(dice);
    // Lines beyond the dice get rolls that never come up, and so are refused with the rest.
    let rolls = dice.values().chain(dice.span().end() + 1..);
    let entry = |(roll, line): (i64, &Line)| Entry::new(roll..=roll, line.at, line.text.to_owned());
    listing.entries = rolls.zip(body).map(entry).collect();
    Ok(Some(listing))
}

pub(super) fn groups_fault() -> Fault {
    Fault::expected(
        "空行のない1つのリストか、各リストの上の `# 題名`",
        "one list with no empty line in it, or `# Title` above each list",
    )
}

/// How many of the first lines are titles. A plain line is one only if something marks it so.
fn titles(lines: &[Line]) -> usize {
    let entries_below = |at: usize| lines[at + 1..].iter().skip_while(|it| it.is_heading).count();
    let has_dice = |&at: &usize| states_dice(&lines[at], &lines[at + 1..], entries_below(at));
    let is_title = |first: &Line| {
        let stands_apart =
            matches!(lines, [_, next, then, ..] if next.follows_gap && !then.follows_gap);
        let count = first.row.as_ref().map(|row| *row.rolls.start());
        stands_apart
            || first.text.ends_with([':', '：'])
            || Heading::of(first.text) == Heading::Text
            // `100 Trinkets` counts the lines below it.
            || lines.len() > 10 && count == Some(entries_below(0) as i64)
    };
    let marked = (0..lines.len().min(3)).find(has_dice).map(|at| at + 1);
    let marked = marked.unwrap_or(lines.first().is_some_and(is_title).into());
    marked + lines[marked..].iter().take_while(|line| line.is_heading).count()
}

/// `d6 Weather` and `Weather (2d6)` are titles, while `2d6 goblins` is an entry.
fn states_dice(line: &Line, rest: &[Line], entries: usize) -> bool {
    let Some((bytes, dice)) = spelling::mentions(line.text).next() else { return false };
    let (before, after) = (&line.text[..bytes.start], line.text[bytes.end..].trim_start());
    let opens = before.is_empty() && !after.starts_with(char::is_lowercase);
    let closes = before.ends_with(['(', '（']) && [")", "）"].contains(&after);
    let is_alone = || !rest.iter().any(|it| spelling::mentions(it.text).next().is_some());
    let fits = dice.values().take(entries + 1).count() == entries;
    (opens || closes) && (fits || is_alone()) || before.is_empty() && fits && is_alone()
}

/// `50% Rain`, `Rain: 50%` or `Rain (50%)`.
fn percentage(line: &Line) -> Option<(Weight, Entry)> {
    let ends =
        [line.text.split_once(' '), line.text.rsplit_once([' ', '(', ',']).map(|(a, b)| (b, a))];
    ends.into_iter().flatten().find_map(|(figure, text)| {
        let figure =
            Some(figure.trim_matches(['(', ')', ':'])).filter(|it| it.ends_with(['%', '％']))?;
        let text = text.trim_matches([' ', ':', ',', '-', '–']).to_owned();
        Some((Weight::parse(figure)?, Entry::new(0..=0, line.at, text)))
    })
}

/// Whether a line ends in what may be its weight or its rolls. `Room 2` does not.
fn ends_in_figure(line: &Line) -> bool {
    let is_roll = |text: &str| spelling::roll(text).is_ok();
    let is_range = |text: &str| spelling::roll(text).is_ok_and(|it| it.start() != it.end());
    let parted = line.text.rsplit_once([',', ';', ':', '|', '\t']).or(line.text.rsplit_once("  "));
    parted.is_some_and(|(_, last)| is_roll(last) && !last.starts_with("00"))
        || line.text.rsplit_once(' ').is_some_and(|(_, last)| is_range(last))
}
