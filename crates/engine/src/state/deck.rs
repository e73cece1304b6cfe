//! The cards in play, and the piles that they lie in.

use std::ops::{Index, IndexMut};

use super::sheets::{SheetAt, Sheets};
use crate::base::clone_by_field;
use crate::def::Zone;

/// Faces are dealt onto ids at random, so an id says nothing of its face. The player never sees
/// one all the same, since it would follow a card through a shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CardId(pub(crate) u16);

impl CardId {
    pub(crate) const ENTRANCE: Self = Self(0);
    pub(crate) const EXIT: Self = Self(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardPlace {
    Deck,
    Offered,
    Discards,
    /// Resolved, being played, or the exit.
    Aside,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Card {
    /// Its place among the dungeon's faces.
    pub(crate) face: u16,
    /// It was resolved in an earlier attempt. This is as secret as its face.
    pub(crate) spent: bool,
    pub(crate) sheet: SheetAt,
    pub(crate) hidden: bool,
    /// An action set `hidden` in plain sight, so the player knows it even in the deck.
    pub(crate) marked: bool,
}

/// Each card is in the one pile that its place names.
#[derive(Debug, Default)]
pub(crate) struct Deck {
    cards: Vec<(Card, CardPlace)>,
    /// The top card is the last.
    pile: Vec<CardId>,
    offered: Vec<CardId>,
    discards: Vec<CardId>,
    /// The sheets of an earlier deck.
    spare_sheets: Vec<SheetAt>,
}

clone_by_field!(Deck { cards, pile, offered, discards, spare_sheets });

impl Deck {
    /// Every card, the entrance and the exit first.
    pub(crate) fn ids(&self) -> impl ExactSizeIterator<Item = CardId> + use<> {
        (0..self.cards.len() as u16).map(CardId)
    }

    #[inline]
    pub(crate) fn place(&self, card: CardId) -> CardPlace {
        self.cards[usize::from(card.0)].1
    }

    /// From the bottom up.
    pub(crate) fn pile(&self) -> &[CardId] {
        &self.pile
    }

    #[inline]
    pub(crate) fn offered(&self) -> &[CardId] {
        &self.offered
    }

    pub(crate) fn discards(&self) -> &[CardId] {
        &self.discards
    }

    pub(crate) fn zone(&self, zone: Zone) -> impl Iterator<Item = CardId> {
        let part = |of, cards| if zone == of || zone == Zone::Unresolved { cards } else { &[][..] };
        let pile = part(Zone::Deck, &self.pile).iter().rev();
        let discards = part(Zone::Discards, &self.discards);
        part(Zone::Offered, &self.offered).iter().chain(pile).chain(discards).copied()
    }

    /// Adds a card that lies aside, with a sheet of `width` that is still to be worked out.
    pub(crate) fn add(&mut self, card: Card, sheets: &mut Sheets, width: usize) -> CardId {
        let sheet = self.spare_sheets.pop().unwrap_or_else(|| sheets.add(width));
        self.cards.push((Card { sheet, ..card }, CardPlace::Aside));
        CardId(self.cards.len() as u16 - 1)
    }

    pub(crate) fn clear(&mut self) {
        self.spare_sheets.extend(self.cards.drain(..).map(|(card, _)| card.sheet));
        [&mut self.pile, &mut self.offered, &mut self.discards].into_iter().for_each(Vec::clear);
    }

    /// Moves a card to the top of a pile, or aside.
    pub(crate) fn lay(&mut self, card: CardId, place: CardPlace) {
        let old = std::mem::replace(&mut self.cards[usize::from(card.0)].1, place);
        if let Some(pile) = self.pile_at(old) {
            pile.iter().rposition(|&it| it == card).map(|index| pile.remove(index));
        }
        self.pile_at(place).into_iter().for_each(|pile| pile.push(card));
    }

    fn pile_at(&mut self, place: CardPlace) -> Option<&mut Vec<CardId>> {
        match place {
            CardPlace::Deck => Some(&mut self.pile),
            CardPlace::Offered => Some(&mut self.offered),
            CardPlace::Discards => Some(&mut self.discards),
            CardPlace::Aside => None,
        }
    }

    /// Puts the discards under the deck. Nobody can tell its bottom `count` cards apart any more.
    pub(crate) fn slip_discards_beneath(&mut self, count: usize) {
        self.pile.splice(..0, self.discards.drain(..));
        for &card in &self.pile[..count] {
            let (card, place) = &mut self.cards[usize::from(card.0)];
            (*place, card.marked) = (CardPlace::Deck, false);
        }
    }

    /// Lets `reorder` move the cards of the deck about, from the bottom up. It can look them up.
    pub(crate) fn reorder<T>(
        &mut self,
        reorder: impl FnOnce(&mut [CardId], &dyn Fn(&CardId) -> Card) -> T,
    ) -> T {
        reorder(&mut self.pile, &|card| self.cards[usize::from(card.0)].0)
    }
}

impl Index<CardId> for Deck {
    type Output = Card;

    #[inline]
    fn index(&self, card: CardId) -> &Card {
        &self.cards[usize::from(card.0)].0
    }
}

impl IndexMut<CardId> for Deck {
    fn index_mut(&mut self, card: CardId) -> &mut Card {
        &mut self.cards[usize::from(card.0)].0
    }
}
