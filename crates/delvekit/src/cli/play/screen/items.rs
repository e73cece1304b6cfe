//! What units wear and carry, and the party's bag.

use delvekit::engine::view::{ItemView, UnitView, View};
use delvekit::engine::{Key, Side};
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

/// What `user` could spend or put on: its own and, for a member or for nobody, the party's.
pub(in crate::cli::play) fn at_hand<'a>(
    view: &'a View,
    user: Option<&'a UnitView>,
) -> impl Iterator<Item = &'a ItemView> {
    let has_bag = user.is_none_or(|it| it.id.side() == Side::Left && !it.summoned);
    let own = user.into_iter().flat_map(|unit| &unit.sheet.items).filter(|it| !it.equipped);
    own.chain(view.party.items.iter().filter(move |_| has_bag))
}

pub(super) fn count_at_hand(view: &View, user: Option<&UnitView>, item: &Key) -> u32 {
    at_hand(view, user).filter(|it| it.item == *item).map(|it| it.count).sum()
}
