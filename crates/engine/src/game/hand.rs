//! What players and bots may know of the cards of units.

use super::seen::Seen;
use crate::base::{Fixed, UnitId};
use crate::def::{CreatureId, DungeonId, SkillId};
use crate::query::Tactic;
use crate::state::Command;

impl<'a> Seen<'a> {
    /// The skill that a card is a copy of, by the card's number.
    #[inline]
    pub fn card_skill(&self, card: u16) -> Option<SkillId> {
        self.world().state.deck.find(card).map(|it| self.world().skill_of(it))
    }

    /// The party's cards that outlast a battle.
    pub fn deck(&self) -> impl Iterator<Item = SkillId> + use<'a> {
        let world = self.world();
        world.party_deck().map(move |card| world.skill_of(card))
    }

    /// The party's creatures, and the dungeon that it is in.
    #[doc(hidden)]
    pub fn expedition(&self) -> Option<(Vec<CreatureId>, DungeonId)> {
        let state = self.world().state;
        let members = state.units.each(state.units.members()).map(|(_, it)| it.creature);
        state.adventure.map(|it| (members.collect(), it.dungeon))
    }

    /// Whether two cards lie in one pile, and no rule could tell them apart.
    #[doc(hidden)]
    pub fn are_alike(&self, one: u16, other: u16) -> bool {
        let (world, deck) = (self.world(), &self.world().state.deck);
        deck.find(one).zip(deck.find(other)).is_some_and(|(one, other)| {
            let lie = |card| (deck.place(card), deck[card].hidden);
            lie(one) == lie(other) && world.are_alike(one, other)
        })
    }

    /// Calls `visit` with the best way to play each card of a unit's hand that has one in range,
    /// and its score if it has one.
    pub fn weigh_cards(&self, unit: UnitId, mut visit: impl FnMut(Command, Option<Fixed>)) {
        let world = self.world();
        let Some(actor) = world.state.units.find(unit).filter(|_| world.state.deck.is_any_held())
        else {
            return;
        };
        for (card, best) in world.card_prospects(actor).filter(|it| it.1.in_range) {
            let at = best.at.and_then(|it| world.aim_at(it));
            visit(Command::Play { unit, card: card.number(), at }, best.score);
        }
    }

    /// The card that `unit` would play next if it followed its list, or the move that it needs first.
    pub fn listed_card(&self, unit: UnitId) -> Option<Command> {
        let world = self.world();
        let actor = world.state.units.find(unit).filter(|_| world.state.deck.is_any_held())?;
        let frame = &mut world.frame(actor);
        Some(match world.attempt_cards(actor, frame).ok()?? {
            Tactic::Use(_, at) => {
                let at = at.and_then(|it| world.aim_at(it));
                Command::Play { unit, card: frame.played_card()?.number(), at }
            }
            Tactic::Move(to) => Command::Move { unit, to },
        })
    }
}
