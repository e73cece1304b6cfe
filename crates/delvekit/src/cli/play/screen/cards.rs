//! The card at hand, those on offer, and the discards.

use std::cmp::Reverse;

use delvekit::engine::Key;
use delvekit::engine::view::{AdventureView, Candidate, CardFace, CardView};
use delvekit::text::{Noun, say};

use super::about;
use super::roster::modifier_text;
use crate::cli::layout::*;
use crate::cli::play::words::Words;

/// A row holds this many cards at most, and is divided among no fewer than `FEWEST_SLOTS`.
const MOST_SLOTS: usize = 4;
const FEWEST_SLOTS: usize = 3;

/// What happens on a card, in a few words.
pub(in crate::cli::play) fn card_title(words: Words, face: &CardFace) -> String {
    match &face.happening {
        _ if face.exit => say!(words, "exit"),
        Some(happening) => what_happens(words, happening, face.encounter.as_ref()),
        None => say!(words, "hidden"),
    }
}

pub(super) fn what_happens(words: Words, happening: &Key, encounter: Option<&Key>) -> String {
    let happening = words.name(Noun::Happening, happening);
    match encounter.map(|encounter| words.name(Noun::Encounter, encounter)) {
        Some(encounter) => say!(words, "battle-card", happening = happening, encounter = encounter),
        None => happening,
    }
}

/// The card that the party stands on, while there is something to do about it.
pub(super) fn here(words: Words, adventure: &AdventureView) -> Vec<String> {
    if adventure.pending {
        described(words, &say!(words, "here"), &adventure.card)
    } else {
        Vec::new()
    }
}

/// The cards on offer, side by side.
pub(super) fn offered(words: Words, adventure: &AdventureView) -> Vec<String> {
    let slots = adventure.offered.len().clamp(FEWEST_SLOTS, MOST_SLOTS);
    let room = SCREEN_WIDTH / slots - 4;
    let cards: Vec<_> =
        adventure.offered.iter().map(|card| contents(words, card, room)).zip(1..).collect();
    let mut lines = Vec::new();
    for row in cards.chunks(slots) {
        let height = row.iter().map(|(contents, _)| contents.len()).max().unwrap_or(0);
        let boxes: Vec<_> =
            row.iter().map(|(it, number)| boxed(it, *number, room, height)).collect();
        lines.extend(
            (0..height + 2).map(|line| boxes.iter().map(|it| &*it[line]).collect::<String>()),
        );
    }
    lines
}

fn boxed(contents: &[String], number: usize, room: usize, height: usize) -> Vec<String> {
    let (number, edge) = (paint(NOTICE, number), paint(DIM, "│"));
    let rule = "─".repeat(room - 1 - width(&number));
    let mut lines = vec![format!("{} {number} {}", paint(DIM, "┌─"), paint(DIM, rule + "┐"))];
    lines.extend((0..height).map(|line| {
        format!("{edge} {} {edge}", pad(contents.get(line).map_or("", String::as_str), room))
    }));
    lines.push(paint(DIM, format!("└{}┘", "─".repeat(room + 2))));
    lines
}

fn contents(words: Words, card: &CardView, room: usize) -> Vec<String> {
    let face = &card.face;
    let title_style = if face.encounter.is_some() { BAD.bold() } else { BOLD };
    let mut parts = vec![(title_style, card_title(words, face))];
    if let (true, Some(happening), Some(guard)) = (face.exit, &face.happening, &face.encounter) {
        parts.push((BAD, what_happens(words, happening, Some(guard))));
    }
    parts.extend(face.terrain.iter().map(|it| (PLAIN, words.name(Noun::Terrain, it))));
    let progress = face.progress.map_or_else(|| "?".to_owned(), |it| format!("+{it}"));
    parts.extend((!face.exit).then(|| (PLAIN, say!(words, "card-progress", progress = progress))));
    let stats =
        face.stats.iter().map(|it| format!("{} {}", words.name(Noun::CardStat, &it.id), it.value));
    parts.extend(stats.map(|stat| (PLAIN, stat)));
    parts.extend(face.spent.then(|| (NOTICE, say!(words, "spent"))));
    let about = face.happening.as_ref().filter(|_| !face.exit);
    parts.extend(about.and_then(|it| words.about(Noun::Happening, it)).map(|text| (DIM, text)));
    parts.extend(face.encounter.iter().flat_map(|it| enemies(words, it)).map(|line| (DIM, line)));
    let modifiers = card.modifiers.iter().map(|it| words.name(Noun::Modifier, &it.modifier));
    parts.extend(counted(modifiers).map(|line| (NOTICE, line)));
    parts.extend((!card.candidates.is_empty()).then(|| (DIM, say!(words, "could-be"))));
    let by_happening = |it: &Candidate| words.name(Noun::Happening, &it.happening);
    parts.extend(odds(card, by_happening).into_iter().map(|line| (DIM, line)));
    let lines = parts.into_iter().flat_map(|(style, text)| {
        wrap(&text, room).into_iter().map(move |line| paint(style, clip(&line, room)))
    });
    lines.collect()
}

