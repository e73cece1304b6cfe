//! Paying for and using skills. A happening's options go the same way.

use super::pick::pick_targets;
use super::run::{Targets, count_action, run};
use super::sequence::as_sequence;
use crate::base::{Fixed, Flow};
use crate::def::{Currency, Moment, Pick, SkillId, Who};
use crate::play::cause::PoolReason;
use crate::play::event::Event;
use crate::play::modifier::{self, Occasion};
use crate::play::resolver::Resolver;
use crate::play::{battle, belongings, piles};
use crate::query::{Frame, Prices, Terms, payer};
use crate::state::{Holder, Holders, Order, Origin, Usage};

/// Pays for and runs a skill that has been checked.
pub(crate) fn use_skill(
    play: &mut Resolver,
    user: Holder,
    id: SkillId,
    at: Option<Holder>,
) -> Flow {
    use_in(play, &mut play.seen().frame(user), id, at)
}

/// The same, with any number of aims.
pub(crate) fn use_as_ordered(
    play: &mut Resolver,
    order @ Order { skill, aims, .. }: &Order,
) -> Flow {
    let (terms, frame) = (&play.rules.terms[*skill], &mut play.seen().order_frame(order));
    if let Some(card) = order.card {
        return piles::play_card(play, card, aims, frame);
    }
    let Some(rule) = terms.target.as_ref().filter(|_| aims.len() > 1) else {
        return use_in(play, frame, *skill, aims.first().copied());
    };
    declare(play, *skill, aims.first().copied(), frame)?;
    let mut picked = Holders::from_slice(aims);
    play.world().spread(rule, frame, &mut picked)?;
    settle_up(play, terms, frame)?;
    run_skill(play, terms, &picked, true, frame)
}

/// The same, in a frame in which the user is everyone.
#[inline(always)]
pub(crate) fn use_in(
    play: &mut Resolver,
    frame: &mut Frame,
    id: SkillId,
    at: Option<Holder>,
) -> Flow {
    let (terms, user) = (&play.rules.terms[id], frame.user().holder);
    frame.origin = Origin::Skill(id);
    declare(play, id, at, frame)?;
    if terms.target.is_some() || user == Holder::Nobody {
        return aim_and_use(play, terms, at, frame);
    }
    settle_up(play, terms, frame)?;
    run_aimed(play, terms, &Targets { picked: &[user], anew: None, is_repeat: false }, frame)
}

fn aim_and_use(play: &mut Resolver, terms: &Terms, at: Option<Holder>, frame: &mut Frame) -> Flow {
    let picked = match &terms.target {
        Some(rule) => pick_targets(play, rule, at, frame)?,
        None => Holders::from_slice(&[Holder::Party]),
    };
    settle_up(play, terms, frame)?;
    run_skill(play, terms, &picked, at.is_some(), frame)
}

#[inline(always)]
pub(crate) fn declare(play: &mut Resolver, id: SkillId, at: Option<Holder>, frame: &Frame) -> Flow {
    count_action(play, &frame.origin)?;
    if play.rules.reads_last_use
        && play.state.battle.is_some()
        && let Some(unit) = frame.user().holder.unit()
    {
        play.state[unit].last_skill = Some(id);
    }
    play.emit(|world| Event::Used {
        unit: world.id_of(frame.user().holder),
        skill: world.rules.skills.key(id),
        at: at.and_then(|it| world.aim_at(it)),
    });
    Ok(())
}

/// Runs a skill's actions on `picked`. Unless they were aimed at, a repeat picks anew.
pub(crate) fn run_skill(
    play: &mut Resolver,
    terms: &Terms,
    picked: &[Holder],
    is_aimed: bool,
    frame: &mut Frame,
) -> Flow {
    let Some(&first) = picked.first() else { return Ok(()) };
    frame.seat(Who::Aim, play.state.subject(first));
    frame.seat(Who::Target, play.state.subject(first));
    let anew = terms.target.as_ref().filter(|it| !is_aimed && !matches!(it.pick, Pick::Draws(_)));
    run_aimed(play, terms, &Targets { picked, anew, is_repeat: false }, frame)
}

#[inline(always)]
fn run_aimed(play: &mut Resolver, terms: &Terms, targets: &Targets, frame: &mut Frame) -> Flow {
    let plan = &play.plans.skills[terms.id];
    as_sequence(
        play,
        frame.user().holder.unit(),
        #[inline(always)]
        |play| run(play, plan, targets, frame),
    )?;
    let is_noticed =
        modifier::is_awaited(play, Moment::Act) | modifier::is_awaited(play, Moment::ActedOn);
    if is_noticed { fire_act_triggers(play, targets.picked, frame) } else { Ok(()) }
}

fn fire_act_triggers(play: &mut Resolver, picked: &[Holder], frame: &Frame) -> Flow {
    let (user, occasion) = (frame.user().holder, || Occasion::caused_by(frame, Fixed::ZERO));
    if user != Holder::Nobody {
        let other = picked.first().and_then(|it| it.unit()).into();
        modifier::fire(play, Moment::Act, user, || Occasion { other, ..occasion() })?;
    }
    let mut units = picked.iter().filter(|it| it.unit().is_some());
    units.try_for_each(|&it| modifier::fire(play, Moment::ActedOn, it, occasion))
}

/// Counts a use of a skill against its limits, and pays for it.
#[inline(always)]
pub(crate) fn settle_up(play: &mut Resolver, terms: &Terms, frame: &Frame) -> Flow {
    let world = play.seen();
    if terms.is_rationed || !world.one_skill_a_turn() && world.uses_per_turn(terms, frame).is_some()
    {
        count_use(play, terms, frame.user().holder);
    }
    if terms.cost.0.is_empty() { Ok(()) } else { pay(play, &terms.cost, frame) }
}

fn count_use(play: &mut Resolver, terms: &Terms, user: Holder) {
    let (unit, skill) = (terms.owner(user), terms.id);
    let mut usage =
        *play.state.usage.of(unit, skill).unwrap_or(&Usage { unit, skill, ..Usage::default() });
    usage.this_turn = usage.this_turn.saturating_add(1);
    if let Some(battle) = &play.state.battle {
        let ready = |rounds| battle.round.saturating_add(rounds).saturating_add(1);
        usage.this_battle = usage.this_battle.saturating_add(1);
        usage.ready_in_round = play.rules.skills[skill].cooldown.map_or(0, ready);
    }
    play.state.usage.set(usage);
}

pub(crate) fn pay(play: &mut Resolver, cost: &Prices, frame: &Frame) -> Flow {
    for price in &cost.0 {
        let due = play.seen().price(price, frame)?;
        match price.currency {
            Currency::Pool(pool) => {
                battle::change_pool(
                    play,
                    payer(pool, frame),
                    pool.pool,
                    due.negated(),
                    PoolReason::Cost,
                    frame,
                )?;
            }
            Currency::Item(item) => belongings::spend(play, item, due, frame),
        }
    }
    Ok(())
}
