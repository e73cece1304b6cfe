//! Dealing, drawing, shuffling and moving the dungeon's cards.

use smallvec::SmallVec;

use crate::base::{Fixed, Flow, Unknown};
use crate::def::{Destination, Ending, Kind, Lasts, Moment};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::play::sheet::{Headroom, refresh_whole};
use crate::play::{action, modifier};
use crate::state::{Card, CardId, CardPlace, Holder, Record, Stage, State};

/// Builds the deck, as earlier attempts have left it.
pub(crate) fn deal(play: &mut Resolver, record: &Record) -> Flow {
    let dungeon = &play.rules.dungeons[record.dungeon];
    let mut dealt = SmallVec::<[Card; 64]>::new();
    for (printed, face) in dungeon.deck().iter().zip(2..) {
        let spent = record.spent.iter().filter(|&&spent| spent == face).count();
        let copy = |copy| Card { face, spent: usize::from(copy) < spent, ..Card::default() };
        dealt.extend((0..printed.copies).map(copy));
    }
    if !dungeon.stacked {
        play.chance().shuffle(&mut dealt)?;
    }
    dealt.iter_mut().take(record.hidden.into()).for_each(|card| card.hidden = true);
    if !dungeon.stacked {
        play.chance().shuffle(&mut dealt)?;
    }
    for face in [CardId::ENTRANCE.0, CardId::EXIT.0] {
        add_card(play, Card { face, ..Card::default() }, CardPlace::Aside)?;
    }
    dealt.iter().rev().try_for_each(|&card| add_card(play, card, CardPlace::Deck))
}

fn add_card(play: &mut Resolver, card: Card, place: CardPlace) -> Flow {
    let State { deck, sheets, .. } = play.state;
    let id = deck.add(card, sheets, play.rules.sheets[Kind::Card].width());
    deck.lay(id, place);
    refresh_whole(play, Holder::Card(id), Headroom::LeftEmpty)
}

/// Adds to the cards on offer, and returns how many. It does nothing before the turn's draw.
pub(crate) fn draw(play: &mut Resolver, count: u32) -> Flow<Fixed> {
    if play.state.adventure.is_none_or(|adventure| adventure.stage != Stage::Choosing) {
        return Ok(Fixed::ZERO);
    }
    let unshuffled = play.state.deck.at(CardPlace::Deck).len();
    if unshuffled < count as usize && !play.state.deck.at(CardPlace::Discards).is_empty() {
        let discards = play.state.deck.at(CardPlace::Discards).len();
        shuffle_discards_beneath(play, discards)?;
    }
    let (count, before) = (
        play.state.deck.at(CardPlace::Deck).len().min(count as usize),
        play.state.deck.at(CardPlace::Offered).len(),
    );
    if count > 0 {
        play.chance().learn(Unknown::Draw)?;
        for drawn in 0..count {
            if play.chance().deals_lazily {
                roll_for_top_card(play, unshuffled.checked_sub(drawn).filter(|&it| it > 0))?;
            }
            let deck = &mut play.state.deck;
            deck.at(CardPlace::Deck)
                .last()
                .copied()
                .into_iter()
                .for_each(|card| deck.lay(card, CardPlace::Offered));
        }
        play.emit(|world| Event::Drew {
            cards: world.state.deck.at(CardPlace::Offered)[before..]
                .iter()
                .map(|&it| world.card_face(it))
                .collect(),
        });
        modifier::announce(play, Moment::Draw)?;
    }
    Ok(Fixed::count(count))
}

/// Brings to the top one of the top `among` cards, or of them all. Like cards are one run of
/// the die's faces.
fn roll_for_top_card(play: &mut Resolver, among: Option<usize>) -> Flow {
    let (State { deck, .. }, chance) = play.state_and_chance();
    deck.reorder(CardPlace::Deck, |pile, look_up| {
        let beneath = among.map_or(0, |among| pile.len().saturating_sub(among));
        let (pile, look) =
            (&mut pile[beneath..], |it: &CardId| (look_up(it).face, look_up(it).spent));
        pile.sort_unstable_by_key(look);
        let last_alike = |face: u32| {
            pile.partition_point(|it| look(it) <= look(&pile[face as usize - 1])) as u32
        };
        let face = chance.roll_for(pile.len() as u32, last_alike)?;
        pile[face as usize - 1..].rotate_left(1);
        Ok(())
    })
}

