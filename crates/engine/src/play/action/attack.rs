//! The attack pipeline: avoidance, a critical, the damage steps, absorption, then consequences.

use super::lower::Lowering;
use super::run::{Plan, run_on_target};
use super::sequence::see_through;
use super::working::{Notes, Unnoted, Working, tell_if_rolled};
use crate::base::{Fixed, Flow, Id, Key};
use crate::def::{
    Attack, AttackId, Local, Moment, NamedChance, NamedLocal, PoolId, Rounding, Step, Who,
};
use crate::play::battle::{self, Gamble};
use crate::play::cause::PoolReason;
use crate::play::event::Event;
use crate::play::modifier::{self, Occasion};
use crate::play::pool::{shift_inline, shift_pool};
use crate::play::resolver::Resolver;
use crate::play::trace::{Impact, note_deed};
use crate::query::{Code, Compiler, Frame};
use crate::state::{Holder, UnitRef};

/// What the working calls the condition `hits`.
const HITS: &str = "hits";

/// An [`Attack`] without the stages that can come to nothing.
pub(crate) struct AttackPlan {
    id: AttackId,
    is_hit: bool,
    lets: Box<[(NamedLocal, Code)]>,
    unavoidable: Option<Code>,
    hits: Option<(Code, Id<NamedChance>)>,

    avoid: Box<[Gamble]>,
    critical: Option<Gamble>,
    steps: Option<Box<[(Key, Code)]>>,
    rounding: Option<Rounding>,
    absorb: Box<[(PoolId, Code)]>,
    after: Plan,
}

/// A `damage` action, lowered.
pub(super) struct Blow {
    pub(super) attack: AttackId,
    pub(super) arguments: Box<[Code]>,
    pub(super) on_hit: Plan,
}

impl Lowering<'_> {
    pub(crate) fn attack(self, id: AttackId, attack: &Attack) -> AttackPlan {
        let Attack {
            is_hit,
            lets,
            unavoidable,
            hits,
            avoid,
            critical,
            steps,
            rounding,
            absorb,
            after,
            parameters: _,
        } = attack;
        let possible = |it| Some(self.gamble(it)).filter(|it| !it.percent.is_nothing());
        let step = |(place, Step { key, value, .. }): (usize, &Step)| {
            let damage_has_fractions = place == 0 || rounding.is_some();
            (key.clone(), Compiler { damage_has_fractions, ..self.compiler }.compile(value))
        };
        let absorb = absorb.iter().map(|it| (it.pool, self.compiler.compile(&it.amount)));
        AttackPlan {
            id,
            is_hit: *is_hit,
            lets: lets
                .iter()
                .map(|it| (it.name.clone(), self.compiler.compile(&it.value)))
                .collect(),
            hits: hits.as_ref().map(|(condition, miss)| (self.compiler.compile(condition), *miss)),

            unavoidable: self
                .compiler
                .optional(unavoidable)
                .filter(|it| it.as_constant() != Some(Fixed::ZERO)),
            avoid: avoid.iter().filter_map(possible).collect(),
            critical: critical.as_ref().and_then(possible),
            steps: steps.as_ref().map(|steps| steps.iter().enumerate().map(step).collect()),
            rounding: *rounding,
            absorb: absorb.filter(|(_, amount)| !amount.is_nothing()).collect(),
            after: self.plan(after),
        }
    }
}

/// The `damage` action. Returns what the frame's target lost.
#[inline(always)]
pub(super) fn damage(play: &mut Resolver, blow: &Blow, outer: &mut Frame) -> Flow<Fixed> {
    if modifier::is_awaited(play, Moment::BeforeAttack) && !goes_ahead(play, blow.attack, outer)? {
        Ok(Fixed::ZERO)
    } else if play.is_heard() {
        play.note_throws();
        strike(play, blow, outer, Working::default())
    } else {
        strike(play, blow, outer, Unnoted)
    }
}

/// Lets triggers cancel an attack, or give the frame another target.
#[inline(never)]
fn goes_ahead(play: &mut Resolver, attack: AttackId, frame: &mut Frame) -> Flow<bool> {
    let Some(unit) = play.state.standing_unit(frame.target().holder) else { return Ok(false) };
    let occasion = || Occasion { attack: Some(attack), ..Occasion::caused_by(frame, Fixed::ZERO) };
    let allowed = modifier::before(play, Moment::BeforeAttack, unit.into(), Fixed::ZERO, occasion)?;
    Ok(allowed.map(|(target, _)| frame.seat(Who::Target, play.state.subject(target))).is_some())
}

