//! The cards of units in a snapshot.

use serde::{Deserialize, Serialize};

use super::restore::{Restored, ensure, find, find_unit, find_unit_if_any};
use crate::base::{Key, UnitId};
use crate::def::{Kind, MOST_CARDS};
use crate::play::Resolver;
use crate::query::World;
use crate::state::{Card, CardId, CardPlace, Holder, State, UnitRef};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedPiles {
    /// Pile by pile, each from the top. The order of those that are `hidden` means nothing.
    cards: Vec<SavedHeldCard>,
    first_free: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedHeldCard {
    card: u16,
    skill: Key,
    keeper: UnitId,
    place: SavedPlace,
    home: Option<SavedPlace>,
    hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPlace {
    /// Absent for the party's.
    unit: Option<UnitId>,
    pile: Key,
}

impl SavedPiles {
    pub(super) fn skills(&self) -> impl Iterator<Item = &Key> {
        self.cards.iter().map(|it| &it.skill)
    }

    pub(super) fn piles(&self) -> impl Iterator<Item = &Key> {
        self.cards.iter().flat_map(|it| it.home.iter().chain([&it.place])).map(|it| &it.pile)
    }
}

impl World<'_> {
    pub(super) fn saved_piles(&self) -> Option<SavedPiles> {
        let deck = &self.state.deck;
        let saved_place = |place| {
            let CardPlace::Held(owner, pile) = place else { return None };
            Some(SavedPlace { unit: self.id_of(owner), pile: self.rules.piles.key(pile) })
        };
        let saved = |card: CardId| {
            let (Card { keeper, home, hidden, .. }, place) = (deck[card], deck.place(card));
            let saved = SavedHeldCard {
                card: card.number(),
                skill: self.rules.skills.key(self.skill_of(card)),
                keeper: self.id(keeper),
                place: saved_place(place)?,
                home: home.and_then(saved_place),
                hidden,
            };
            Some((deck.top_down(place).position(|it| it == card), saved))
        };
        let mut cards: Vec<_> = deck.held().filter_map(saved).collect();
        cards.sort_by_key(|(depth, it)| (it.place.clone(), *depth));
        let cards = cards.into_iter().map(|(_, card)| card).collect();
        (!self.rules.piles.is_empty()).then_some(SavedPiles { cards, first_free: deck.first_free })
    }
}

/// A pile that an edit to the pack has made shared, or no longer shared, is found all the same.
fn restore_place(play: &Resolver, saved: &SavedPlace, keeper: UnitRef) -> Restored<CardPlace> {
    let pile = find(&play.rules.piles, &saved.pile)?;
    Ok(match find_unit_if_any(play, saved.unit)? {
        None if play.rules.piles[pile].is_shared => CardPlace::Held(Holder::Party, pile),
        unit => play.seen().pile_of(unit.unwrap_or(keeper), pile),
    })
}

pub(super) fn restore_piles(play: &mut Resolver, saved: &SavedPiles) -> Restored {
    let (rules, mut places) = (play.rules, Vec::new());
    for it in &saved.cards {
        let is_free = usize::from(it.card) < MOST_CARDS && play.state.deck.find(it.card).is_none();
        ensure(is_free, "a card is in two places, or there are too many")?;
        let (keeper, skill) = (find_unit(play, it.keeper)?, find(&rules.skills, &it.skill)?);
        ensure(!rules.skills.meta(skill).is_nested(), "an option is held as a card")?;
        let place = restore_place(play, &it.place, keeper)?;
        let home = it.home.as_ref().map(|it| restore_place(play, it, keeper)).transpose()?;
        let is_at_home = |home| matches!(home, CardPlace::Held(owner, _) if owner.unit().is_none_or(|it| it == keeper));
        ensure(home.is_none_or(is_at_home), "a card's home is not its keeper's")?;
        let card = Card { face: skill.index() as u16, keeper, home, ..Card::default() };
        let State { deck, sheets, .. } = play.state;
        let card = deck.add_held(it.card, card, sheets, rules.sheets[Kind::Card].width());
        deck.lay_beneath(card, place);
        deck[card].hidden =
            it.hidden && matches!(place, CardPlace::Held(_, pile) if rules.piles[pile].is_hidden);
        places.extend((!places.contains(&place)).then_some(place));
    }
    for place in places {
        play.state.deck.reorder(place, |pile, look_up| {
            let first = pile.iter().position(|it| look_up(it).hidden).unwrap_or(0);
            let end = pile.iter().rposition(|it| look_up(it).hidden).map_or(0, |it| it + 1);
            let known = "a card's place is known amid those that are not";
            ensure(pile[first..end].iter().all(|it| look_up(it).hidden), known)?;
            pile[first..end].sort_unstable_by(|one, other| other.cmp(one));
            Ok(())
        })?;
    }
    play.state.deck.first_free = saved.first_free;
    Ok(())
}
