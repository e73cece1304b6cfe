//! What each verb of the piles does.

use smallvec::SmallVec;

use super::{draw, make, moving};
use crate::base::{Fixed, Flow};
use crate::def::{CardVerb, Formula, PileId};
use crate::play::resolver::Resolver;
use crate::query::{Frame, World};
use crate::state::{CardId, CardPlace, Holder, UnitRef};

impl World<'_> {
    /// The units whose `pile` is meant. Nobody in particular stands for each standing member, or
    /// for the first if they share it.
    fn takers(&self, holder: Holder, pile: PileId, frame: &Frame) -> SmallVec<[UnitRef; 4]> {
        let units = &self.state.units;
        match holder {
            Holder::Unit(unit) => [unit].into_iter().collect(),
            Holder::Card(card) if card.is_held() => {
                self.holder_of(card, frame.user().holder).into_iter().collect()
            }
            Holder::Cell(cell) => self.state.unit_at(cell).into_iter().collect(),
            _ if self.rules.piles[pile].is_shared => self.leader().into_iter().collect(),
            _ => units.list(units.members() & units.fighters()).collect(),
        }
    }

    /// The frame's target and its holder, if that is a unit's card and is still in the game.
    fn target_card(&self, frame: &Frame) -> Option<(CardId, UnitRef)> {
        let Holder::Card(card) = frame.target().holder else { return None };
        let is_on_offer = matches!(self.state.deck.place(card), CardPlace::Shown(_));
        Some((card, self.holder_of(card, frame.user().holder).filter(|_| !is_on_offer)?))
    }
}

/// Adds up what `run` does for each of those that `holder` stands for.
fn for_each(
    play: &mut Resolver,
    (holder, pile): (Holder, PileId),
    frame: &Frame,
    run: impl Fn(&mut Resolver, UnitRef) -> Flow<u32>,
) -> Flow<u32> {
    let takers = play.seen().takers(holder, pile, frame);
    takers.into_iter().try_fold(0, |total, unit| Ok(total + run(play, unit)?))
}

impl CardVerb {
    /// Returns the action's result.
    pub(crate) fn run(&self, play: &mut Resolver, frame: &Frame) -> Flow<Fixed> {
        let count_of = |play: &Resolver, it: &Formula| play.value(it, frame).map(Fixed::to_count);
        let (world, target) = (play.seen(), frame.target().holder);
        let result = match (self, world.target_card(frame)) {
            (&Self::Draw { who, ref count, from, into }, _) => {
                let (whose, count) =
                    ((world.subject(who, frame).holder, into), count_of(play, count)?);
                for_each(play, whose, frame, |play, unit| {
                    draw::draw(play, unit, from, into, count)
                })?
            }
            (&Self::Shuffle { who, pile, with }, _) => {
                let whose = (world.subject(who, frame).holder, pile);
                for_each(play, whose, frame, |play, unit| {
                    draw::shuffle(play, unit, pile, with).map(|()| 1)
                })?
            }
            (&Self::Create { ref set, ref count, delivery }, _) => {
                let (whose, count) =
                    ((target, world.destination(delivery)), count_of(play, count)?);
                for_each(play, whose, frame, |play, unit| {
                    make::create(play, unit, (set, count), delivery, frame)
                })?
            }
            (&Self::Offer { ref set, ref count, ref take, is_optional, delivery }, _) => {
                let whose = (target, world.destination(delivery));
                let (count, take) = (count_of(play, count)?, count_of(play, take)?);
                let offering = || make::Offering { count, take, is_optional, delivery };
                for_each(play, whose, frame, |play, unit| {
                    make::offer(play, unit, set, offering(), frame)
                })?
            }
            (&Self::Move { pile, spot, of }, Some((card, holder))) => {
                match of.map_or(Some(holder), |who| world.subject(who, frame).holder.unit()) {
                    Some(unit) => moving::move_card(play, card, unit, (pile, spot), frame)?.into(),
                    None => 0,
                }
            }
            (&Self::Copy(delivery), Some((card, holder))) => {
                make::copy(play, card, holder, delivery, frame)?.into()
            }
            (Self::Destroy, Some((card, _))) => {
                moving::destroy(play, card, frame);
                1
            }
            (Self::Move { .. } | Self::Copy(_) | Self::Destroy, None) => 0,
        };
        Ok(result.into())
    }
}
