//! From one decision to the next.

use super::measure::watch_measures;
use super::resolver::Resolver;
use super::{action, adventure, battle, belongings, campaign};
use crate::base::{Flow, Outcome};
use crate::query::Command;
use crate::state::{Decision, State};

/// Runs a command and whatever follows from it, up to the next decision.
pub(crate) fn perform(play: &mut Resolver, command: &Command) -> Flow {
    play.seen().check(command)?;
    obey(play, command)?;
    match command {
        Command::Auto => battle::end_turn(play)?,
        Command::Use { .. } if play.seen().one_skill_a_turn() => battle::end_turn(play)?,
        _ => {}
    }
    play_on(play)
}

/// Plays automatic turns for as long as the game waits for them, and returns how many.
pub(crate) fn play_out(play: &mut Resolver) -> Flow<u32> {
    let mut turns = 0;
    while play.state.decision == Decision::AutomaticTurn {
        // Each turn is a command of its own, with its own limits.
        (turns, play.chain.actions_run) = (turns + 1, 0);
        play.state.sheets.recycle();
        battle::follow_lists(play)?;
        battle::end_turn(play)?;
        play_on(play)?;
    }
    Ok(turns)
}

/// The own part of a command that has been checked, without the turns that follow from it.
#[inline(always)]
pub(crate) fn obey(play: &mut Resolver, command: &Command) -> Flow {
    if let Command::Auto = command { battle::follow_lists(play) } else { obey_order(play, command) }
}

fn obey_order(play: &mut Resolver, command: &Command) -> Flow {
    let (units, world) = (&play.state.units, play.seen());
    match *command {
        Command::Use { unit, skill, at } => {
            action::use_skill(play, units.named(unit).into(), skill, at.map(|it| world.aimed(it)))
        }
        Command::Move { unit, to } => battle::take_move(play, units.named(unit), to),
        Command::EndTurn => battle::finish_orders(play),
        Command::Auto => battle::follow_lists(play),
        Command::Concede => {
            if play.state.battle.is_some() {
                battle::concede(play)
            } else {
                campaign::end_campaign(play, Outcome::Defeat)
            }
            Ok(())
        }
        Command::Proceed if play.state.decision == Decision::Homecoming => {
            campaign::come_home(play)
        }
        Command::Proceed => adventure::set_off(play),
        Command::Choose { option, at } => adventure::choose(play, option, at),
        Command::Pick { card } => adventure::pick(play, card),
        Command::Arrange { unit, to } => {
            adventure::arrange(play, units.named(unit), to);
            Ok(())
        }
        Command::Retreat => adventure::retreat(play),
        Command::Retry => adventure::retry(play),
        Command::Enlist { recruit } => campaign::enlist(play, recruit.into()),
        Command::Bench { unit } => {
            campaign::bench(play, units.named(unit));
            Ok(())
        }
        Command::Equip { unit, item } => belongings::equip(play, units.named(unit), item),
        Command::Unequip { unit, item } => belongings::unequip(play, units.named(unit), item),
    }
}

/// Plays whatever needs no decision: enemy turns, the ends of battles, the draw.
#[inline(always)]
pub(crate) fn play_on(play: &mut Resolver) -> Flow {
    play.state.decision = loop {
        watch_measures(play)?;
        let awaited = match &*play.state {
            State { outcome: Some(_), .. } => Some(Decision::None),
            State { battle: Some(_), .. } => battle::advance_battle(play)?,
            State { adventure: Some(_), .. } => adventure::advance_adventure(play)?,
            _ => campaign::advance_campaign(play)?,
        };
        if let Some(decision) = awaited {
            break decision;
        }
    };
    Ok(())
}