#[inline(never)]
fn strike(
    play: &mut Resolver,
    Blow { attack, arguments, on_hit }: &Blow,
    outer: &Frame,
    mut notes: impl Notes,
) -> Flow<Fixed> {
    let (attack, frame) = (&play.plans.attacks[*attack], &mut outer.without_locals());
    frame[Local::RESULT] = outer[Local::RESULT];
    for (index, argument) in arguments.iter().enumerate() {
        argument.pass(&play.world(), outer, frame, Local::parameter(index))?;
        notes.argument(play, (attack.id, index), argument, frame[Local::parameter(index)], outer);
    }
    let Some(aimed_at) = play.state.standing_unit(frame.target().holder) else {
        return Ok(Fixed::ZERO);
    };
    if is_avoided(play, attack, aimed_at, frame, &mut notes)? {
        return Ok(Fixed::ZERO);
    }
    let critical = match &attack.critical {
        Some(gamble) => try_chance(play, gamble, frame.user().holder, frame, &mut notes)?.is_some(),
        None => false,
    };
    frame[Local::CRITICAL] = critical.into();
    let Some(steps) = &attack.steps else {
        for value in
            notes.take().into_iter().flat_map(|it| it.parameters).filter(|it| &*it.step != HITS)
        {
            tell_if_rolled(play, value, frame);
        }
        run_on_target(play, &attack.after, frame)?;
        return follow_up(play, on_hit, aimed_at, Fixed::ZERO, outer);
    };
    let amount = match attack.rounding {
        None => work_out_damage(play, steps, frame, &mut notes)?,
        Some(rounding) => work_out_exactly(play, steps, rounding, frame, &mut notes)?,
    };
    let blow = |amount| Occasion {
        attack: Some(attack.id),
        critical,
        ..Occasion::caused_by(outer, amount)
    };
    let Some((target, dealt)) =
        modifier::before(play, Moment::BeforeDamage, aimed_at.into(), amount, || blow(amount))?
    else {
        return Ok(Fixed::ZERO);
    };
    let Some(unit) = play.state.standing_unit(target) else { return Ok(Fixed::ZERO) };
    frame.seat(Who::Target, play.state.subject(target));
    frame[Local::DAMAGE] = dealt.max(Fixed::ZERO);
    if let Some(Working { parameters, chances, steps }) = notes.take() {
        play.emit(|world| {
            let (unit, amount, cause) = (world.id(unit), frame[Local::DAMAGE], world.cause(frame));
            let attack = world.rules.attacks.key(attack.id);
            Event::Damaged { unit, attack, amount, critical, parameters, chances, steps, cause }
        });
    }
    let lost = take_damage(play, attack, unit, frame)?;
    let fell = battle::strike_down_if_spent(play, unit, frame)?;
    // A blow that is turned back on its dealer is no longer its own.
    if fell && unit != aimed_at && play.chain.sequence.doer == Some(unit) {
        play.chain.sequence.is_cut_short = true;
    }
    if !attack.after.is_empty() {
        frame[Local::LOST] = lost;
        see_through(play, |play| run_on_target(play, &attack.after, frame))?;
    }
    let awaited = play.state.modifiers.interest().awaited;
    if attack.is_hit && (awaited.contains(Moment::Hit) || awaited.contains(Moment::WasHit)) {
        fire_hit_triggers(play, target, blow(lost))?;
    }
    if fell {
        battle::mourn(play, unit, blow(amount))?;
    }
    if on_hit.is_empty() { Ok(lost) } else { follow_up(play, on_hit, unit, lost, outer) }
}

/// Runs `on_hit`, and returns `lost`.
#[inline(never)]
fn follow_up(
    play: &mut Resolver,
    on_hit: &Plan,
    unit: UnitRef,
    lost: Fixed,
    outer: &Frame,
) -> Flow<Fixed> {
    let mut frame = outer.with(Who::Target, play.state.subject(unit.into()));
    frame[Local::RESULT] = lost;
    see_through(play, |play| run_on_target(play, on_hit, &mut frame)).map(|()| lost)
}

#[inline(always)]
fn is_avoided(
    play: &mut Resolver,
    attack: &AttackPlan,
    unit: UnitRef,
    frame: &mut Frame,
    notes: &mut impl Notes,
) -> Flow<bool> {
    for (NamedLocal { name, local, .. }, code) in &attack.lets {
        code.assign(&play.world(), frame, *local)?;
        notes.value(play, name, code, frame[*local], frame);
    }
    if play.world().meets(&attack.unavoidable, frame)? {
        return Ok(false);
    }
    if let Some((condition, miss)) = &attack.hits {
        let hits = play.world().holds(condition, frame)?;
        notes.value(play, HITS, condition, hits.into(), frame);
        if !hits {
            return avoid(play, attack.id, unit, (*miss, Fixed::HUNDRED), frame, notes.take());
        }
    }
    for gamble in &attack.avoid {
        if let Some(chance) = try_chance(play, gamble, unit.into(), frame, notes)? {
            return avoid(play, attack.id, unit, (gamble.name, chance), frame, notes.take());
        }
    }
    Ok(false)
}

