//! What a dungeon is made of.

use delvekit::engine::view::{Makeup, MakeupRow};
use delvekit::text::{Noun, say};

use super::about;
use super::cards::{tally, what_happens};
use crate::cli::layout::*;
use crate::cli::play::words::Words;

/// The dungeon's figures, and then its cards by terrain.
pub(in crate::cli::play) fn makeup(words: Words, makeup: &Makeup) -> Vec<String> {
    let Makeup { goal, hidden, attempts, .. } = *makeup;
    let dungeon = words.name(Noun::Dungeon, &makeup.dungeon);
    let cards: usize = makeup.cards.iter().map(|row| usize::from(row.count)).sum();
    let figures = say!(
        words,
        "makeup-figures",
        goal = goal,
        cards = cards,
        hidden = hidden,
        attempts = attempts
    );
    let mut lines = vec![heading(&say!(words, "makeup-title", dungeon = dungeon))];
    lines.extend(about(words, Noun::Dungeon, &makeup.dungeon));
    lines.extend(paragraph(" ", PLAIN, &figures));
    if let Some(guard) = &makeup.guard {
        let guard = say!(words, "makeup-guard", encounter = words.name(Noun::Encounter, guard));
        lines.extend(paragraph(" ", BAD, &guard));
    }
    let terrain = |row: &MakeupRow| match &row.terrain {
        Some(terrain) => words.name(Noun::Terrain, terrain),
        None => say!(words, "no-terrain"),
    };
    let terrains = tally(makeup.cards.iter().map(|row| (terrain(row), row.count.into())));
    let columns = widest(terrains.iter().map(|(name, _)| name));
    for (name, _) in &terrains {
        let rows = makeup.cards.iter().filter(|row| terrain(row) == *name).map(|row| {
            (what_happens(words, &row.happening, row.encounter.as_ref()), row.count.into())
        });
        let items = tally(rows).into_iter().map(|(name, count)| format!("{name}×{count}"));
        let lead = format!(" {}  ", pad(&paint(BOLD, name), columns));
        lines.extend(hang(&lead, flow(items, "  ", room_after(&lead))));
    }
    lines
}
