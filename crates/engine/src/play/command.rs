//! From one decision to the next.

use super::measure::watch_measures;
use super::question::{go_on, step_with_questions};
use super::resolver::Resolver;
use super::{action, adventure, battle, belongings, campaign};
use crate::base::{Aim, Flow, Halt, Outcome, Stop, UnitId};
use crate::state::{Aims, Answer, CardId, Command, Decision, Matter, Order, Phase, State};

/// Runs a command and whatever follows from it, up to the next decision.
pub(crate) fn perform(play: &mut Resolver, command: &Command) -> Flow {
    play.seen().check(command)?;
    if !may_ask(play) {
        carry_out(play, command)?;
    } else if let Some(decision) = carry_out_or_answer(play, command)? {
        play.state.decision = decision;
        return Ok(());
    }
    play_on(play)
}

#[inline(always)]
fn may_ask(play: &Resolver) -> bool {
    play.plans.asks && may_ask_now(play)
}

fn may_ask_now(play: &Resolver) -> bool {
    play.plans.reactions.are_ever_optional && play.state.battle.is_some()
        || play.rules.asks_for_cards && !play.chain.takes_the_first_cards
        || play.state.pause.is_some()
}

/// The rest of the step that a question has stopped, up to the next one.
pub(crate) fn answer(play: &mut Resolver, command: &Command) -> Flow {
    carry_out_or_answer(play, command)?.map_or(Ok(()), |_| Err(Stop(Box::new(Halt::Asked))))
}

#[inline(never)]
fn carry_out_or_answer(play: &mut Resolver, command: &Command) -> Flow<Option<Decision>> {
    match (play.state.pause.take(), command) {
        (None, _) | (_, Command::Concede) => step_with_questions(play, Some(*command)),
        (Some(pause), Command::Auto) => {
            let is_yes = match &pause.matter {
                Matter::Reaction(question) => play.seen().is_worth_it(question)?,
                Matter::Cards(_) => true,
            };
            go_on(play, &pause, if is_yes { Answer::Yes } else { Answer::No })
        }
        (Some(pause), Command::React) => go_on(play, &pause, Answer::Yes),
        (Some(pause), &Command::Select { card }) => {
            go_on(play, &pause, Answer::Card(CardId::held(card)))
        }
        (Some(pause), _) => go_on(play, &pause, Answer::No),
    }
}

/// A command that has been checked, and the end of the turn if it brings that.
#[inline(always)]
pub(super) fn carry_out(play: &mut Resolver, command: &Command) -> Flow {
    let is_at_once =
        play.state.orders.aiming.is_none() && play.state.phase().is_none_or(|it| it == Phase::Turn);
    match *command {
        Command::Auto if is_at_once => {
            battle::follow_lists(play).and_then(|()| battle::end_turn(play))
        }
        Command::Use { skill, .. } if is_at_once && !play.rules.terms[skill].takes_several() => {
            obey(play, command)?;
            if play.seen().one_skill_a_turn() { battle::end_turn(play) } else { Ok(()) }
        }
        _ => prepare(play, command),
    }
}

/// The commands that lead up to a skill or a turn. Any other is obeyed.
fn prepare(play: &mut Resolver, command: &Command) -> Flow {
    match (*command, play.state.orders.aiming.take(), play.state.phase()) {
        (Command::Use { unit, skill, at }, aiming, _) => {
            let mut order = aiming.unwrap_or(Order {
                unit: play.state.units.named(unit),
                skill,
                card: None,
                aims: Aims::new(),
            });
            order.aims.extend(at.map(|it| play.seen().aimed(it)));
            battle::aim_further(play, order)
        }
        (Command::Play { unit, card, at }, ..) => {
            battle::aim_further(play, card_order(play, unit, card, at))
        }
        (Command::Proceed, Some(order), _) => battle::give_order(play, order),
        (Command::Auto, Some(mut order), _) => {
            battle::aim_by_list(play, &mut order)?;
            battle::give_order(play, order)
        }
        (Command::Auto | Command::Proceed, _, Some(Phase::Deployment)) => battle::commence(play),
        (Command::Auto, _, Some(Phase::Interval)) => battle::replace_fallen(play, None),
        (Command::Auto, ..) => battle::declare_by_list(play),
        (Command::EndTurn, _, Some(Phase::Orders)) => {
            battle::pass(play);
            Ok(())
        }
        _ => obey(play, command),
    }
}

fn card_order(play: &Resolver, unit: UnitId, card: u16, at: Option<Aim>) -> Order {
    let (world, card) = (play.seen(), CardId::held(card));
    let (unit, aims) =
        (play.state.units.named(unit), at.iter().map(|&it| world.aimed(it)).collect());
    Order { unit, skill: world.skill_of(card), card: Some(card), aims }
}

/// Plays automatic turns for as long as the game waits for them, and returns how many.
pub(crate) fn play_out(play: &mut Resolver) -> Flow<u32> {
    let mut turns = 0;
    while play.state.decision == Decision::AutomaticTurn {
        // Each turn is a command of its own, with its own limits.
        (turns, play.chain.actions_run) = (turns + 1, 0);
        play.state.sheets.recycle();
        carry_out(play, &Command::Auto)?;
        play_on(play)?;
    }
    Ok(turns)
}

/// The own part of a command that has been checked, without the turns that follow from it.
pub(crate) fn obey(play: &mut Resolver, command: &Command) -> Flow {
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
            battle::arrange(play, units.named(unit), to);
            Ok(())
        }
        Command::SendIn { unit } => battle::replace_fallen(play, Some(units.named(unit))),
        Command::Play { unit, card, at } => {
            action::use_as_ordered(play, &card_order(play, unit, card, at))
        }
        Command::React | Command::Decline | Command::Select { .. } => Ok(()),
        Command::Retreat => adventure::retreat(play),
        Command::Retry => adventure::retry(play),
        Command::Enlist { recruit } => campaign::enlist(play, recruit.into()),
        Command::Bench { unit } => {
            campaign::bench(play, units.named(unit));
            Ok(())
        }
        Command::Equip { unit, item } => belongings::equip(play, units.named(unit), item),
        Command::Unequip { unit, item } => belongings::unequip(play, units.named(unit), item),
        Command::Sell { item } => belongings::sell(play, item),
    }
}

/// Plays whatever needs no decision: enemy turns, the ends of battles, the draw.
#[inline(always)]
pub(crate) fn play_on(play: &mut Resolver) -> Flow {
    play.state.decision = loop {
        watch_measures(play)?;
        let awaited = match play.state.outcome {
            Some(_) => Some(Decision::None),
            None if may_ask(play) && !battle::only_waits(play) => step_with_questions(play, None)?,
            None => advance(play)?,
        };
        if let Some(decision) = awaited {
            break decision;
        }
    };
    Ok(())
}

/// Takes the next step that needs no decision, unless it must wait.
#[inline(always)]
pub(super) fn advance(play: &mut Resolver) -> Flow<Option<Decision>> {
    match &*play.state {
        State { battle: Some(_), .. } => battle::advance_battle(play),
        State { adventure: Some(_), .. } => adventure::advance_adventure(play),
        _ => campaign::advance_campaign(play),
    }
}
