//! Replacing every secret with a guess.

use delvekit_dice::Rng;

use crate::base::Flow;
use crate::def::Zone;
use crate::play::resolver::Resolver;
use crate::play::sheet::{Headroom, refresh_whole};
use crate::state::{Card, CardId, CardPlace, Holder};

/// Deals again all that the player has not seen. The result depends only on `rng` and on
/// what the player has.
pub(crate) fn deal_secrets_afresh(play: &mut Resolver, rng: &mut Rng) -> Flow {
    let world = play.seen();
    let mut unknown: Vec<_> =
        play.state.deck.zone(Zone::Unresolved).filter(|&it| world.holds_secrets(it)).collect();
    // The more a card shows, the earlier it is served, so a face that fits is always left.
    unknown.sort_by_key(|&it| {
        (play.state.deck.place(it) == CardPlace::Deck, world.is_face_down(Holder::Card(it)), it)
    });
    let mut faces: Vec<_> = unknown.iter().map(|&card| play.state.deck[card]).collect();
    faces.sort_unstable_by_key(|it| (it.face, it.spent));
    rng.shuffle(&mut faces);
    for (served, &card) in unknown.iter().enumerate() {
        let fits = |&Card { face, spent, .. }: &Card| {
            world.could_be(card, &world.faces()[usize::from(face)])
                && (world.is_face_down(Holder::Card(card)) || spent == play.state.deck[card].spent)
        };
        let found = faces[served..].iter().position(fits).unwrap_or(0);
        faces[served..=served + found].rotate_right(1);
    }

    // Where the cards all bear the same, a face's sheet is right for whichever card gets it.
    let burden = |&card: &CardId| {
        let borne = play.state.modifiers.on(Holder::Card(card)).iter();
        borne.map(|it| (it.modifier, it.amount, it.power, it.source_sheet))
    };
    let are_alike = unknown.iter().skip(1).all(|it| burden(it).eq(burden(&unknown[0])));
    let deck = &mut play.state.deck;
    for (&card, Card { face, spent, sheet, .. }) in unknown.iter().zip(faces) {
        deck[card] = Card { face, spent, sheet, ..deck[card] };
    }
    let unmarked: Vec<_> = unknown
        .iter()
        .filter(|&&it| deck.place(it) == CardPlace::Deck && !deck[it].marked)
        .collect();
    let mut flags: Vec<_> = unmarked.iter().map(|&&card| deck[card].hidden).collect();
    flags.sort_unstable();
    rng.shuffle(&mut flags);
    unmarked.iter().zip(flags).for_each(|(&&card, hidden)| deck[card].hidden = hidden);
    // Until the first shuffle, the ids lie in an order that the player could follow.
    if play.state.adventure.is_some_and(|adventure| adventure.shuffles > 0) {
        deck.reorder(CardPlace::Deck, |pile, _| {
            pile.sort_unstable();
            rng.shuffle(pile);
        });
    }
    unknown
        .iter()
        .filter(|_| !are_alike)
        .try_for_each(|&card| refresh_whole(play, Holder::Card(card), Headroom::LeftEmpty))
}
