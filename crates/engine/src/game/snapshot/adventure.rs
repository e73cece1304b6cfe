//! The adventure under way and its cards, in a snapshot.

use serde::{Deserialize, Serialize};

use super::restore::{Restored, ensure, find};
use crate::base::Key;
use crate::def::{Kind, MOST_CARDS};
use crate::play::Resolver;
use crate::query::World;
use crate::state::{Adventure, Card, CardId, CardPlace, State};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedAdventure {
    #[serde(flatten)]
    pub(super) road: Adventure<Key>,
    cards: Vec<SavedCard>,
    /// The top card is the last.
    deck: Vec<u16>,
    offered: Vec<u16>,
    discards: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCard {
    /// The entrance is 0, the exit is 1, and the dungeon's `cards` follow.
    face: u16,
    /// It is there to notice a pack whose cards have moved since.
    happening: Key,
    spent: bool,
    hidden: bool,
    marked: bool,
}

impl World<'_> {
    pub(super) fn saved_adventure(&self, adventure: Adventure) -> SavedAdventure {
        let deck = &self.state.deck;
        let ids = |pile: &[CardId]| pile.iter().map(|card| card.0).collect();
        let cards = deck.ids().map(|it| deck[it]).map(|card| SavedCard {
            face: card.face,
            happening: self.rules.happenings.key(self.faces()[usize::from(card.face)].happening),
            spent: card.spent,
            hidden: card.hidden,
            marked: card.marked,
        });
        SavedAdventure {
            road: adventure.naming(self.rules.dungeons.key(adventure.dungeon)),
            cards: cards.collect(),
            deck: ids(deck.at(CardPlace::Deck)),
            offered: ids(deck.at(CardPlace::Offered)),
            discards: ids(deck.at(CardPlace::Discards)),
        }
    }
}

pub(super) fn restore_adventure(play: &mut Resolver, saved: &SavedAdventure) -> Restored {
    let (rules, card) = (play.rules, saved.road.card);
    let dungeon = find(&rules.dungeons, &saved.road.dungeon)?;
    ensure(
        (2..=MOST_CARDS + 2).contains(&saved.cards.len()),
        "the deck has too few or too many cards",
    )?;
    for &SavedCard { face, ref happening, spent, hidden, marked } in &saved.cards {
        let printed = rules.dungeons[dungeon].faces.get(usize::from(face));
        let matches =
            printed.is_some_and(|it| rules.happenings.meta(it.happening).key == *happening);
        ensure(matches, "its cards are not those of the dungeon in this pack")?;
        let State { deck, sheets, .. } = play.state;
        deck.add(
            Card { face, spent, hidden, marked, ..Card::default() },
            sheets,
            rules.sheets[Kind::Card].width(),
        );
    }
    ensure(usize::from(card.0) < saved.cards.len(), "the card being played is not there")?;
    for (place, pile) in [
        (CardPlace::Deck, &saved.deck),
        (CardPlace::Offered, &saved.offered),
        (CardPlace::Discards, &saved.discards),
    ] {
        for &id in pile {
            let is_loose = usize::from(id) < saved.cards.len()
                && play.state.deck.place(CardId(id)) == CardPlace::Aside;
            ensure(
                is_loose && id > CardId::EXIT.0 && id != card.0,
                "a card is missing or in two places",
            )?;
            play.state.deck.lay(CardId(id), place);
        }
    }
    play.state.adventure = Some(saved.road.naming(dungeon));
    Ok(())
}
