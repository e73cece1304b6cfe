//! Putting cards in piles, and taking them out of the game.

use super::{PutReason, draw, fire, owner};
use crate::base::Flow;
use crate::def::{Moment, PileId, Spot};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::{Frame, World};
use crate::state::{CardId, UnitRef};

impl World<'_> {
    /// Where a card that is meant for `pile` comes to lie. Nowhere, if that and its overflow are full.
    pub(super) fn with_room(&self, unit: UnitRef, pile: PileId) -> Flow<Option<PileId>> {
        for pile in [pile].into_iter().chain(self.rules.discard_of(pile)) {
            if self.room_in(unit, pile)? > 0 {
                return Ok(Some(pile));
            }
        }
        Ok(None)
    }

    /// Whether there is a battle that is still to be decided. Any other change to a deck lasts.
    pub(super) fn is_in_the_fray(&self) -> bool {
        self.state.battle.is_some_and(|it| it.verdict.is_none())
    }
}

/// Puts a card in a unit's pile, without a word and whether it is full or not.
pub(super) fn lay(
    play: &mut Resolver,
    card: CardId,
    unit: UnitRef,
    pile: PileId,
    spot: Option<Spot>,
) -> Flow {
    let (place, it) = (play.seen().pile_of(unit, pile), &play.rules.piles[pile]);
    let usual = match (it.is_hidden, it.is_playable) {
        (true, _) => Spot::Shuffled,
        (false, true) => Spot::Bottom,
        (false, false) => Spot::Top,
    };
    match spot.unwrap_or(usual) {
        Spot::Top => play.state.deck.lay(card, place),
        Spot::Bottom => play.state.deck.lay_beneath(card, place),
        Spot::Shuffled => {
            play.state.deck.lay(card, place);
            draw::mix(play, place, pile)?;
        }
    }
    Ok(())
}

/// Moves a card and says so. Returns the pile that it went to, if one had room.
pub(super) fn put(
    play: &mut Resolver,
    card: CardId,
    unit: UnitRef,
    (pile, spot): (PileId, Option<Spot>),
    reason: PutReason,
    frame: &Frame,
) -> Flow<Option<PileId>> {
    let world = play.seen();
    let is_there = play.state.deck.place(card) == world.pile_of(unit, pile);
    let open = if is_there { Some(pile) } else { world.with_room(unit, pile)? };
    // A card that has been played must lie somewhere.
    let Some(open) = open.or((reason == PutReason::Played).then_some(pile)) else {
        return Ok(None);
    };
    lay(play, card, unit, open, spot.filter(|_| open == pile))?;
    play.emit_about(owner(play.state.deck.place(card)), |world, owner| Event::CardPut {
        card: card.number(),
        skill: world.card_key(card),
        owner,
        pile: world.rules.piles.key(open),
        reason,
        cause: world.cause(frame),
    });
    Ok(Some(open))
}

/// The `move_card` action. Returns whether the card moved.
pub(super) fn move_card(
    play: &mut Resolver,
    card: CardId,
    unit: UnitRef,
    to: (PileId, Option<Spot>),
    frame: &Frame,
) -> Flow<bool> {
    let Some(pile) = put(play, card, unit, to, PutReason::Moved, frame)? else { return Ok(false) };
    if play.state.battle.is_none() {
        let home = Some(play.state.deck.place(card));
        (play.state.deck[card].home, play.state.deck[card].keeper) = (home, unit);
    }
    fire(play, Moment::CardMoved, unit, card, Some(pile)).map(|()| true)
}

pub(super) fn destroy(play: &mut Resolver, card: CardId, frame: &Frame) {
    play.emit(|world| Event::CardDestroyed {
        card: card.number(),
        skill: world.card_key(card),
        cause: world.cause(frame),
    });
    play.state.remove_card(card);
}
