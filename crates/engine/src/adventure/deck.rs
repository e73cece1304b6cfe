//! Dealing, drawing, shuffling and moving cards.

use smallvec::SmallVec;

use super::{Card, CardId, Deck, Place, Record, Stage};
use crate::def::{Kind, Moment, Pile};
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::stat::Headroom;
use crate::{Ending, Event, Fixed, Lasts, Unknown};

impl Resolver<'_> {
    /// Builds the deck, as earlier attempts have left it.
    pub(super) fn deal(&mut self, record: &Record) -> Flow {
        let dungeon = &self.rules.dungeons[record.dungeon];
        let blank = Card {
            face: 0,
            spent: false,
            sheet: Default::default(),
            place: Place::Aside,
            hidden: false,
            marked: false,
        };
        let mut dealt = SmallVec::<[Card; 64]>::new();
        for (printed, face) in dungeon.deck().iter().zip(2..) {
            let spent = record.spent.iter().filter(|&&spent| spent == face).count();
            let copy =
                |copy| Card { face, spent: usize::from(copy) < spent, place: Place::Deck, ..blank };
            dealt.extend((0..printed.copies).map(copy));
        }
        if !dungeon.stacked {
            self.chance.shuffle(&mut dealt)?;
        }
        dealt.iter_mut().take(record.hidden.into()).for_each(|card| card.hidden = true);
        if !dungeon.stacked {
            self.chance.shuffle(&mut dealt)?;
        }
        let doorways = [blank, Card { face: 1, ..blank }];
        doorways.iter().chain(dealt.iter().rev()).try_for_each(|&card| self.add_card(card))
    }

    fn add_card(&mut self, card: Card) -> Flow {
        let (deck, width) = (&mut self.state.deck, self.rules.sheets[Kind::Card].width());
        let sheet = deck.spare_sheets.pop().unwrap_or_else(|| self.state.sheets.add(width));
        let id = CardId(deck.cards.len() as u16);
        deck.cards.push(Card { sheet, ..card });
        deck.lay(id, card.place);
        self.refresh_whole(Holder::Card(id), Headroom::LeftEmpty)
    }

    /// Adds to the cards on offer, and returns how many. It does nothing before the turn's draw.
    pub(crate) fn draw(&mut self, count: u32) -> Flow<Fixed> {
        if self.state.adventure.is_none_or(|adventure| adventure.stage != Stage::Choosing) {
            return Ok(Fixed::ZERO);
        }
        let unshuffled = self.state.deck.pile.len();
        if unshuffled < count as usize && !self.state.deck.discards.is_empty() {
            let discards = self.state.deck.discards.len();
            self.shuffle_discards_beneath(discards)?;
        }
        let (count, before) =
            (self.state.deck.pile.len().min(count as usize), self.state.deck.offered.len());
        if count > 0 {
            self.chance.learn(Unknown::Draw)?;
            for drawn in 0..count {
                if self.chance.deals_lazily {
                    self.roll_for_top_card(unshuffled.checked_sub(drawn).filter(|&it| it > 0))?;
                }
                let deck = &mut self.state.deck;
                deck.pile.pop().into_iter().for_each(|card| deck.lay(card, Place::Offered));
            }
            self.emit(|world| Event::Drew {
                cards: world.state.deck.offered[before..]
                    .iter()
                    .map(|&it| world.card_face(it))
                    .collect(),
            });
            self.announce(Moment::Draw)?;
        }
        Ok(Fixed::count(count))
    }

    /// Brings to the top one of the top `among` cards, or of them all. Like cards are one run of
    /// the die's faces.
    fn roll_for_top_card(&mut self, among: Option<usize>) -> Flow {
        let Deck { pile, cards, .. } = &mut self.state.deck;
        let beneath = among.map_or(0, |among| pile.len().saturating_sub(among));
        let (pile, look) = (&mut pile[beneath..], |it: &CardId| {
            (cards[usize::from(it.0)].face, cards[usize::from(it.0)].spent)
        });
        pile.sort_unstable_by_key(look);
        let last_alike = |face: u32| {
            pile.partition_point(|it| look(it) <= look(&pile[face as usize - 1])) as u32
        };
        let face = self.chance.roll_for(pile.len() as u32, last_alike)?;
        pile[face as usize - 1..].rotate_left(1);
        Ok(())
    }

    /// Shuffles the deck and the discards together.
    pub(crate) fn shuffle_all(&mut self) -> Flow {
        if self.state.adventure.is_none() {
            return Ok(());
        }
        self.shuffle_discards_beneath(self.state.deck.pile.len() + self.state.deck.discards.len())
    }

    /// Puts the discards under the deck, then shuffles its bottom `count` cards.
    fn shuffle_discards_beneath(&mut self, count: usize) -> Flow {
        let deck = &mut self.state.deck;
        deck.pile.splice(..0, deck.discards.drain(..));
        for &card in &deck.pile[..count] {
            let card = &mut deck.cards[usize::from(card.0)];
            (card.place, card.marked) = (Place::Deck, false);
        }
        self.chance.shuffle(&mut deck.pile[..count])?;
        if let Some(adventure) = &mut self.state.adventure {
            adventure.shuffles = adventure.shuffles.saturating_add(1);
        }
        self.emit(|_| Event::Shuffled);
        self.end_where(Ending::Expiry, |it| it.lasts == Lasts::Shuffle)?;
        self.run_on(&self.rules.adventure.on_shuffle, &[], &mut self.rules_frame())?;
        self.announce(Moment::Shuffle)
    }

    /// A card in the deck is reported whether or not it was hidden, which is itself a secret.
    pub(crate) fn reveal(&mut self, holder: Holder) -> Flow {
        let Holder::Card(id) = holder else { return Ok(()) };
        if !self.seen().is_face_down(holder) {
            return Ok(());
        }
        let is_in_deck = self.state.deck[id].place == Place::Deck;
        if !is_in_deck {
            self.chance.learn(Unknown::Reveal)?;
            self.state
                .adventure
                .iter_mut()
                .for_each(|it| it.uncovered = it.uncovered.saturating_add(1));
        }
        (self.state.deck[id].hidden, self.state.deck[id].marked) = (false, true);
        self.emit_about(holder, |world, whom| Event::Revealed {
            whom,
            card: (!is_in_deck).then(|| world.card_face(id)),
        });
        Ok(())
    }

    pub(crate) fn hide(&mut self, holder: Holder) -> bool {
        let Holder::Card(id) = holder else { return false };
        let card = &mut self.state.deck[id];
        if card.place == Place::Aside {
            return false;
        }
        (card.hidden, card.marked) = (true, true);
        self.emit_about(holder, |_, whom| Event::Concealed { whom });
        true
    }

    /// A card that is resolved this way is turned over, since the make-up would give it away.
    pub(crate) fn move_card(&mut self, holder: Holder, to: Pile) -> Flow {
        let Holder::Card(card) = holder else { return Ok(()) };
        let shows_more = self.state.deck[card].place == Place::Deck && to == Pile::Discards;
        if shows_more || to == Pile::Resolved && self.seen().holds_secrets(card) {
            self.chance.learn(Unknown::Reveal)?;
        }
        if self.state.deck[card].place != Place::Aside {
            self.emit_about(holder, |_, whom| Event::CardMoved { whom, to });
        }
        let deck = &mut self.state.deck;
        if deck.lift(card) {
            match to {
                Pile::Top | Pile::Bottom => deck.lay(card, Place::Deck),
                Pile::Discards => deck.lay(card, Place::Discards),
                Pile::Resolved => {}
            }
            deck.pile.rotate_right((to == Pile::Bottom).into());
        }
        Ok(())
    }
}