/// Shuffles the deck and the discards together.
pub(crate) fn shuffle_all(play: &mut Resolver) -> Flow {
    if play.state.adventure.is_none() {
        return Ok(());
    }
    shuffle_discards_beneath(
        play,
        play.state.deck.at(CardPlace::Deck).len() + play.state.deck.at(CardPlace::Discards).len(),
    )
}

/// Puts the discards under the deck, then shuffles its bottom `count` cards.
fn shuffle_discards_beneath(play: &mut Resolver, count: usize) -> Flow {
    let (State { deck, .. }, chance) = play.state_and_chance();
    deck.slip_beneath(CardPlace::Discards, CardPlace::Deck);
    // Nobody can tell those cards apart any more.
    for depth in 0..count {
        let card = deck.at(CardPlace::Deck)[depth];
        deck[card].marked = false;
    }
    deck.reorder(CardPlace::Deck, |pile, _| chance.shuffle(&mut pile[..count]))?;
    if let Some(adventure) = &mut play.state.adventure {
        adventure.shuffles = adventure.shuffles.saturating_add(1);
    }
    play.emit(|_| Event::Shuffled);
    modifier::end_where(play, Ending::Expiry, |it| it.lasts == Lasts::Shuffle)?;
    action::run_on(play, &play.plans.on_shuffle, &[], &mut play.rules_frame())?;
    modifier::announce(play, Moment::Shuffle)
}

/// A card in the deck is reported whether or not it was hidden, which is itself a secret.
pub(crate) fn reveal(play: &mut Resolver, holder: Holder) -> Flow {
    let Holder::Card(id) = holder else { return Ok(()) };
    if !play.seen().is_face_down(holder) {
        return Ok(());
    }
    let is_in_deck = play.state.deck.place(id) == CardPlace::Deck;
    if !is_in_deck {
        play.chance().learn(Unknown::Reveal)?;
        play.state
            .adventure
            .iter_mut()
            .for_each(|it| it.uncovered = it.uncovered.saturating_add(1));
    }
    (play.state.deck[id].hidden, play.state.deck[id].marked) = (false, true);
    play.emit_about(holder, |world, whom| Event::Revealed {
        whom,
        card: (!is_in_deck).then(|| world.card_face(id)),
    });
    Ok(())
}

pub(crate) fn hide(play: &mut Resolver, holder: Holder) -> bool {
    let Holder::Card(id) = holder else { return false };
    if id.is_held() || play.state.deck.place(id) == CardPlace::Aside {
        return false;
    }
    let card = &mut play.state.deck[id];
    (card.hidden, card.marked) = (true, true);
    play.emit_about(holder, |_, whom| Event::Concealed { whom });
    true
}

/// A card that is resolved this way is turned over, since the make-up would give it away.
pub(crate) fn move_card(play: &mut Resolver, holder: Holder, to: Destination) -> Flow {
    let Holder::Card(card) = holder else { return Ok(()) };
    if card.is_held() {
        return Ok(());
    }
    let shows_more = play.state.deck.place(card) == CardPlace::Deck && to == Destination::Discards;
    if shows_more || to == Destination::Resolved && play.seen().holds_secrets(card) {
        play.chance().learn(Unknown::Reveal)?;
    }
    if play.state.deck.place(card) == CardPlace::Aside {
        return Ok(());
    }
    play.emit_about(holder, |_, whom| Event::CardMoved { whom, to });
    let place = match to {
        Destination::Top | Destination::Bottom => CardPlace::Deck,
        Destination::Discards => CardPlace::Discards,
        Destination::Resolved => CardPlace::Aside,
    };
    match to {
        Destination::Bottom => play.state.deck.lay_beneath(card, place),
        _ => play.state.deck.lay(card, place),
    }
    Ok(())
}