#[inline(always)]
fn avoid(
    play: &mut Resolver,
    attack: AttackId,
    unit: UnitRef,
    (how, chance): (Id<NamedChance>, Fixed),
    frame: &Frame,
    working: Option<Working>,
) -> Flow<bool> {
    if let Some(Working { parameters, chances, .. }) = working {
        play.emit(|world| Event::Avoided {
            unit: world.id(unit),
            attack: world.rules.attacks.key(attack),
            how: world.rules.chances.key(how),
            chance: chance.min(Fixed::HUNDRED),
            parameters,
            chances,
            cause: world.cause(frame),
        });
    }
    let occasion = || Occasion { attack: Some(attack), ..Occasion::caused_by(frame, Fixed::ZERO) };
    modifier::fire(play, Moment::Avoided, unit.into(), occasion).map(|()| true)
}

/// The percentage, if it comes up.
#[inline(always)]
fn try_chance(
    play: &mut Resolver,
    gamble: &Gamble,
    whose: Holder,
    frame: &Frame,
    notes: &mut impl Notes,
) -> Flow<Option<Fixed>> {
    let percent = play.value(&gamble.percent, frame)?;
    let fortune = battle::fortune(play, gamble.name, percent, whose)?;
    notes.chance(play, gamble, percent, fortune, frame);
    Ok(fortune.came_up.then_some(percent))
}

#[inline(always)]
fn work_out_damage(
    play: &Resolver,
    steps: &[(Key, Code)],
    frame: &mut Frame,
    notes: &mut impl Notes,
) -> Flow<Fixed> {
    frame.copy(Local::AMOUNT, Local::DAMAGE);
    let (world, mut damage) = (play.world(), frame[Local::DAMAGE]);
    for (key, step) in steps {
        damage = world.amount(step, frame)?;
        notes.step(play, key, step, damage, frame);
        frame[Local::DAMAGE] = damage;
    }
    Ok(if steps.is_empty() { damage.trunc() } else { damage }.max(Fixed::ZERO))
}

/// What a blow that lands and is no critical comes to, before any trigger. `frame` has its parameters.
pub(crate) fn foresee_damage(
    play: &Resolver,
    id: AttackId,
    frame: &mut Frame,
) -> Flow<Option<Fixed>> {
    let attack = &play.plans.attacks[id];
    for (name, code) in &attack.lets {
        code.assign(&play.world(), frame, name.local)?;
    }
    let work_out = |steps: &[_]| match attack.rounding {
        None => work_out_damage(play, steps, frame, &mut Unnoted),
        Some(rounding) => work_out_exactly(play, steps, rounding, frame, &mut Unnoted),
    };
    attack.steps.as_deref().map(work_out).transpose()
}

/// The same for an attack that rounds only its total.
#[inline(never)]
fn work_out_exactly(
    play: &Resolver,
    steps: &[(Key, Code)],
    rounding: Rounding,
    frame: &mut Frame,
    notes: &mut impl Notes,
) -> Flow<Fixed> {
    frame.copy(Local::AMOUNT, Local::DAMAGE);
    for (key, step) in steps {
        let so_far = play.is_heard().then_some(*frame);
        step.assign(&play.world(), frame, Local::DAMAGE)?;
        so_far.iter().for_each(|so_far| notes.step(play, key, step, frame[Local::DAMAGE], so_far));
    }
    Ok(rounding.apply(frame[Local::DAMAGE]).map_err(|it| it.at("damage"))?.max(Fixed::ZERO))
}

/// Takes the damage from the pools that absorb it and then the vital one.
#[inline(always)]
fn take_damage(
    play: &mut Resolver,
    attack: &AttackPlan,
    unit: UnitRef,
    frame: &Frame,
) -> Flow<Fixed> {
    let (damage, vital) = (frame[Local::DAMAGE], play.rules.battle.vital);
    let mut left = damage;
    for (pool, amount) in &attack.absorb {
        let share = play.amount(amount, frame)?.min(left).min(play.seen().pool(unit, *pool));
        if share.is_positive() {
            let paid = shift_pool(
                play,
                unit.into(),
                *pool,
                share.negated(),
                PoolReason::Absorption,
                frame,
            )?;
            left = left.saturating_plus(paid);
        }
    }
    let change =
        shift_inline(play, unit.into(), vital, Fixed::ZERO.less(left), PoolReason::Damage, frame)?;
    let overkill = left.less(Fixed::ZERO.less(change));
    if play.census.is_some() {
        note_deed(play, unit, Impact::Absorbed, damage.less(left), frame);
        note_deed(play, unit, Impact::Overkill, overkill, frame);
    }
    Ok(damage.less(overkill))
}

/// What a hit trigger does cannot set off hit triggers again.
fn fire_hit_triggers(play: &mut Resolver, target: Holder, occasion: Occasion) -> Flow {
    if std::mem::replace(&mut play.chain.in_hit_trigger, true) {
        return Ok(());
    }
    if occasion.other != Holder::Nobody {
        modifier::fire(play, Moment::Hit, occasion.other, || Occasion {
            other: target,
            ..occasion
        })?;
    }
    modifier::fire(play, Moment::WasHit, target, || occasion)?;
    play.chain.in_hit_trigger = false;
    Ok(())
}
