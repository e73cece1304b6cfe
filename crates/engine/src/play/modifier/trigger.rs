//! Hooks and triggers: a modifier's own actions, and the moments that set them off.

use smallvec::SmallVec;

use super::occasion::Occasion;
use super::reaction::{react, reactors};
use super::remove::end_together;
use super::stacking::rewrite;
use crate::base::{Fixed, Flow};
use crate::def::{Earshot, Ending, Filter, Kind, Modifier, ModifierId, Moment, Trigger};
use crate::play::action::{self, Lowering, Plan};
use crate::play::resolver::Resolver;
use crate::query::Code;
use crate::state::{Holder, Instance, InstanceId, Interest};

pub(crate) struct ModifierPlan {
    pub(crate) interest: Interest,
    /// Whether it needs a copy of its source's sheet when it is applied, and when it is a passive.
    pub(super) reads_source: [bool; 2],
    pub(super) on_apply: Plan,
    on_turn: Plan,
    pub(super) on_remove: Plan,
    triggers: Box<[TriggerPlan]>,
    /// One of its triggers has a filter.
    is_choosy: bool,
}

pub(super) struct TriggerPlan {
    /// Among those of its modifier.
    place: usize,
    pub(super) moment: Moment,
    pub(super) of: Earshot,
    /// What `target` is. It is absent for a moment that comes to everyone.
    pub(super) target: Option<Kind>,
    pub(super) filter: Option<Filter>,
    lets: Plan,
    pub(super) when: Option<Code>,
    spends_use: bool,
    actions: Plan,
}

impl Lowering<'_> {
    pub(super) fn trigger(self, place: usize, it: &Trigger) -> TriggerPlan {
        TriggerPlan {
            place,
            moment: it.moment,
            of: it.of,
            target: (!it.moment.is_general()).then(|| it.target_kind(self.compiler.definitions)),
            filter: Some(it.filter.clone()).filter(|it| *it != Filter::default()),
            lets: self.plan_with(&it.lets, &[]),
            when: self.compiler.optional(&it.when),
            spends_use: it.spends_use,
            actions: self.plan(&it.actions),
        }
    }

    pub(crate) fn modifier(self, modifier: &Modifier) -> ModifierPlan {
        let lower = |(place, it)| self.trigger(place, it);
        let was_emptied = |it: &TriggerPlan| {
            let is_idle = match &it.when {
                Some(when) => when.as_constant() == Some(Fixed::ZERO),
                None => it.actions.is_empty() && !it.spends_use,
            };
            self.compiler.specialisation.is_some() && is_idle && it.lets.is_empty()
        };
        let triggers: Box<[_]> =
            modifier.triggers.iter().enumerate().map(lower).filter(|it| !was_emptied(it)).collect();
        let interest = Interest {
            awaited: triggers.iter().map(|it| it.moment).collect(),
            overheard: triggers
                .iter()
                .filter(|it| it.of != Earshot::Bearer)
                .map(|it| it.moment)
                .collect(),
            has_turn_hook: !modifier.on_turn.is_empty(),
        };
        let [on_apply, on_turn, on_remove] =
            [&modifier.on_apply, &modifier.on_turn, &modifier.on_remove].map(|it| self.plan(it));
        ModifierPlan {
            interest,
            is_choosy: triggers.iter().any(|it| it.filter.is_some()),
            reads_source: [modifier.can_read_source(), modifier.is_worked_out_from_source()],
            on_apply,
            on_turn,
            on_remove,
            triggers,
        }
    }
}

/// An instance, and where to find it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Listener {
    id: InstanceId,
    bearer: Holder,
    modifier: ModifierId,
}

impl From<&Instance> for Listener {
    fn from(&Instance { id, bearer, modifier, .. }: &Instance) -> Self {
        Self { id, bearer, modifier }
    }
}

pub(super) type Listeners = SmallVec<[Listener; 16]>;

/// A moment coming to someone.
pub(super) struct Call {
    pub(super) moment: Moment,
    pub(super) whose: Holder,
    pub(super) occasion: Occasion,
}

/// Whether some trigger may be waiting for `moment`.
#[inline(always)]
pub(crate) fn is_awaited(play: &Resolver, moment: Moment) -> bool {
    play.state.modifiers.interest().awaited.contains(moment)
}

pub(super) fn run_hook(play: &mut Resolver, instance: &Instance, plan: &Plan) -> Flow {
    if plan.is_empty() || !instance.in_force {
        return Ok(());
    }
    // A hook runs whether its source stands or not, so it has no doer to be felled.
    action::as_sequence(play, None, |play| {
        action::run_on_target(play, plan, &mut play.seen().hook_frame(instance))
    })
}

/// Runs `on_turn` for each of `bearers`: cells first, and otherwise the oldest first.
pub(crate) fn run_turn_hooks(play: &mut Resolver, bearers: &[Holder]) -> Flow {
    let (plans, mut due) = (&play.plans.modifiers, Listeners::new());
    for &bearer in bearers {
        let hooked = play.state.modifiers.on_mut(bearer).iter_mut();
        for instance in hooked.filter(|it| plans[it.modifier].interest.has_turn_hook) {
            instance.has_bitten = instance.counts_bites(&play.rules.modifiers[instance.modifier]);
            due.extend(instance.in_force.then(|| Listener::from(&*instance)));
        }
    }
    due.sort_unstable_by_key(|it| (it.bearer.kind() != Kind::Cell, it.id));
    for &Listener { id, bearer, .. } in &due {
        if let Some(&instance) = play.state.modifiers.get(bearer, id)
            && (bearer.unit().is_none_or(|unit| play.state[unit].is_standing())
                || play.rules.modifiers[instance.modifier].is_awake)
        {
            run_hook(play, &instance, &plans[instance.modifier].on_turn)?;
        }
    }
    Ok(())
}

