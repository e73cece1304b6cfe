//! The cards in play, and the piles that they lie in.

use std::ops::{Index, IndexMut};

use crate::def::{Face, Zone};
use crate::stat::SheetAt;
use crate::state::clone_by_field;
use crate::world::World;

/// Faces are dealt onto ids at random, so an id says nothing of its face. The player never sees
/// one all the same, since it would follow a card through a shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CardId(pub(crate) u16);

impl CardId {
    pub(crate) const ENTRANCE: Self = Self(0);
    pub(crate) const EXIT: Self = Self(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Deck,
    Offered,
    Discards,
    /// Resolved, being played, or the exit.
    Aside,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Card {
    /// Its place among the dungeon's faces.
    pub(crate) face: u16,
    /// It was resolved in an earlier attempt. This is as secret as its face.
    pub(crate) spent: bool,
    pub(crate) sheet: SheetAt,
    pub(crate) place: Place,
    pub(crate) hidden: bool,
    /// An action set `hidden` in plain sight, so the player knows it even in the deck.
    pub(crate) marked: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Deck {
    pub(crate) cards: Vec<Card>,
    /// The top card is the last.
    pub(crate) pile: Vec<CardId>,
    pub(crate) offered: Vec<CardId>,
    pub(crate) discards: Vec<CardId>,
    /// The sheets of an earlier deck.
    pub(super) spare_sheets: Vec<SheetAt>,
}

clone_by_field!(Deck { cards, pile, offered, discards, spare_sheets });

impl Deck {
    pub(crate) fn zone(&self, zone: Zone) -> impl Iterator<Item = CardId> {
        let part = |of, cards| if zone == of || zone == Zone::Unresolved { cards } else { &[][..] };
        let pile = part(Zone::Deck, &self.pile).iter().rev();
        part(Zone::Offered, &self.offered)
            .iter()
            .chain(pile)
            .chain(part(Zone::Discards, &self.discards))
            .copied()
    }

    pub(super) fn clear(&mut self) {
        self.spare_sheets.extend(self.cards.drain(..).map(|card| card.sheet));
        [&mut self.pile, &mut self.offered, &mut self.discards].into_iter().for_each(Vec::clear);
    }

    /// Takes a card out of its pile, and returns whether it was in one.
    pub(super) fn lift(&mut self, card: CardId) -> bool {
        let pile = match std::mem::replace(&mut self[card].place, Place::Aside) {
            Place::Deck => &mut self.pile,
            Place::Offered => &mut self.offered,
            Place::Discards => &mut self.discards,
            Place::Aside => return false,
        };
        pile.retain(|&other| other != card);
        true
    }

    /// Lays a card that is in no pile on top of one.
    pub(crate) fn lay(&mut self, card: CardId, place: Place) {
        self[card].place = place;
        match place {
            Place::Deck => self.pile.push(card),
            Place::Offered => self.offered.push(card),
            Place::Discards => self.discards.push(card),
            Place::Aside => {}
        }
    }
}

impl Index<CardId> for Deck {
    type Output = Card;

    fn index(&self, card: CardId) -> &Card {
        &self.cards[usize::from(card.0)]
    }
}

impl IndexMut<CardId> for Deck {
    fn index_mut(&mut self, card: CardId) -> &mut Card {
        &mut self.cards[usize::from(card.0)]
    }
}

impl<'a> World<'a> {
    pub(crate) fn faces(&self) -> &'a [Face] {
        self.state.adventure.map_or(&[], |adventure| &self.rules.dungeons[adventure.dungeon].faces)
    }

    pub(crate) fn face(&self, card: CardId) -> &'a Face {
        &self.faces()[usize::from(self.state.deck[card].face)]
    }

    /// The cards that can be picked, with the exit last.
    pub(crate) fn choices(&self) -> impl Iterator<Item = CardId> + use<'a> {
        let exit = self.state.adventure.filter(|it| it.exit_offered).map(|_| CardId::EXIT);
        self.state.deck.offered.iter().copied().chain(exit)
    }
}
