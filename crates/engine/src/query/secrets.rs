//! What the player can and cannot know about the cards.

use super::world::World;
use crate::base::{Id, Tag, Whom};
use crate::def::{Face, Quantity, StatId, Zone};
use crate::state::{CardId, CardPlace, Holder};

impl World<'_> {
    /// How an event refers to `holder`. A card goes by where it lies.
    pub(crate) fn whom(&self, holder: Holder) -> Option<Whom> {
        let card = match holder {
            Holder::Nobody => return None,
            Holder::Unit(unit) => return Some(Whom::Unit(self.id(unit))),
            Holder::Cell(cell) => return Some(Whom::Cell(cell)),
            Holder::Party => return Some(Whom::Party),
            Holder::Guild => return Some(Whom::Guild),
            Holder::Card(card) => card,
        };
        let deck = &self.state.deck;
        let position =
            |zone| deck.zone(zone).position(|other| other == card).map(|index| index as u16);
        match deck.place(card) {
            CardPlace::Deck => position(Zone::Deck).map(Whom::DeckCard),
            CardPlace::Offered => position(Zone::Offered).map(Whom::OfferedCard),
            CardPlace::Discards => Some(Whom::DiscardedCard),
            _ if card.is_held() => Some(Whom::HeldCard(card.number())),
            _ => (self.state.current_card().holder == holder).then_some(Whom::CurrentCard),
        }
    }

    #[inline]
    pub(crate) fn is_face_down(&self, holder: Holder) -> bool {
        let Holder::Card(card) = holder else { return false };
        match self.state.deck.place(card) {
            CardPlace::Offered | CardPlace::Discards => self.state.deck[card].hidden,
            place => place == CardPlace::Deck,
        }
    }

    pub(crate) fn is_spent(&self, holder: Holder) -> bool {
        matches!(holder, Holder::Card(card) if self.state.deck[card].spent)
            && !self.is_face_down(holder)
    }

    /// A hidden card shows only its progress, and a terrain may conceal even that.
    pub(crate) fn is_secret(&self, holder: Holder, figure: Quantity) -> bool {
        let (Holder::Card(card), Quantity::Stat(stat) | Quantity::Base(stat)) = (holder, figure)
        else {
            return false;
        };
        match self.state.deck.place(card) {
            CardPlace::Deck => true,
            CardPlace::Offered | CardPlace::Discards => {
                self.concealed(self.face(card)).contains(&stat)
                    || self.is_face_down(holder) && stat != self.rules.adventure.progress
            }
            _ => false,
        }
    }

    fn concealed(&self, face: &Face) -> &[StatId] {
        face.terrain.map_or(&[], |terrain| &self.rules.terrains[terrain].conceals)
    }

    /// Whether picking the card would tell the player anything.
    pub(crate) fn holds_secrets(&self, card: CardId) -> bool {
        self.state.deck.place(card) != CardPlace::Aside
            && (self.is_face_down(Holder::Card(card))
                || !self.concealed(self.face(card)).is_empty())
    }

    pub(crate) fn card_is_tagged(&self, card: CardId, tag: Id<Tag>, face_up: bool) -> bool {
        if card.is_held() {
            return self.rules.skills.is_tagged(self.skill_of(card), tag);
        }
        let (rules, face) = (self.rules, self.face(card));
        let shows_terrain = face_up || self.state.deck.place(card) != CardPlace::Deck;
        shows_terrain && face.terrain.is_some_and(|it| rules.terrains.is_tagged(it, tag))
            || face_up && rules.happenings.is_tagged(face.happening, tag)
            || face_up && face.battle.is_some_and(|it| rules.encounters.is_tagged(it, tag))
    }

    /// What a hidden card could be, going by the dungeon's make-up less what has been seen.
    /// A face comes once for each copy, in an order that the player must not be shown.
    pub(crate) fn possible_faces(&self, card: CardId) -> impl Iterator<Item = &Face> {
        let unseen = self
            .state
            .deck
            .zone(Zone::Unresolved)
            .filter(|&it| self.is_face_down(Holder::Card(it)));
        unseen.map(|it| self.face(it)).filter(move |face| self.could_be(card, face))
    }

    /// Whether `card` would look just as it does if it had the face `other`.
    pub(crate) fn could_be(&self, card: CardId, other: &Face) -> bool {
        let (holder, face) = (Holder::Card(card), self.face(card));
        let base = |face: &'_ Face, stat| {
            let own = face.bases.iter().find(|(overridden, _)| *overridden == stat);
            own.map(|(_, base)| base.as_constant())
        };
        let mut stats = self.rules.sheets[holder.kind()].stats.iter().map(|(stat, _)| stat);
        self.state.deck.place(card) == CardPlace::Deck
            || face.terrain == other.terrain
                && (self.is_face_down(holder)
                    || (face.happening, face.battle) == (other.happening, other.battle))
                && stats.all(|stat| {
                    self.is_secret(holder, Quantity::Base(stat))
                        || base(face, stat) == base(other, stat)
                })
    }
}