/// Runs the triggers that hear `moment` come to `whose`, oldest first.
#[inline(always)]
pub(crate) fn fire(
    play: &mut Resolver,
    moment: Moment,
    whose: Holder,
    occasion: impl FnOnce() -> Occasion,
) -> Flow {
    if is_awaited(play, moment) {
        broadcast(play, &Call { moment, whose, occasion: occasion() })
    } else {
        Ok(())
    }
}

/// The same for a moment that comes to everyone.
#[inline]
pub(crate) fn announce(play: &mut Resolver, moment: Moment) -> Flow {
    fire(play, moment, Holder::Nobody, Occasion::default)
}

fn broadcast(play: &mut Resolver, call: &Call) -> Flow {
    let mut listeners = Listeners::new();
    find_listeners(play, call, &mut listeners);
    listeners.iter().try_for_each(|it| notify(play, it, call).map(drop))?;
    reactors(play, call.moment).into_iter().try_for_each(|it| react(play, it, call).map(drop))
}

#[inline(always)]
pub(super) fn find_listeners(
    play: &Resolver,
    &Call { moment, whose, ref occasion }: &Call,
    found: &mut Listeners,
) {
    let modifiers = &play.state.modifiers;
    let near = match (moment.is_general(), modifiers.interest().overheard.contains(moment)) {
        (false, false) => modifiers.on(whose),
        _ => modifiers.all(),
    };
    let mut is_in_order = true;
    for instance in near {
        let plan = &play.plans.modifiers[instance.modifier];
        let fits = |it: &TriggerPlan| {
            it.moment == moment
                && it.filter.as_ref().is_none_or(|it| occasion.passes(it, play.rules))
        };
        if plan.interest.awaited.contains(moment)
            && instance.in_force
            && (!plan.is_choosy || plan.triggers.iter().any(fits))
        {
            is_in_order &= found.last().is_none_or(|it| it.id < instance.id);
            found.push(instance.into());
        }
    }
    if !is_in_order {
        found.sort_unstable_by_key(|it| it.id);
    }
}

/// Runs one instance's triggers for a moment, and returns whether any ran.
#[inline(always)]
pub(super) fn notify(play: &mut Resolver, listener: &Listener, call: &Call) -> Flow<bool> {
    let mut ran = false;
    for trigger in &play.plans.modifiers[listener.modifier].triggers {
        if trigger.moment == call.moment {
            ran |= try_trigger(play, listener, trigger, call)?;
        }
    }
    Ok(ran)
}

#[inline(never)]
fn try_trigger(
    play: &mut Resolver,
    &Listener { id, bearer, .. }: &Listener,
    trigger: &TriggerPlan,
    call: &Call,
) -> Flow<bool> {
    let (world, is_before) = (play.seen(), trigger.moment.is_before());
    let Some(instance) = play.state.modifiers.get(bearer, id) else { return Ok(false) };
    if !instance.in_force
        || instance.uses == Some(0)
        || !world.hears(instance, trigger, call)
        || is_before && play.chain.answering.contains(&(id, trigger.place))
    {
        return Ok(false);
    }
    let frame =
        &mut world.trigger_frame(instance, trigger.target.map(|_| call.whose), &call.occasion);
    if !trigger.lets.is_empty() {
        action::as_sequence(play, None, |play| action::run_on_target(play, &trigger.lets, frame))?;
    }
    if !play.world().allows(&trigger.when, frame)? {
        return Ok(false);
    }
    // The use goes first, so that the trigger cannot set itself off on the strength of it.
    let has_spent = trigger.spends_use && spend_use(play, bearer, id);
    if is_before {
        play.chain.answering.push((id, trigger.place));
    }
    action::as_sequence(
        play,
        bearer.unit(),
        #[inline(always)]
        |play| action::run_on_target(play, &trigger.actions, frame),
    )?;
    if has_spent {
        end_if_used_up(play, bearer, id)?;
    }
    if is_before {
        play.chain.answering.pop();
    }
    Ok(true)
}

#[inline(never)]
fn end_if_used_up(play: &mut Resolver, bearer: Holder, id: InstanceId) -> Flow {
    let spent = play.state.modifiers.get(bearer, id).filter(|it| it.uses == Some(0)).copied();
    spent.map_or(Ok(()), |it| end_together(play, &mut [it], Ending::LastUse))
}

/// Returns whether the instance counts its uses.
#[inline(never)]
fn spend_use(play: &mut Resolver, bearer: Holder, id: InstanceId) -> bool {
    let Some(&instance @ Instance { uses: Some(uses), .. }) = play.state.modifiers.get(bearer, id)
    else {
        return false;
    };
    rewrite(play, Instance { uses: Some(uses - 1), ..instance });
    true
}
