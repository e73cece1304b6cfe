//! Picking a unit's cards, by a rule or by asking.

use super::draw::settle_next;
use super::owner;
use crate::base::Flow;
use crate::def::{Motive, Pick};
use crate::play::action;
use crate::play::event::Event;
use crate::play::question::{ask, can_ask, earlier_answer};
use crate::play::resolver::Resolver;
use crate::query::{Candidates, Frame, Targeting};
use crate::state::{Answer, CardId, CardPlace, Choice, Holder, Holders, Matter, UnitRef};

fn card(holder: Holder) -> Option<CardId> {
    if let Holder::Card(card) = holder { Some(card) } else { None }
}

/// Fills `picked` by a rule that leaves the player no choice.
#[inline(never)]
pub(crate) fn pick_cards(
    play: &mut Resolver,
    rule: &Targeting,
    frame: &mut Frame,
    picked: &mut Holders,
) -> Flow {
    let mut found = play.world().other_cards(rule, frame)?;
    let count = match &rule.pick {
        Pick::Chosen => 0,
        Pick::Random => 1,
        Pick::Draws(count) => play.value(count, frame)?.to_count(),
        Pick::Top(count) => {
            let count = play.value(count, frame)?.to_count() as usize;
            return look_from_the_top(play, &found, count, picked);
        }
        pick => {
            picked.extend(play.world().narrow(pick, frame, found)?.iter(play.state));
            return Ok(());
        }
    };
    for _ in 0..count {
        let Some(drawn) = action::draw_among(play, rule, frame, &found)? else { break };
        picked.push(drawn);
        found = found.without(&Candidates::only(drawn, play.state));
    }
    Ok(())
}

/// Takes the first `count` of those found, and turns up as much of a hidden pile as that needs.
fn look_from_the_top(
    play: &mut Resolver,
    found: &Candidates,
    count: usize,
    picked: &mut Holders,
) -> Flow {
    let fitting: Vec<_> = found.iter(play.state).filter_map(card).collect();
    let mut places: Vec<_> = fitting.iter().map(|&it| play.state.deck.place(it)).collect();
    places.dedup();
    let count = count.min(fitting.len());
    for place in places {
        let (mut seen, CardPlace::Held(_, pile)) = (Vec::new(), place) else { continue };
        for depth in 0..play.state.deck.at(place).len() {
            let Some(mut next) =
                play.state.deck.top_down(place).nth(depth).filter(|_| picked.len() < count)
            else {
                break;
            };
            if play.state.deck[next].hidden {
                next = settle_next(play, place)?.unwrap_or(next);
                seen.push(next);
            }
            picked.extend(fitting.contains(&next).then_some(Holder::Card(next)));
        }
        if !seen.is_empty() {
            play.emit_about(owner(place), |world, owner| Event::CardsSeen {
                owner,
                pile: world.rules.piles.key(pile),
                cards: world.card_names(&seen),
            });
        }
    }
    Ok(())
}

/// The cards that their holder chooses for an action.
pub(crate) fn choose_cards(
    play: &mut Resolver,
    rule: &Targeting,
    motive: Motive,
    frame: &mut Frame,
) -> Flow<Holders> {
    let cards: Vec<_> =
        play.world().other_cards(rule, frame)?.iter(play.state).filter_map(card).collect();
    let Some(unit) = cards.first().and_then(|&it| play.seen().holder_of(it, frame.user().holder))
    else {
        return Ok(Holders::new());
    };
    let count = match &rule.most_chosen {
        Some(count) => play.value(count, frame)?.to_count(),
        None => 1,
    };
    let chosen = ask_for(play, unit, cards, (count, rule.is_optional), motive, frame)?;
    Ok(chosen.into_iter().map(Holder::Card).collect())
}

/// Has `unit` choose `count` of `cards`, one at a time. Where nobody can be asked, it takes the first.
pub(super) fn ask_for(
    play: &mut Resolver,
    unit: UnitRef,
    mut cards: Vec<CardId>,
    (count, is_optional): (u32, bool),
    motive: Motive,
    frame: &Frame,
) -> Flow<Vec<CardId>> {
    let (mut chosen, count) = (Vec::new(), cards.len().min(count as usize));
    let is_asked = can_ask(play)
        && (play.state.battle.is_none() || play.seen().is_commanded(unit))
        && (is_optional || count < cards.len());
    while chosen.len() < count {
        let answer = match is_asked.then(|| earlier_answer(play)) {
            None => Answer::Yes,
            Some(Some(answer)) => answer,
            Some(None) => {
                let (origin, user, left) =
                    (frame.origin, frame.user().holder, (count - chosen.len()) as u32);
                let choice =
                    Choice { unit, motive, origin, user, cards, chosen, left, is_optional };
                return Err(ask(play, Matter::Cards(choice)));
            }
        };
        let place = match answer {
            Answer::No => break,
            Answer::Yes => 0,
            Answer::Card(card) => cards.iter().position(|&it| it == card).unwrap_or(0),
        };
        chosen.push(cards.remove(place));
    }
    Ok(chosen)
}
