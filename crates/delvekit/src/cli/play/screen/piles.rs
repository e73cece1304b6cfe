//! The cards that units and the party hold.

use delvekit::engine::Whom;
use delvekit::engine::view::{HeldCardView, PileView, UnitView, View};
use delvekit::text::{Noun, say};

use super::sheet::priced;
use crate::cli::layout::*;
use crate::cli::play::words::Words;

/// What a unit's line has room for after its name and life.
const INTENT_COLUMNS: usize = 34;
/// A longer label does not push the other cards' text to the right.
const WIDEST_ALIGNED: usize = 34;

/// A card's name, what sets this copy apart, and its cost: `Strike (Honed) [Energy 1]`.
pub(in crate::cli::play) fn held_label(words: Words, card: &HeldCardView) -> String {
    let name = words.name(Noun::Skill, &card.skill);
    let marks = card.modifiers.iter().filter(|it| !it.passive).map(|it| {
        let amount = it.amount.map(|amount| format!(" {amount}")).unwrap_or_default();
        words.name(Noun::Modifier, &it.modifier) + &amount
    });
    let name = match words.list(marks) {
        marks if marks.is_empty() => name,
        marks => say!(words, "held-marked", card = name, marks = marks),
    };
    priced(words, name, &card.cost, None)
}

/// What a card would do now.
pub(in crate::cli::play) fn held_text(words: Words, card: &HeldCardView) -> String {
    words.card_text(&words.game.seen(), card.card).join(" ")
}

/// What a unit's intent would do now, in pieces that fit beside its life.
pub(super) fn intent(words: Words, view: &View, unit: &UnitView) -> Vec<String> {
    if view.piles.is_empty() {
        return Vec::new();
    }
    let lines = words.intent_text(&words.game.seen(), unit.id);
    let pieces = lines.iter().flat_map(|line| wrap(line, INTENT_COLUMNS));
    pieces.map(|piece| paint(NOTICE, piece.trim_end())).collect()
}

/// How many cards an owner has: in each pile in battle, and otherwise in all.
pub(super) fn counts(words: Words, view: &View, owner: Whom) -> Vec<String> {
    let piles = view.piles.iter().filter(|it| it.owner == owner && !it.cards.is_empty());
    if view.battle.is_some() {
        return piles.map(|pile| paint(DIM, size(words, pile))).collect();
    }
    let count: usize = piles.map(|it| it.cards.len()).sum();
    Vec::from_iter((count > 0).then(|| say!(words, "held-count", count = count)))
}

/// The key that opens the piles, if there are any.
pub(in crate::cli::play) fn pile_keys(words: Words, view: &View) -> Vec<String> {
    let keys = (!view.piles.is_empty()).then(|| paragraph("", DIM, &say!(words, "keys-piles")));
    keys.unwrap_or_default()
}

/// Every card of every pile. The error is the sentence to show.
pub(in crate::cli::play) fn piles(words: Words, view: &View) -> Result<Vec<String>, String> {
    let mut lines = Vec::new();
    for pile in view.piles.iter().filter(|it| !it.cards.is_empty()) {
        let owner = match pile.owner {
            Whom::Unit(unit) => words.tagged(unit),
            _ => say!(words, "party"),
        };
        lines.push(heading(&say!(words, "pile-title", owner = owner, pile = size(words, pile))));
        let is_in_parts = pile.hidden && view.battle.is_some();
        for (place, part) in pile.cards.chunk_by(|a, b| a.hidden == b.hidden).enumerate() {
            let phrase = match (part[0].hidden, place) {
                (true, _) => "pile-unordered",
                (false, 0) => "pile-top",
                (false, _) => "pile-bottom",
            };
            lines.extend(is_in_parts.then(|| paint(DIM, format!(" {}", say!(words, phrase)))));
            lines.extend(list(words, part, part[0].hidden || (pile.hidden && !is_in_parts)));
        }
    }
    if !view.in_play.is_empty() {
        lines.push(heading(&say!(words, "held-in-play")));
        lines.extend(list(words, &view.in_play, false));
    }
    if lines.is_empty() { Err(say!(words, "no-piles")) } else { Ok(lines) }
}

fn size(words: Words, pile: &PileView) -> String {
    let most = pile.max.map(|most| format!("/{most}")).unwrap_or_default();
    format!("{} {}{most}", words.name(Noun::Pile, &pile.id), pile.cards.len())
}

/// Neighbours that read alike share a line.
fn list(words: Words, cards: &[HeldCardView], is_sorted: bool) -> Vec<String> {
    let mut faces: Vec<_> =
        cards.iter().map(|it| (held_label(words, it), held_text(words, it))).collect();
    if is_sorted {
        faces.sort();
    }
    let columns = widest(faces.iter().map(|(label, _)| label)).min(WIDEST_ALIGNED);
    let lines = faces.chunk_by(|a, b| a == b).flat_map(|alike| {
        let (label, text) = &alike[0];
        paragraph(&format!("{:>3}× {}  ", alike.len(), pad(label, columns)), DIM, text)
    });
    lines.collect()
}
