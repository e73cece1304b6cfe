//! Playing a card.

use super::{PutReason, fire, moving};
use crate::base::Flow;
use crate::def::Moment;
use crate::play::action;
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::Frame;
use crate::state::{CardId, CardPlace, Holder, Holders};

/// Pays for and runs a card that has been checked, in its frame, and then puts it away.
#[inline(never)]
pub(crate) fn play_card(
    play: &mut Resolver,
    card: CardId,
    aims: &[Holder],
    frame: &mut Frame,
) -> Flow {
    let (Some(unit), CardPlace::Held(_, hand)) =
        (frame.user().holder.unit(), play.state.deck.place(card))
    else {
        return Ok(());
    };
    let skill = play.seen().skill_of(card);
    let terms = &play.rules.terms[skill];
    play.emit(|world| Event::CardPlayed {
        unit: world.id(unit),
        card: card.number(),
        skill: world.card_key(card),
    });
    action::declare(play, skill, aims.first().copied(), frame)?;
    let mut picked = Holders::from_slice(aims);
    match &terms.target {
        None => picked.push(unit.into()),
        Some(rule) if aims.is_empty() => picked = action::pick_targets(play, rule, None, frame)?,
        Some(rule) => play.world().spread(rule, frame, &mut picked)?,
    }
    // It is paid for from the hand, where it was when it was checked.
    action::settle_up(play, terms, frame)?;
    if play.state.deck.place(card) != CardPlace::Gone {
        play.state.deck.lay(card, CardPlace::InPlay(unit));
    }
    action::run_skill(play, terms, &picked, !aims.is_empty(), frame)?;
    fire(play, Moment::CardPlayed, unit, card, None)?;
    if play.state.deck.place(card) != CardPlace::InPlay(unit) {
        return Ok(());
    }
    let usual = play.rules.discard_of(hand).unwrap_or(hand);
    let meant = play.rules.skills[skill].imprint.goes_to.unwrap_or(usual);
    match moving::put(play, card, unit, (meant, None), PutReason::Played, frame)? {
        Some(pile) if pile != usual => fire(play, Moment::CardMoved, unit, card, Some(pile)),
        _ => Ok(()),
    }
}
