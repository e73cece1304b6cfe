//! What the player can and cannot know about the cards.

use delvekit_dice::Rng;

use super::{Card, CardId, Place};
use crate::def::{Face, Figure, StatId, Tag, Zone};
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::stat::Headroom;
use crate::world::World;
use crate::{Id, Whom};

impl World<'_> {
    /// How an event refers to `holder`. A card goes by where it lies.
    pub(crate) fn whom(&self, holder: Holder) -> Option<Whom> {
        let card = match holder {
            Holder::Nobody => return None,
            Holder::Unit(unit) => return Some(Whom::Unit(unit)),
            Holder::Cell(cell) => return Some(Whom::Cell(cell)),
            Holder::Party => return Some(Whom::Party),
            Holder::Guild => return Some(Whom::Guild),
            Holder::Card(card) => card,
        };
        let deck = &self.state.deck;
        let position =
            |zone| deck.zone(zone).position(|other| other == card).map(|index| index as u16);
        match deck[card].place {
            Place::Deck => position(Zone::Deck).map(Whom::DeckCard),
            Place::Offered => position(Zone::Offered).map(Whom::OfferedCard),
            Place::Discards => Some(Whom::DiscardedCard),
            Place::Aside => {
                (self.state.current_card().holder == holder).then_some(Whom::CurrentCard)
            }
        }
    }

    #[inline]
    pub(crate) fn is_face_down(&self, holder: Holder) -> bool {
        let Holder::Card(card) = holder else { return false };
        let card = &self.state.deck[card];
        card.place == Place::Deck || card.hidden && card.place != Place::Aside
    }

    pub(crate) fn is_spent(&self, holder: Holder) -> bool {
        matches!(holder, Holder::Card(card) if self.state.deck[card].spent)
            && !self.is_face_down(holder)
    }

    /// A hidden card shows only its progress, and a terrain may conceal even that.
    pub(crate) fn is_secret(&self, holder: Holder, figure: Figure) -> bool {
        let (Holder::Card(card), Figure::Stat(stat) | Figure::Base(stat)) = (holder, figure) else {
            return false;
        };
        match self.state.deck[card].place {
            Place::Aside => false,
            Place::Deck => true,
            Place::Offered | Place::Discards => {
                self.concealed(self.face(card)).contains(&stat)
                    || self.is_face_down(holder) && stat != self.rules.adventure.progress
            }
        }
    }

    fn concealed(&self, face: &Face) -> &[StatId] {
        face.terrain.map_or(&[], |terrain| &self.rules.terrains[terrain].conceals)
    }

    /// Whether picking the card would tell the player anything.
    pub(crate) fn holds_secrets(&self, card: CardId) -> bool {
        self.state.deck[card].place != Place::Aside
            && (self.is_face_down(Holder::Card(card))
                || !self.concealed(self.face(card)).is_empty())
    }

    pub(crate) fn card_is_tagged(&self, card: CardId, tag: Id<Tag>, face_up: bool) -> bool {
        let (rules, face) = (self.rules, self.face(card));
        let shows_terrain = face_up || self.state.deck[card].place != Place::Deck;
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
        self.state.deck[card].place == Place::Deck
            || face.terrain == other.terrain
                && (self.is_face_down(holder)
                    || (face.happening, face.battle) == (other.happening, other.battle))
                && stats.all(|stat| {
                    self.is_secret(holder, Figure::Base(stat))
                        || base(face, stat) == base(other, stat)
                })
    }
}

impl Resolver<'_> {
    /// Deals again all that the player has not seen. The result depends only on `rng` and on
    /// what the player has.
    pub(crate) fn deal_secrets_afresh(&mut self, rng: &mut Rng) -> Flow {
        let world = self.seen();
        let mut unknown: Vec<_> =
            self.state.deck.zone(Zone::Unresolved).filter(|&it| world.holds_secrets(it)).collect();
        // The more a card shows, the earlier it is served, so a face that fits is always left.
        unknown.sort_by_key(|&it| {
            (self.state.deck[it].place == Place::Deck, world.is_face_down(Holder::Card(it)), it)
        });
        let mut faces: Vec<_> = unknown.iter().map(|&card| self.state.deck[card]).collect();
        faces.sort_unstable_by_key(|it| (it.face, it.spent));
        rng.shuffle(&mut faces);
        for (served, &card) in unknown.iter().enumerate() {
            let fits = |&Card { face, spent, .. }: &Card| {
                world.could_be(card, &world.faces()[usize::from(face)])
                    && (world.is_face_down(Holder::Card(card))
                        || spent == self.state.deck[card].spent)
            };
            let found = faces[served..].iter().position(fits).unwrap_or(0);
            faces[served..=served + found].rotate_right(1);
        }

        // Where the cards all bear the same, a face's sheet is right for whichever card gets it.
        let burden = |&card: &CardId| {
            let borne = self.state.modifiers.on(Holder::Card(card)).iter();
            borne.map(|it| (it.modifier, it.amount, it.power, it.source_sheet))
        };
        let are_alike = unknown.iter().skip(1).all(|it| burden(it).eq(burden(&unknown[0])));
        let deck = &mut self.state.deck;
        for (&card, Card { face, spent, sheet, .. }) in unknown.iter().zip(faces) {
            deck[card] = Card { face, spent, sheet, ..deck[card] };
        }
        let unmarked: Vec<_> = unknown
            .iter()
            .filter(|&&it| deck[it].place == Place::Deck && !deck[it].marked)
            .collect();
        let mut flags: Vec<_> = unmarked.iter().map(|&&card| deck[card].hidden).collect();
        flags.sort_unstable();
        rng.shuffle(&mut flags);
        unmarked.iter().zip(flags).for_each(|(&&card, hidden)| deck[card].hidden = hidden);
        // Until the first shuffle, the ids lie in an order that the player could follow.
        if self.state.adventure.is_some_and(|adventure| adventure.shuffles > 0) {
            deck.pile.sort_unstable();
            rng.shuffle(&mut deck.pile);
        }
        unknown
            .iter()
            .filter(|_| !are_alike)
            .try_for_each(|&card| self.refresh_whole(Holder::Card(card), Headroom::LeftEmpty))
    }
}
