//! The piles of units: drawing, playing, moving, making and choosing cards.

mod choose;
mod draw;
mod make;
mod moving;
mod playing;
mod turn;
mod verb;

pub(crate) use choose::{choose_cards, pick_cards};
pub(crate) use make::{deal, deal_given, gather, vary_deck};
pub(crate) use playing::play_card;
pub(crate) use turn::{close_turn, count_down, next_hand, open_turn};

use serde::Serialize;

use crate::base::{Flow, Key};
use crate::def::{Moment, PileId};
use crate::play::modifier::{self, Occasion};
use crate::play::resolver::Resolver;
use crate::query::World;
use crate::state::{CardId, CardPlace, Holder, UnitRef};

/// A card of a unit or the party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CardName {
    /// Its number. Once it has left the game, another card may get that.
    pub card: u16,
    pub skill: Key,
}

/// Why a card went to a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PutReason {
    Played,
    /// It was still there as the turn ended.
    Leftover,
    /// A `move_card` action.
    Moved,
}

impl World<'_> {
    fn card_key(&self, card: CardId) -> Key {
        self.rules.skills.key(self.skill_of(card))
    }

    fn card_names(&self, cards: &[CardId]) -> Vec<CardName> {
        cards.iter().map(|&it| CardName { card: it.number(), skill: self.card_key(it) }).collect()
    }
}

/// Whose pile it is, for an event.
fn owner(place: CardPlace) -> Holder {
    if let CardPlace::Held(owner, _) = place { owner } else { Holder::Nobody }
}

/// Runs the triggers that hear of a card, unless it has left the game.
fn fire(
    play: &mut Resolver,
    moment: Moment,
    unit: UnitRef,
    card: CardId,
    pile: Option<PileId>,
) -> Flow {
    if play.state.deck.place(card) == CardPlace::Gone {
        return Ok(());
    }
    let (other, skill) = (Holder::Card(card), Some(play.seen().skill_of(card)));
    modifier::fire(play, moment, unit.into(), || Occasion {
        other,
        skill,
        pile,
        ..Occasion::default()
    })
}
