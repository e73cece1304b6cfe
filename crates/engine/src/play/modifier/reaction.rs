//! Skills that answer events.

use super::trigger::{Call, TriggerPlan};
use crate::base::{ById, Fixed, Flow};
use crate::def::{Moment, Moments, Reaction, Skill, SkillId, Who};
use crate::play::action::{self, Lowering};
use crate::play::piles;
use crate::play::question::{ask, earlier_answer};
use crate::play::resolver::Resolver;
use crate::query::{Frame, Terms, World};
use crate::state::{Answer, CardId, Holder, Matter, Question, UnitRef};

pub(crate) struct Reactions {
    /// What any of them waits for.
    pub(crate) moments: Moments,
    pub(crate) are_ever_optional: bool,
    by_skill: ById<Skill, Option<Box<(TriggerPlan, bool)>>>,
}

/// A unit, a reaction that it has, and the card that it would play for that.
pub(super) type Reactor = (UnitRef, SkillId, Option<CardId>);

impl Lowering<'_> {
    pub(crate) fn reactions(self) -> Reactions {
        let skills = &self.compiler.definitions.skills;
        let all = || skills.iter().filter_map(|(_, it)| it.reaction.as_deref());
        let lower = |it: &Reaction| Box::new((self.trigger(0, &it.trigger), it.is_optional));
        Reactions {
            moments: all().map(|it| it.trigger.moment).collect(),
            are_ever_optional: all().any(|it| it.is_optional),
            by_skill: skills.map(|(_, it)| it.reaction.as_deref().map(lower)),
        }
    }
}

impl World<'_> {
    /// Whether a unit that follows its list would say yes.
    pub(crate) fn is_worth_it(&self, &Question { unit, skill, at, .. }: &Question) -> Flow<bool> {
        let frame = &mut self.skill_frame(unit.into(), skill);
        let score = self.score(&self.rules.terms[skill], frame, &[at.unwrap_or(unit.into())])?;
        Ok(score.is_none_or(Fixed::is_positive))
    }

    /// A chosen target is the first that fits of whose event it is and the other party to it.
    /// Nothing, if the reaction needs a target and has none.
    fn aim_of_reaction(
        &self,
        terms: &Terms,
        frame: &mut Frame,
        call: &Call,
    ) -> Flow<Option<Option<Holder>>> {
        let Some(rule) = &terms.target else { return Ok(Some(None)) };
        let found = self.possible_targets(rule, frame)?;
        let mut involved = [call.whose, call.occasion.other].into_iter();
        let at = involved.find(|&it| rule.is_chosen() && found.contains(it, self.state));
        let has_target = if rule.is_chosen() { at.is_some() } else { !found.is_empty() };
        Ok((has_target || rule.is_optional).then_some(at))
    }
}

/// Those who wait for `moment`, from the first on the left.
#[inline(always)]
pub(super) fn reactors(play: &Resolver, moment: Moment) -> Vec<Reactor> {
    if play.plans.reactions.moments.contains(moment) {
        find_reactors(play, moment)
    } else {
        Vec::new()
    }
}

fn find_reactors(play: &Resolver, moment: Moment) -> Vec<Reactor> {
    let (world, units) = (play.seen(), &play.state.units);
    let waits = |skill: &SkillId| {
        play.plans.reactions.by_skill[*skill].as_ref().is_some_and(|it| it.0.moment == moment)
    };
    let of_unit = |unit| {
        let own = world.distinct_skills(unit).into_iter().map(move |skill| (unit, skill, None));
        let cards = world.playable_cards(unit).map(move |it| (unit, world.skill_of(it), Some(it)));
        own.chain(cards).filter(move |it| waits(&it.1))
    };
    units.list(units.fighters()).flat_map(of_unit).collect()
}

/// Uses a reaction if it can and will, and returns whether it came to that choice.
pub(super) fn react(play: &mut Resolver, (unit, skill, card): Reactor, call: &Call) -> Flow<bool> {
    let Some((trigger, is_optional)) = play.plans.reactions.by_skill[skill].as_deref() else {
        return Ok(false);
    };
    let world = play.seen();
    if !is_free_to_react(play, unit, card) || !world.overhears(unit, trigger, call) {
        return Ok(false);
    }
    let (terms, frame) = (&play.rules.terms[skill], &mut world.skill_frame(unit.into(), skill));
    world.tell_of(&call.occasion, frame);
    let whose = play.state.subject(trigger.target.map_or(unit.into(), |_| call.whose));
    let heard = frame.with(Who::Target, whose).with(Who::Aim, whose);
    if let Some(card) = card {
        frame.seat(Who::Bearer, play.state.subject(Holder::Card(card)));
    }
    if world.hindrance_wherever(terms, frame)?.is_some()
        || !play.world().allows(&trigger.when, &heard)?
    {
        return Ok(false);
    }
    let Some(at) = world.aim_of_reaction(terms, frame, call)? else { return Ok(false) };
    if !is_optional || is_willing(play, Question { unit, skill, at, amount: call.occasion.amount })?
    {
        play.chain.reacting.push(unit);
        match card {
            Some(card) => piles::play_card(play, card, at.as_slice(), frame)?,
            None => action::use_in(play, frame, skill, at)?,
        }
        play.chain.reacting.pop();
    }
    Ok(true)
}

/// Nobody reacts outside the rounds of a battle, or within a reaction of its own.
fn is_free_to_react(play: &Resolver, unit: UnitRef, card: Option<CardId>) -> bool {
    !play.chain.is_unanswerable
        && !play.chain.reacting.contains(&unit)
        && play.state.battle.is_some_and(|it| it.round > 0 && it.verdict.is_none())
        && play.seen().can_act(unit)
        && card.is_none_or(|card| play.seen().hand(unit).any(|it| it == card))
}

/// Whether an optional reaction is used. A player is asked.
fn is_willing(play: &mut Resolver, question: Question) -> Flow<bool> {
    if !play.seen().is_commanded(question.unit) {
        return play.seen().is_worth_it(&question);
    }
    Ok(earlier_answer(play).ok_or_else(|| ask(play, Matter::Reaction(question)))? == Answer::Yes)
}
