//! Taking the cards of units out of the game, and sending them home.

use super::deck::{CardId, CardPlace};
use super::holder::Holder;
use super::unit::UnitRef;
use super::whole::State;

impl State {
    /// Takes a card out of the game, with all that it bears.
    pub(crate) fn remove_card(&mut self, card: CardId) {
        while let Some(&instance) = self.modifiers.on(Holder::Card(card)).last() {
            self.modifiers.take(instance.bearer, instance.id);
            instance.source_sheet.into_iter().for_each(|sheet| self.sheets.release_unit(sheet));
        }
        self.deck.lay(card, CardPlace::Gone);
        self.orders.forget_card(card);
        self.deck.first_free = self.deck.first_free.max(card.number() + 1);
    }

    /// Puts each card that `is_due` accepts under its home pile. One that has none is removed.
    pub(crate) fn send_cards_home(&mut self, is_due: impl Fn(CardPlace) -> bool) {
        let due: Vec<_> = self.deck.held().filter(|&it| is_due(self.deck.place(it))).collect();
        for card in due {
            match self.deck[card].home {
                Some(home) => self.deck.lay_beneath(card, home),
                None => self.remove_card(card),
            }
        }
    }

    /// The cards of units that leave go with them, and those that they had of others go home.
    pub(super) fn forget_cards(&mut self, leaves: impl Fn(UnitRef) -> bool) {
        let theirs: Vec<_> = self.deck.held().filter(|&it| leaves(self.deck[it].keeper)).collect();
        theirs.into_iter().for_each(|card| self.remove_card(card));
        self.send_cards_home(|place| match place {
            CardPlace::Held(Holder::Unit(unit), _) | CardPlace::InPlay(unit) => leaves(unit),
            _ => false,
        });
    }
}
