//! The cards on offer, as far as a player can tell them.

use super::seen::Seen;
use crate::base::Fixed;
use crate::def::{EncounterId, Face, HappeningId, Kind, Quantity, StatId, Who};
use crate::query::World;
use crate::state::{CardId, Holder};

/// A card on offer, as a bot weighs it. A hidden one is averaged over what it could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    pub is_exit: bool,
    pub progress: Option<Fixed>,
    /// How likely it is to be a battle.
    pub battle_percent: u8,
    /// Its happening's `score`.
    pub score: Fixed,
}

/// What shows of a card on offer.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse<'a> {
    seen: Seen<'a>,
    card: CardId,
}

impl<'a> Seen<'a> {
    /// The cards that can be picked, in order.
    pub fn offers(&self) -> impl Iterator<Item = Offer> + use<'a> {
        self.glimpses().map(Glimpse::offer)
    }

    /// The same, with all that shows of each.
    #[doc(hidden)]
    pub fn glimpses(&self) -> impl Iterator<Item = Glimpse<'a>> + use<'a> {
        let seen = *self;
        self.world().choices().map(move |card| Glimpse { seen, card })
    }
}

impl<'a> Glimpse<'a> {
    pub fn is_exit(self) -> bool {
        self.card == CardId::EXIT
    }

    pub fn is_face_down(self) -> bool {
        self.world().is_face_down(Holder::Card(self.card))
    }

    pub fn progress(self) -> Option<Fixed> {
        self.stat(self.seen.rules().adventure.progress)
    }

    /// The stats that are no secret.
    pub fn stats(self) -> impl Iterator<Item = (StatId, Fixed)> + use<'a> {
        let stats = self.seen.rules().sheets[Kind::Card].stats.iter();
        stats.filter_map(move |(stat, _)| Some((stat, self.stat(stat)?)))
    }

    /// Calls `visit` with the happening and the battle of each card that it could be.
    pub fn possibilities(self, mut visit: impl FnMut(HappeningId, Option<EncounterId>)) {
        let (world, mut include) = (self.world(), |face: &Face| visit(face.happening, face.battle));
        match self.is_face_down() {
            true => world.possible_faces(self.card).for_each(include),
            false => include(world.face(self.card)),
        }
    }

    fn world(self) -> World<'a> {
        self.seen.world()
    }

    fn stat(self, stat: StatId) -> Option<Fixed> {
        let (world, card, stat) = (self.world(), Holder::Card(self.card), Quantity::Stat(stat));
        (!world.is_secret(card, stat)).then(|| world.read(card, stat))
    }

    fn offer(self) -> Offer {
        let world = self.world();
        let subject = world.state.subject(Holder::Card(self.card));
        let frame = world.frame(Holder::Nobody).with(Who::Target, subject);
        let (mut count, mut battles, mut total) = (0, 0, 0_i64);
        self.possibilities(|happening, battle| {
            let score = world.rules.happenings[happening].score.as_ref();
            let score = score.and_then(|it| world.value(it, &frame).ok()).unwrap_or_default();
            count += 1;
            battles += i64::from(battle.is_some());
            total = total.saturating_add(score.millionths());
        });
        Offer {
            is_exit: self.is_exit(),
            progress: self.progress(),
            battle_percent: (100 * battles / count.max(1)) as u8,
            score: Fixed::from_millionths(total / count.max(1)),
        }
    }
}
