//! Questions about a unit or the party. An error is the sentence to show.

use delvekit::engine::view::{Figure, UnitView, View};
use delvekit::engine::{Game, Whom};
use delvekit::text::{Noun, say};

use super::input::narrow;
use super::screen::{party_sheet, unit_sheet};
use super::words::{Words, tag};
use crate::cli::layout::{BOLD, PLAIN, paragraph};

pub(super) fn sheet(words: Words, view: &View, typed: &str) -> Result<Vec<String>, String> {
    match find_holder(words, view, typed).ok_or_else(|| say!(words, "usage-sheet"))? {
        Holder::Unit(unit) => Ok(unit_sheet(words, unit)),
        Holder::Party => Ok(party_sheet(words, view)),
    }
}

/// `question` is a unit and then a stat. Either may have spaces, so every split is tried.
pub(super) fn why(words: Words, game: &Game, question: &str) -> Result<Vec<String>, String> {
    let view = game.seen().view();
    let mut splits = question.rmatch_indices(' ').map(|(at, _)| question.split_at(at));
    let (holder, stat) = splits
        .find_map(|(whom, stat)| Some((find_holder(words, &view, whom)?, stat.trim())))
        .ok_or_else(|| say!(words, "usage-why"))?;
    let (whom, typed, stats, noun) = match holder {
        Holder::Unit(unit) => (Whom::Unit(unit.id), tag(unit.id), &unit.sheet.stats, Noun::Stat),
        Holder::Party => (Whom::Party, "party".into(), &view.party.stats, Noun::PartyStat),
    };
    let names = |figure: &Figure| vec![figure.id.to_string(), words.name(noun, &figure.id)];
    let found = find(stats, stat, names);
    let found = found.ok_or_else(|| say!(words, "no-such-stat", stat = stat, whom = typed))?;
    let explanation = game.seen().explain(whom, &found.id).map_err(|it| words.refusal(&it))?;
    let lines = words.explain_stat(&explanation).into_iter().enumerate();
    let lines = lines.flat_map(|(index, line)| match index {
        0 => paragraph("", BOLD, &line),
        _ => paragraph("    ", PLAIN, &line),
    });
    Ok(lines.collect())
}

enum Holder<'a> {
    Unit(&'a UnitView),
    Party,
}

fn find_holder<'a>(words: Words, view: &'a View, typed: &str) -> Option<Holder<'a>> {
    if typed == "party" || typed == fold(&say!(words, "party")) {
        return Some(Holder::Party);
    }
    find_unit(words, view, typed).map(Holder::Unit)
}

pub(super) fn find_unit<'a>(words: Words, view: &'a View, typed: &str) -> Option<&'a UnitView> {
    let names = |unit: &UnitView| vec![tag(unit.id), unit.id.to_string(), words.unit(unit.id)];
    find(&view.units, typed, names)
}

/// The item with that very name, or else the only one with a name that begins so.
fn find<'a, T>(items: &'a [T], typed: &str, names: impl Fn(&T) -> Vec<String>) -> Option<&'a T> {
    let typed = fold(typed);
    let with = |fits: &dyn Fn(&str) -> bool| -> Vec<_> {
        items.iter().filter(|item| names(item).iter().any(|name| fits(&fold(name)))).collect()
    };
    match (&with(&|name| name == typed)[..], &with(&|name| name.starts_with(&typed))[..]) {
        _ if typed.is_empty() => None,
        ([found, ..], _) | (_, [found]) => Some(found),
        _ => None,
    }
}

pub(super) fn fold(name: &str) -> String {
    name.trim().chars().map(narrow).collect::<String>().to_lowercase().replace('_', " ")
}
