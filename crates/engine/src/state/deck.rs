//! The cards in play, and the piles that they lie in. The dungeon's and the units' are alike here.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

use super::holder::Holder;
use super::sheets::{SheetAt, Sheets};
use super::unit::UnitRef;
use crate::base::clone_by_field;
use crate::def::{MOST_CARDS, PileId, SkillId, Zone};

/// A dungeon's faces are dealt onto ids at random, so an id says nothing of its face. The player
/// never sees one of those all the same, since it would follow a card through a shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct CardId(pub(crate) u16);

impl CardId {
    pub(crate) const ENTRANCE: Self = Self(0);
    pub(crate) const EXIT: Self = Self(1);
    /// The cards of units come after the most that a dungeon can have.
    const FIRST_HELD: u16 = MOST_CARDS as u16 + 2;

    pub(crate) fn held(number: u16) -> Self {
        Self(number.saturating_add(Self::FIRST_HELD))
    }

    /// Whether it is a unit's, and not the dungeon's.
    #[inline]
    pub(crate) fn is_held(self) -> bool {
        self.0 >= Self::FIRST_HELD
    }

    /// What commands and events call a unit's card.
    #[inline]
    pub(crate) fn number(self) -> u16 {
        self.0.wrapping_sub(Self::FIRST_HELD)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardPlace {
    Deck,
    Offered,
    Discards,
    /// A pile of a unit or the party.
    Held(Holder, PileId),
    /// Resolved, being played, or the exit.
    Aside,
    /// Its actions are running.
    InPlay(UnitRef),
    /// It is on offer to a unit.
    Shown(UnitRef),
    /// There is no such card.
    Gone,
}

impl CardPlace {
    #[inline]
    fn is_a_pile(self) -> bool {
        matches!(self, Self::Deck | Self::Offered | Self::Discards | Self::Held(..))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Card {
    /// Its place among the dungeon's faces, or among the skills.
    pub(crate) face: u16,
    /// It was resolved in an earlier attempt. This is as secret as its face.
    pub(crate) spent: bool,
    pub(crate) sheet: SheetAt,
    /// Of a dungeon's card, its face is unknown. Of a unit's, its place in its pile is: such cards
    /// lie together, by their ids, and are drawn by lot.
    pub(crate) hidden: bool,
    /// An action set `hidden` in plain sight, so the player knows it even in the deck.
    pub(crate) marked: bool,
    /// The unit that it leaves the game with.
    pub(crate) keeper: UnitRef,
    /// Where a unit's card lies between battles. Without one it does not outlast this battle.
    pub(crate) home: Option<CardPlace>,
}

impl Card {
    #[inline]
    pub(crate) fn skill(&self) -> SkillId {
        SkillId::new(self.face.into())
    }
}

/// Each card is in the one pile that its place names.
#[derive(Debug, Default)]
pub(crate) struct Deck {
    /// The dungeon's cards, and those of units.
    cards: Vec<(Card, CardPlace)>,
    held: Vec<(Card, CardPlace)>,
    /// One pile after another, each from the bottom up.
    order: Vec<CardId>,
    /// Each pile that has had a card, and where it ends in `order`.
    ends: Vec<(CardPlace, u16)>,
    /// No number below this is given out, since running actions may still mean its last card.
    pub(crate) first_free: u16,
    spare_sheets: Vec<SheetAt>,
}

clone_by_field!(Deck { cards, held, order, ends, first_free, spare_sheets });

impl Deck {
    /// Every card of the dungeon, the entrance and the exit first.
    pub(crate) fn ids(&self) -> impl ExactSizeIterator<Item = CardId> + use<> {
        (0..self.cards.len() as u16).map(CardId)
    }

    /// Whether a unit may have a card.
    #[inline]
    pub(crate) fn is_any_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// Every card of a unit, by number.
    pub(crate) fn held(&self) -> impl Iterator<Item = CardId> {
        let places = (0..).zip(&self.held).filter(|(_, it)| it.1 != CardPlace::Gone);
        places.map(|(number, _)| CardId::held(number))
    }

    pub(crate) fn find(&self, number: u16) -> Option<CardId> {
        let (_, place) = self.held.get(usize::from(number))?;
        (*place != CardPlace::Gone).then(|| CardId::held(number))
    }

    #[inline]
    fn entry(&self, card: CardId) -> &(Card, CardPlace) {
        match self.cards.get(usize::from(card.0)) {
            Some(entry) => entry,
            None => &self.held[usize::from(card.number())],
        }
    }

    fn entry_mut(&mut self, card: CardId) -> &mut (Card, CardPlace) {
        match self.cards.get_mut(usize::from(card.0)) {
            Some(entry) => entry,
            None => &mut self.held[usize::from(card.number())],
        }
    }

    #[inline]
    pub(crate) fn place(&self, card: CardId) -> CardPlace {
        self.entry(card).1
    }

    #[inline]
    fn range(&self, place: CardPlace) -> Range<usize> {
        let mut start = 0;
        for &(pile, end) in &self.ends {
            if pile == place {
                return start..end.into();
            }
            start = end.into();
        }
        start..start
    }

    /// From the bottom up.
    #[inline]
    pub(crate) fn at(&self, place: CardPlace) -> &[CardId] {
        &self.order[self.range(place)]
    }

    pub(crate) fn top_down(&self, place: CardPlace) -> impl Iterator<Item = CardId> + Clone {
        self.at(place).iter().rev().copied()
    }

    #[inline]
    pub(crate) fn zone(&self, zone: Zone) -> impl Iterator<Item = CardId> {
        let part =
            |of, place| if zone == of || zone == Zone::Unresolved { self.at(place) } else { &[] };
        let pile = part(Zone::Deck, CardPlace::Deck).iter().rev();
        let discards = part(Zone::Discards, CardPlace::Discards);
        part(Zone::Offered, CardPlace::Offered).iter().chain(pile).chain(discards).copied()
    }

    /// Adds a dungeon's card that lies aside, with a sheet of `width` that is still to be worked out.
    pub(crate) fn add(&mut self, card: Card, sheets: &mut Sheets, width: usize) -> CardId {
        let sheet = self.spare_sheets.pop().unwrap_or_else(|| sheets.add(width));
        self.cards.push((Card { sheet, ..card }, CardPlace::Aside));
        CardId(self.cards.len() as u16 - 1)
    }

    /// The number for a unit's next card, if there is room for one.
    pub(crate) fn free_number(&self) -> Option<u16> {
        let (first, end) = (self.first_free, MOST_CARDS as u16);
        (first..end).chain(0..first.min(end)).find(|&number| self.find(number).is_none())
    }

    /// The same as [`add`](Self::add) for a unit's card, under a number that is not in use.
    pub(crate) fn add_held(
        &mut self,
        number: u16,
        card: Card,
        sheets: &mut Sheets,
        width: usize,
    ) -> CardId {
        while self.held.len() <= number.into() {
            let sheet = self.spare_sheets.pop().unwrap_or_else(|| sheets.add(width));
            self.held.push((Card { sheet, ..Card::default() }, CardPlace::Gone));
        }
        let entry = &mut self.held[usize::from(number)];
        *entry = (Card { sheet: entry.0.sheet, ..card }, CardPlace::Aside);
        CardId::held(number)
    }

    /// Takes the dungeon's cards away.
    pub(crate) fn clear(&mut self) {
        self.ids().for_each(|card| self.lay(card, CardPlace::Aside));
        self.spare_sheets.extend(self.cards.drain(..).map(|(card, _)| card.sheet));
    }

    /// Moves a card to the top of a pile, or to a place that is none.
    pub(crate) fn lay(&mut self, card: CardId, place: CardPlace) {
        self.insert(card, place, |pile| pile.end);
    }

    pub(crate) fn lay_beneath(&mut self, card: CardId, place: CardPlace) {
        self.insert(card, place, |pile| pile.start);
    }

    fn insert(&mut self, card: CardId, place: CardPlace, index: fn(Range<usize>) -> usize) {
        let (it, stored) = self.entry_mut(card);
        it.hidden &= !card.is_held();
        let old = std::mem::replace(stored, place);
        if let Some(nth) = self.nth_pile(old) {
            let pile = &self.order[..self.ends[nth].1.into()];
            self.order.remove(pile.iter().rposition(|&it| it == card).unwrap_or_default());
            self.ends[nth..].iter_mut().for_each(|it| it.1 -= 1);
        }
        if place.is_a_pile() {
            let nth = self.nth_pile(place).unwrap_or_else(|| {
                self.ends.push((place, self.order.len() as u16));
                self.ends.len() - 1
            });
            let start = nth.checked_sub(1).map_or(0, |before| self.ends[before].1);
            self.order.insert(index(start.into()..self.ends[nth].1.into()), card);
            self.ends[nth..].iter_mut().for_each(|it| it.1 += 1);
        }
    }

    #[inline]
    fn nth_pile(&self, place: CardPlace) -> Option<usize> {
        place.is_a_pile().then(|| self.ends.iter().position(|it| it.0 == place))?
    }

    /// Puts one pile under another.
    pub(crate) fn slip_beneath(&mut self, from: CardPlace, to: CardPlace) {
        while let Some(&top) = self.at(from).last().filter(|_| from != to) {
            self.lay_beneath(top, to);
        }
    }

    /// Lets `reorder` move the cards of a pile about, from the bottom up. It can look them up.
    pub(crate) fn reorder<T>(
        &mut self,
        place: CardPlace,
        reorder: impl FnOnce(&mut [CardId], &dyn Fn(&CardId) -> Card) -> T,
    ) -> T {
        let (range, mut order) = (self.range(place), std::mem::take(&mut self.order));
        let result = reorder(&mut order[range], &|&card| self[card]);
        self.order = order;
        result
    }

    /// Leaves the order of a unit's pile unsettled.
    pub(crate) fn unsettle(&mut self, place: CardPlace) {
        self.reorder(place, |pile, _| pile.sort_unstable_by(|one, other| other.cmp(one)));
        for index in self.range(place) {
            self.entry_mut(self.order[index]).0.hidden = true;
        }
    }
}

impl Index<CardId> for Deck {
    type Output = Card;

    #[inline]
    fn index(&self, card: CardId) -> &Card {
        &self.entry(card).0
    }
}

impl IndexMut<CardId> for Deck {
    fn index_mut(&mut self, card: CardId) -> &mut Card {
        &mut self.entry_mut(card).0
    }
}
