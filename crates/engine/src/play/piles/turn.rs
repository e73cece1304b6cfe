//! What piles do as a turn starts and ends.

use super::draw::{Cards, draw};
use super::{PutReason, moving};
use crate::base::Flow;
use crate::def::{Countdown, Lasts, PileId, TurnOrder, Who};
use crate::play::modifier;
use crate::play::resolver::Resolver;
use crate::query::World;
use crate::state::{CardPlace, Holder, Holders, InstanceId, UnitRef};

impl World<'_> {
    /// Whose piles have this turn. Orders are declared from the hand, so there it spans the round.
    fn owners_in_turn(&self, bearers: &[Holder]) -> Holders {
        let units = &self.state.units;
        if self.rules.battle.turn_order != TurnOrder::Declared {
            Holders::from_slice(bearers)
        } else if bearers.contains(&Holder::Party) {
            let field = units.list(units.everyone() & !units.reserve());
            field.map(Holder::Unit).chain([Holder::Party]).collect()
        } else {
            Holders::new()
        }
    }

    /// The unit that acts for a pile, if `owner` has that one.
    fn agent(&self, owner: Holder, pile: PileId) -> Option<UnitRef> {
        let unit = if owner == Holder::Party { self.leader() } else { owner.unit() }?;
        (self.pile_of(unit, pile) == CardPlace::Held(owner, pile)).then_some(unit)
    }
}

#[inline(never)]
pub(crate) fn open_turn(play: &mut Resolver, bearers: &[Holder], horizon: InstanceId) -> Flow {
    let owners = play.seen().owners_in_turn(bearers);
    play.state.deck.first_free = 0;
    count_down(play, &owners, Countdown::TurnStart, horizon)?;
    draw_hands(play, &owners)
}

#[inline(never)]
pub(crate) fn close_turn(play: &mut Resolver, bearers: &[Holder], horizon: InstanceId) -> Flow {
    let owners = play.seen().owners_in_turn(bearers);
    clear_hands(play, &owners)?;
    count_down(play, &owners, Countdown::TurnEnd, horizon)
}

/// What the piles alone do from the end of this turn to the start of the same units' next.
pub(crate) fn next_hand(play: &mut Resolver) -> Flow {
    let world = play.seen();
    let in_turn = play
        .state
        .full_roster()
        .filter(|&it| world.has_turn(it) && !play.state[it].is_in_reserve());
    let mut owners: Holders = in_turn.map(Holder::Unit).collect();
    if owners.iter().any(|&it| play.state.is_member(it)) {
        owners.push(Holder::Party);
    }
    clear_hands(play, &owners)?;
    draw_hands(play, &owners)
}

fn draw_hands(play: &mut Resolver, owners: &[Holder]) -> Flow {
    for (pile, it) in play.rules.piles.iter() {
        let Some((count, from)) = it.per_turn.as_ref().zip(play.rules.source_of(pile)) else {
            continue;
        };
        for &owner in owners {
            if let Some(unit) =
                play.seen().agent(owner, pile).filter(|&it| play.state[it].is_fighter())
            {
                let count = play.value(count, &play.seen().frame(unit))?.to_count();
                draw(play, unit, from, pile, count)?;
            }
        }
    }
    Ok(())
}

fn clear_hands(play: &mut Resolver, owners: &[Holder]) -> Flow {
    for (pile, it) in play.rules.piles.iter() {
        for &owner in owners {
            let Some((to, unit)) = it.leftovers.zip(play.seen().agent(owner, pile)) else {
                continue;
            };
            for card in Cards::from_iter(play.state.deck.top_down(CardPlace::Held(owner, pile))) {
                let frame = play
                    .seen()
                    .frame(unit)
                    .with(Who::Target, play.state.subject(Holder::Card(card)));
                if !play.world().meets(&it.keeps, &frame)? {
                    moving::put(play, card, unit, (to, None), PutReason::Leftover, &frame)?;
                }
            }
        }
    }
    Ok(())
}

/// Takes a turn off the modifiers of the cards that `owners` have.
pub(crate) fn count_down(
    play: &mut Resolver,
    owners: &[Holder],
    when: Countdown,
    horizon: InstanceId,
) -> Flow {
    let (world, modifiers) = (play.seen(), &play.state.modifiers);
    let on_cards = &modifiers.all()[modifiers.off_cards().len()..];
    let timed =
        on_cards.iter().filter(|it| matches!(it.lasts, Lasts::Turns(_))).map(|it| it.bearer);
    let is_due =
        |it: &Holder| matches!(*it, Holder::Card(card) if owners.contains(&world.owner_of(card)));
    let mut cards: Holders = timed.filter(is_due).collect();
    cards.dedup();
    modifier::count_down(play, &cards, when, horizon)
}
