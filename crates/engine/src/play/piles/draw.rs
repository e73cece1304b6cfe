//! Drawing and shuffling. A hidden pile has no order: the cards that come next are taken by lot
//! when they are needed, so there is nothing for a view, a bot or a save to give away.

use smallvec::SmallVec;

use super::{fire, moving, owner};
use crate::base::Flow;
use crate::def::{Moment, PileId};
use crate::play::event::Event;
use crate::play::modifier::{self, Occasion};
use crate::play::resolver::Resolver;
use crate::state::{CardId, CardPlace, UnitRef};

pub(super) type Cards = SmallVec<[CardId; 32]>;

/// Returns how many cards were drawn. Their triggers run once they have all arrived.
pub(super) fn draw(
    play: &mut Resolver,
    unit: UnitRef,
    from: PileId,
    into: PileId,
    count: u32,
) -> Flow<u32> {
    let (source, mut drawn) = (play.seen().pile_of(unit, from), Cards::new());
    for may_refill in [true, false] {
        let wanted = (count - drawn.len() as u32).min(play.seen().room_in(unit, into)?);
        let cards = take_from_top(play, source, wanted)?;
        for &card in &cards {
            moving::lay(play, card, unit, into, None)?;
        }
        if !cards.is_empty() {
            play.emit(|world| Event::CardsDrawn {
                unit: world.id(unit),
                pile: world.rules.piles.key(into),
                from: world.rules.piles.key(from),
                cards: world.card_names(&cards),
            });
        }
        drawn.extend_from_slice(&cards);
        let has_cards =
            |&it: &PileId| !play.state.deck.at(play.seen().pile_of(unit, it)).is_empty();
        match play.rules.piles[from].refill.filter(has_cards) {
            Some(refill) if may_refill && cards.len() < wanted as usize => {
                shuffle(play, unit, from, Some(refill))?;
            }
            _ => break,
        }
    }
    drawn.iter().try_for_each(|&card| fire(play, Moment::CardDrawn, unit, card, Some(into)))?;
    Ok(drawn.len() as u32)
}

/// The next `count` cards of a pile, which are left where they are.
fn take_from_top(play: &mut Resolver, place: CardPlace, count: u32) -> Flow<Cards> {
    let (deck, count) = (&play.state.deck, count as usize);
    let pile: Cards = deck.top_down(place).collect();
    let known = pile.iter().take_while(|&&it| !deck[it].hidden).count();
    let unknown = pile[known..].iter().take_while(|&&it| deck[it].hidden).count();
    if count <= known || count >= known + unknown {
        return Ok(pile.into_iter().take(count).collect());
    }
    let mut cards = Cards::from_slice(&pile[..known]);
    cards.extend(take_by_lot(play, &pile[known..known + unknown], count - known)?);
    Ok(cards)
}

/// Some of `heap`, in its order. Of cards that are alike it takes the first.
fn take_by_lot(play: &mut Resolver, heap: &[CardId], count: usize) -> Flow<Cards> {
    if play.state.control.is_staged {
        return Ok(Cards::from_slice(&heap[..count]));
    }
    let world = play.seen();
    let (mut firsts, mut sizes) = (Cards::new(), SmallVec::<[u32; 32]>::new());
    let mut kind_of = |&card: &CardId| {
        let kind = firsts.iter().position(|&it| world.are_alike(it, card)).unwrap_or(firsts.len());
        if kind == firsts.len() {
            firsts.push(card);
            sizes.push(0);
        }
        sizes[kind] += 1;
        kind
    };
    let kinds: SmallVec<[usize; 32]> = heap.iter().map(&mut kind_of).collect();
    let mut due = play.chance().draw_from(&sizes, count as u32)?;
    let mut is_taken =
        |kind: usize| due[kind].checked_sub(1).map(|rest| due[kind] = rest).is_some();
    Ok(heap.iter().zip(kinds).filter(|&(_, kind)| is_taken(kind)).map(|it| *it.0).collect())
}

/// Settles which card is the next of those whose order is unknown, and returns it.
pub(super) fn settle_next(play: &mut Resolver, place: CardPlace) -> Flow<Option<CardId>> {
    let deck = &play.state.deck;
    let heap: Cards = deck.top_down(place).filter(|&it| deck[it].hidden).collect();
    let Some(&next) = take_by_lot(play, &heap, heap.len().min(1))?.first() else { return Ok(None) };
    play.state.deck.reorder(place, |pile, _| {
        let index = |card| pile.iter().position(|&it| it == card).unwrap_or(0);
        let (from, to) = (index(next), index(heap[0]));
        pile[from..=to].rotate_left(1);
    });
    play.state.deck[next].hidden = false;
    Ok(Some(next))
}

/// Shuffles a unit's pile, together with all the cards of another.
pub(super) fn shuffle(
    play: &mut Resolver,
    unit: UnitRef,
    pile: PileId,
    with: Option<PileId>,
) -> Flow {
    let place = play.seen().pile_of(unit, pile);
    if let Some(with) = with {
        let from = play.seen().pile_of(unit, with);
        play.state.deck.slip_beneath(from, place);
    }
    mix(play, place, pile)?;
    play.emit_about(owner(place), |world, owner| Event::PileShuffled {
        owner,
        pile: world.rules.piles.key(pile),
        from: with.map(|it| world.rules.piles.key(it)),
    });
    let occasion = || Occasion { pile: Some(pile), ..Occasion::default() };
    modifier::fire(play, Moment::PileShuffled, unit.into(), occasion)
}

/// The same without a word. A pile that lies open gets a new order at once.
pub(super) fn mix(play: &mut Resolver, place: CardPlace, pile: PileId) -> Flow {
    play.state.deck.unsettle(place);
    while !play.rules.piles[pile].is_hidden && settle_next(play, place)?.is_some() {}
    Ok(())
}
