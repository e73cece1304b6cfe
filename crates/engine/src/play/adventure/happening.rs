//! Playing the happening of the card at hand.

use crate::base::{Aim, Fixed, Flow};
use crate::def::{HappeningId, SkillId};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::play::{action, battle, campaign};
use crate::query::Frame;
use crate::state::{Holder, Origin, Stage};

/// The party arrives on its card. A forced happening with no options goes off at once.
pub(crate) fn arrive(play: &mut Resolver) -> Flow {
    let Some(adventure) = &mut play.state.adventure else { return Ok(()) };
    adventure.stage = Stage::Playing;
    let (adventure, rules) = (*adventure, play.rules);
    let face =
        &rules.dungeons[adventure.dungeon].faces[usize::from(play.state.deck[adventure.card].face)];
    let happening = &rules.happenings[face.happening];
    play.emit(|world| Event::CardTaken {
        turn: adventure.turn,
        card: world.card_face(adventure.card),
    });
    if let Some(terrain) = face.terrain {
        action::run_on(
            play,
            &play.plans.on_enter[terrain],
            &[Holder::Party],
            &mut play.rules_frame(),
        )?;
    }
    if let Some(encounter) = face.battle {
        return battle::begin_battle(play, encounter, adventure.margin);
    }
    set_pending(play, !happening.actions.is_empty() || happening.waits());
    if happening.forced && !happening.waits() { set_off(play) } else { Ok(()) }
}

fn set_pending(play: &mut Resolver, pending: bool) {
    play.state.adventure.iter_mut().for_each(|adventure| adventure.pending = pending);
}

pub(crate) fn set_off(play: &mut Resolver) -> Flow {
    let Some((id, _)) = play.seen().pending_happening() else { return Ok(()) };
    set_pending(play, false);
    play.emit(|world| Event::SetOff { happening: world.rules.happenings.key(id) });
    run_happening(play, id)
}

/// Ends the happening without setting it off. Returns whether there was one.
pub(crate) fn avert(play: &mut Resolver) -> bool {
    let Some((id, _)) = play.seen().pending_happening() else { return false };
    set_pending(play, false);
    play.emit(|world| Event::Averted { happening: world.rules.happenings.key(id) });
    true
}

/// A battle's happening runs once it is won or, if it has options, waits for the party.
pub(crate) fn win_card(play: &mut Resolver) -> Flow {
    let Some(adventure) = play.state.adventure else { return Ok(()) };
    let id = play.seen().face(adventure.card).happening;
    if !play.rules.happenings[id].waits() {
        return run_happening(play, id);
    }
    set_pending(play, true);
    Ok(())
}

fn run_happening(play: &mut Resolver, id: HappeningId) -> Flow {
    let mut frame = play.rules_frame();
    frame.origin = Origin::Happening(id);
    let actions = &play.plans.happenings[id];
    action::as_sequence(play, None, |play| {
        action::run_on(play, actions, &[Holder::Party], &mut frame)
    })
}

/// Any option uses an optional happening up. A forced one waits until an action ends it.
pub(crate) fn choose(play: &mut Resolver, option: SkillId, at: Option<Aim>) -> Flow {
    let is_forced = play.seen().pending_happening().is_some_and(|(_, happening)| happening.forced);
    campaign::note_offer_taken(play, option);
    action::use_skill(
        play,
        play.seen().option_user(at),
        option,
        at.map(|it| play.seen().aimed(it)),
    )?;
    if !is_forced {
        set_pending(play, false);
    }
    Ok(())
}

/// The `reward` action. Returns the change, since the reward never falls below nothing.
pub(crate) fn reward(play: &mut Resolver, by: Fixed, frame: &Frame) -> Flow<Fixed> {
    let Some(adventure) = &mut play.state.adventure else { return Ok(Fixed::ZERO) };
    let to = adventure.reward.plus(by).map_err(|error| error.at("reward"))?.max(Fixed::ZERO);
    let by = to.saturating_minus(std::mem::replace(&mut adventure.reward, to));
    if by.is_true() {
        play.emit(|world| Event::Rewarded { by, to, cause: world.cause(frame) });
    }
    Ok(by)
}