/// Who waits in an encounter.
fn enemies(words: Words, encounter: &Key) -> impl Iterator<Item = String> {
    let rules = words.rules;
    let right =
        rules.encounters.find(encounter).into_iter().flat_map(|id| &rules.encounters[id].right);
    counted(right.map(move |it| words.name(Noun::Creature, &rules.creatures.key(it.creature))))
}

/// Each name once, with how often it came if that was more than once.
fn counted(names: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    let counts = tally(names.map(|name| (name, 1))).into_iter();
    counts.map(|(name, count)| if count == 1 { name } else { format!("{name}×{count}") })
}

/// What a hidden card could be, likeliest first, as so many of the unseen cards that fit.
fn odds(card: &CardView, name: impl Fn(&Candidate) -> String) -> Vec<String> {
    let total: usize = card.candidates.iter().map(|candidate| candidate.count).sum();
    let counts = tally(card.candidates.iter().map(|candidate| (name(candidate), candidate.count)));
    counts.into_iter().map(|(name, count)| format!("{count}/{total} {name}")).collect()
}

/// Adds up the counts of equal names, and puts the largest first.
pub(super) fn tally(counts: impl Iterator<Item = (String, usize)>) -> Vec<(String, usize)> {
    let mut totals: Vec<(String, usize)> = Vec::new();
    for (name, count) in counts {
        match totals.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += count,
            None => totals.push((name, count)),
        }
    }
    totals.sort_by_key(|(_, total)| Reverse(*total));
    totals
}

pub(super) fn discards(words: Words, adventure: &AdventureView) -> Vec<String> {
    if adventure.discards.is_empty() {
        return Vec::new();
    }
    let name = |face: &CardFace| match &face.happening {
        Some(happening) => what_happens(words, happening, None),
        None => say!(words, "hidden"),
    };
    let counts = tally(adventure.discards.iter().map(|face| (name(face), 1)));
    let list = words.list(counts.into_iter().map(|(name, count)| format!("{name}×{count}")));
    paragraph(&paint(DIM, say!(words, "discards") + " "), DIM, &list)
}

/// Every card that the player can see, with all that is known of it.
pub(in crate::cli::play) fn card_details(words: Words, adventure: &AdventureView) -> Vec<String> {
    let mut lines = described(words, &say!(words, "here"), &adventure.card);
    for (card, number) in adventure.offered.iter().zip(1..) {
        lines.extend(described(words, &format!("#{number}"), card));
    }
    lines.extend((!adventure.discards.is_empty()).then(|| paint(BOLD, say!(words, "discards"))));
    lines
        .extend(adventure.discards.iter().flat_map(|it| paragraph("    ", PLAIN, &words.card(it))));
    lines
}

fn described(words: Words, label: &str, card: &CardView) -> Vec<String> {
    let face = &card.face;
    let mut lines = paragraph(&(paint(BOLD, label) + " "), PLAIN, &words.card(face));
    let parts = [
        (Noun::Happening, &face.happening),
        (Noun::Encounter, &face.encounter),
        (Noun::Terrain, &face.terrain),
    ];
    for (noun, id) in parts {
        lines.extend(id.iter().flat_map(|id| about(words, noun, id)));
    }
    let could_be = odds(card, |it| what_happens(words, &it.happening, it.encounter.as_ref()));
    let modifiers = card.modifiers.iter().map(|modifier| modifier_text(words, modifier));
    lines.extend(modifiers.chain(could_be).map(|line| format!("    {line}")));
    lines
}
