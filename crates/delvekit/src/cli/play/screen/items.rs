//! What units wear and carry, and the party's bag.

use delvekit::engine::view::ItemView;
use delvekit::text::{Noun, say};

use crate::cli::play::words::Words;

/// `Body: Mail` for what is worn, and `Salve ×2` for what is carried.
pub(in crate::cli::play) fn item_text(words: Words, item: &ItemView) -> String {
    match item.slot.as_ref().filter(|_| item.equipped) {
        Some(slot) => {
            let (slot, item) = (words.name(Noun::Slot, slot), words.name(Noun::Item, &item.item));
            say!(words, "worn", slot = slot, item = item)
        }
        None => words.items(&item.item, item.count.into()),
    }
}
