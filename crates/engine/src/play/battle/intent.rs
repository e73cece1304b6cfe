//! Skills that a unit commits to a turn ahead, for all to see.

use super::course::is_decided;
use super::tactics::follow_list;
use crate::base::Flow;
use crate::def::{Kind, SkillId};
use crate::play::action;
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::state::{Holder, Intent, UnitRef};

/// The `plan` action. It replaces any earlier intent, and costs nothing.
pub(crate) fn intend(play: &mut Resolver, user: Holder, skill: SkillId, target: Holder) -> bool {
    let Some(unit) = play.state.standing_unit(user).filter(|_| play.state.battle.is_some()) else {
        return false;
    };
    let at = play.state.cell_of(target).map(Holder::Cell).or(target.unit().map(Holder::Unit));
    let at = at.filter(|_| play.rules.skills[skill].has_one_aim());
    play.state.intents.set(Intent { unit, skill, at });
    play.emit(|world| {
        let (skill, at) = (world.rules.skills.key(skill), at.and_then(|it| world.aim_at(it)));
        Event::Planned { unit: world.id(unit), skill, at }
    });
    true
}

/// A unit that plans pays for a skill now, and uses it as its next turn starts.
pub(super) fn commit(play: &mut Resolver, unit: UnitRef, id: SkillId, at: Option<Holder>) -> Flow {
    let (terms, frame) = (&play.rules.terms[id], &mut play.seen().skill_frame(unit.into(), id));
    let aim = match &terms.target {
        Some(rule) if at.is_none() && rule.pick.is_of_one() => {
            action::pick_targets(play, rule, None, frame)?.first().copied()
        }
        _ => at,
    };
    intend(play, unit.into(), id, aim.unwrap_or_default());
    action::settle_up(play, terms, frame)
}

/// So that the first turn holds no surprise either.
pub(crate) fn make_opening_plans(play: &mut Resolver) -> Flow {
    for unit in play.state.full_roster() {
        if play.rules.creatures[play.state[unit].creature].plans
            && (!play.seen().commands(play.state[unit].faction())
                || play.seen().keeps_to_its_list(unit))
        {
            follow_list(play, unit)?;
        }
    }
    Ok(())
}

pub(super) fn carry_out_intents(play: &mut Resolver, bearers: &[Holder]) -> Flow {
    for unit in bearers.iter().filter_map(|bearer| bearer.unit()) {
        if let Some(intent) = play.state.intents.of(unit)
            && !is_decided(play)?
        {
            play.state.intents.cancel(unit);
            carry_out_intent(play, intent)?;
        }
    }
    Ok(())
}

/// Range and sides no longer matter: whoever is on the cell now is the target.
fn carry_out_intent(play: &mut Resolver, Intent { unit, skill, at }: Intent) -> Flow {
    let (terms, world) = (&play.rules.terms[skill], play.seen());
    let frame = &mut world.skill_frame(unit.into(), skill);
    if !world.can_act(unit) || world.forbidder(terms, unit.into()).is_some() {
        report_thwarted(play, unit, skill);
        return Ok(());
    }
    action::declare(play, skill, at, frame)?;
    let Some(rule) = &terms.target else {
        return action::run_skill(play, terms, &[unit.into()], true, frame);
    };
    let occupant = match at {
        Some(Holder::Cell(cell)) if rule.among.kind() == Kind::Unit => play.state.unit_at(cell),
        _ => None,
    };
    let picked = action::pick_targets(play, rule, occupant.map(Holder::Unit).or(at), frame)?;
    action::run_skill(play, terms, &picked, at.is_some(), frame)
}

/// A skill that was planned or declared cannot be used, now that its time has come.
pub(super) fn report_thwarted(play: &mut Resolver, unit: UnitRef, skill: SkillId) {
    play.emit(|world| Event::Thwarted {
        unit: world.id(unit),
        skill: world.rules.skills.key(skill),
    });
}
