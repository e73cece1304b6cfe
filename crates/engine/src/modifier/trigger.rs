//! Hooks and triggers: a modifier's own actions, and the moments that set them off.

use smallvec::SmallVec;

use super::{Instance, InstanceId};
use crate::battle::Posture;
use crate::def::*;
use crate::formula::{Frame, Origin};
use crate::holder::{Holder, Subject};
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Ending, Fixed, Role, SkillId};

/// What a trigger can tell about its event.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Occasion {
    pub(crate) other: Holder,
    pub(crate) amount: Fixed,
    pub(crate) critical: bool,
    pub(crate) skill: Option<SkillId>,
    pub(crate) attack: Option<AttackId>,
    pub(crate) modifier: Option<ModifierId>,
    pub(crate) pool: Option<PoolRef>,
    pub(crate) stat: Option<StatId>,
    pub(crate) role: Option<Role>,
}

impl Occasion {
    /// Something that the frame's user did.
    #[inline]
    pub(crate) fn caused_by(frame: &Frame, amount: Fixed) -> Self {
        let mut occasion = Self { other: frame.user().holder, amount, ..Self::default() };
        match frame.origin {
            Origin::Skill(skill) => occasion.skill = Some(skill),
            Origin::Modifier(modifier, _) => occasion.modifier = Some(modifier),
            Origin::Rules | Origin::Happening(_) => {}
        }
        occasion
    }
}

/// Instances by age, each with where to find it.
pub(super) type Listeners = SmallVec<[(InstanceId, Holder); 8]>;

/// The `before` triggers that are running, each as its instance and its place in the modifier.
pub(crate) type Answering = SmallVec<[(InstanceId, usize); 2]>;

impl World<'_> {
    /// A hook acts for the modifier's source, on its bearer or on whoever stands there.
    #[inline(always)]
    pub(crate) fn hook_frame(&self, instance: &Instance) -> Frame {
        let mut source = self.state.subject(instance.source.into());
        if let Some(sheet) = instance.source_sheet.filter(|_| !instance.passive) {
            source = Subject { sheet, ..source };
        }
        let mut frame = self.frame(instance.bearer);
        frame.seat(Who::User, source);
        frame.seat(Who::Source, source);
        if instance.bearer.kind() == Kind::Cell {
            frame.seat(Who::Target, self.state.subject(self.occupant_under(instance)));
        }
        frame.origin = Origin::Modifier(instance.modifier, instance.id);
        frame[Local::AMOUNT] = instance.amount;
        frame[Local::POWER] = instance.power;
        frame[Local::TURNS] = instance.lasts.turns().unwrap_or(0).into();
        frame[Local::USES] = instance.uses.unwrap_or(0).into();
        frame
    }

    /// Whom a cell's modifier acts on. The floor does not reach a flyer.
    pub(crate) fn occupant(&self, cell: Holder, modifier: ModifierId) -> Holder {
        let is_floor = self.rules.modifiers[modifier].bearer == Bearer::Floor;
        let unit = self.state.cell_of(cell).and_then(|cell| self.state.unit_at(cell));
        unit.filter(|&unit| !(is_floor && self.flies(unit).unwrap_or(false))).into()
    }

    fn occupant_under(&self, instance: &Instance) -> Holder {
        self.occupant(instance.bearer, instance.modifier)
    }

    fn hears(&self, instance: &Instance, trigger: &Trigger, whose: Holder) -> bool {
        let sides = || self.side_of(instance.bearer).zip(self.side_of(whose));
        match (trigger.of, instance.bearer) {
            (_, Holder::Unit(unit)) if self.state[unit].posture == Posture::Down => false,
            (Earshot::Bearer, Holder::Card(_)) if trigger.moment == Moment::Pick => {
                instance.bearer == whose
            }
            _ if trigger.moment.is_general() => true,
            (Earshot::Bearer, Holder::Party) => whose == Holder::Party || self.is_member(whose),
            (Earshot::Bearer, Holder::Cell(_)) => self.occupant_under(instance) == whose,
            (Earshot::Bearer, bearer) => bearer == whose,
            (Earshot::Source, _) => instance.source.is_some_and(|source| whose == source.into()),
            (Earshot::Ally, _) => sides().is_some_and(|(own, theirs)| own == theirs),
            (Earshot::Enemy, _) => sides().is_some_and(|(own, theirs)| own != theirs),
            (Earshot::Anyone, _) => true,
        }
    }

    #[inline(never)]
    fn passes(&self, filter: &Filter, occasion: &Occasion) -> bool {
        fn fits<T: PartialEq>(wanted: &Option<T>, found: &Option<T>) -> bool {
            wanted.is_none() || wanted == found
        }
        let rules = self.rules;
        fits(&filter.skill, &occasion.skill)
            && fits(&filter.attack, &occasion.attack)
            && fits(&filter.modifier, &occasion.modifier)
            && fits(&filter.pool, &occasion.pool)
            && fits(&filter.stat, &occasion.stat)
            && fits(&filter.role, &occasion.role)
            && filter.tag.is_none_or(|tag| {
                occasion.skill.is_some_and(|it| rules.skills.is_tagged(it, tag))
                    || occasion.attack.is_some_and(|it| rules.attacks.is_tagged(it, tag))
                    || occasion.modifier.is_some_and(|it| rules.modifiers.is_tagged(it, tag))
            })
    }

    #[inline(always)]
    pub(super) fn listeners(&self, moment: Moment, whose: Holder) -> Listeners {
        let modifiers = &self.state.modifiers;
        let is_private = !moment.is_general() && !modifiers.overheard.contains(moment);
        let near = if is_private { modifiers.on(whose) } else { modifiers.all() };
        let waits = |it: &&Instance| {
            it.in_force
                && self.rules.modifiers[it.modifier].triggers.iter().any(|it| it.moment == moment)
        };
        let mut listeners = Listeners::new();
        near.iter().filter(waits).for_each(|it| listeners.push((it.id, it.bearer)));
        listeners.sort_unstable_by_key(|&(id, _)| id);
        listeners
    }
}

impl Resolver<'_> {
    pub(super) fn run_hook(&mut self, instance: &Instance, actions: &[Action]) -> Flow {
        if actions.is_empty() || !instance.in_force {
            return Ok(());
        }
        // A hook runs whether its source stands or not, so it has no doer to be felled.
        self.as_sequence(None, |it| it.run_on_target(actions, &mut it.seen().hook_frame(instance)))
    }

    /// Runs `on_turn` for each of `bearers`: cells first, and otherwise the oldest first.
    pub(crate) fn run_turn_hooks(&mut self, bearers: &[Holder]) -> Flow {
        let modifiers = &self.rules.modifiers;
        let mut due = Listeners::new();
        for &bearer in bearers {
            for instance in self.state.modifiers.on_mut(bearer) {
                let definition = &modifiers[instance.modifier];
                instance.has_bitten = instance.counts_bites(definition);
                if instance.in_force && !definition.on_turn.is_empty() {
                    due.push((instance.id, bearer));
                }
            }
        }
        due.sort_unstable_by_key(|&(id, bearer)| (bearer.kind() != Kind::Cell, id));
        for &(id, bearer) in &due {
            if let Some(&instance) = self.state.modifiers.get(bearer, id)
                && bearer.unit().is_none_or(|unit| self.state[unit].is_standing())
            {
                self.run_hook(&instance, &modifiers[instance.modifier].on_turn)?;
            }
        }
        Ok(())
    }

    /// Runs the triggers that hear `moment` come to `whose`, oldest first.
    #[inline]
    pub(crate) fn fire(
        &mut self,
        moment: Moment,
        whose: Holder,
        occasion: impl FnOnce() -> Occasion,
    ) -> Flow {
        if self.state.modifiers.awaited.contains(moment) {
            self.broadcast(moment, whose, &occasion())
        } else {
            Ok(())
        }
    }

    /// The same for a moment that comes to everyone.
    #[inline]
    pub(crate) fn announce(&mut self, moment: Moment) -> Flow {
        self.fire(moment, Holder::Nobody, Occasion::default)
    }

    fn broadcast(&mut self, moment: Moment, whose: Holder, occasion: &Occasion) -> Flow {
        for &listener in &self.seen().listeners(moment, whose) {
            self.notify(listener, moment, whose, occasion)?;
        }
        Ok(())
    }

    /// Runs one instance's triggers for a moment, and returns whether any ran.
    pub(super) fn notify(
        &mut self,
        (id, bearer): (InstanceId, Holder),
        moment: Moment,
        whose: Holder,
        occasion: &Occasion,
    ) -> Flow<bool> {
        let Some(mut instance) = self.state.modifiers.get(bearer, id).copied() else {
            return Ok(false);
        };
        let triggers = self.rules.modifiers[instance.modifier].triggers.iter().enumerate();
        let mut ran = false;
        for (place, trigger) in triggers.filter(|(_, it)| it.moment == moment) {
            if ran {
                let Some(&changed) = self.state.modifiers.get(bearer, id) else { break };
                instance = changed;
            }
            let world = self.seen();
            if instance.in_force
                && instance.uses != Some(0)
                && !self.answering.contains(&(id, place))
                && world.hears(&instance, trigger, whose)
                && (!trigger.is_filtered || world.passes(&trigger.filter, occasion))
            {
                let outer = self.answering.len();
                if moment.is_before() {
                    self.answering.push((id, place));
                }
                ran |= self.run_trigger(&instance, trigger, whose, occasion)?;
                self.answering.truncate(outer);
            }
        }
        Ok(ran)
    }

    /// A trigger acts for its bearer if that is a unit, on whomever the event came to.
    fn run_trigger(
        &mut self,
        instance: &Instance,
        trigger: &Trigger,
        whose: Holder,
        occasion: &Occasion,
    ) -> Flow<bool> {
        let mut frame = self.seen().hook_frame(instance);
        if instance.bearer.kind() == Kind::Unit {
            frame.seat(Who::User, frame.bearer());
        }
        if !trigger.moment.is_general() {
            if whose.kind() != trigger.target_kind(self.rules) {
                return Ok(false);
            }
            frame.seat(Who::Target, self.state.subject(whose));
        }
        frame.seat(Who::Aim, frame.target());
        frame.seat(Who::Other, self.state.subject(occasion.other));
        frame[Local::EVENT_AMOUNT] = occasion.amount;
        frame[Local::EVENT_CRITICAL] = occasion.critical.into();
        if !self.world().allows(&trigger.when, &frame)? {
            return Ok(false);
        }
        // The use goes first, so that the trigger cannot set itself off on the strength of it.
        let uses = instance.uses.filter(|_| trigger.spends_use).map(|uses| uses - 1);
        if uses.is_some() {
            self.rewrite(Instance { uses, ..*instance });
        }
        self.as_sequence(instance.bearer.unit(), |it| {
            it.run_on_target(&trigger.actions, &mut frame)
        })?;
        if uses.is_some()
            && let Some(&spent) = self
                .state
                .modifiers
                .get(instance.bearer, instance.id)
                .filter(|it| it.uses == Some(0))
        {
            self.end_together(&mut [spent], Ending::LastUse)?;
        }
        Ok(true)
    }
}

impl Trigger {
    /// What `target` is, unless the moment is a general one.
    pub fn target_kind(&self, definitions: &Definitions) -> Kind {
        match (self.moment, self.filter.pool, self.filter.modifier) {
            (Moment::PoolChange, Some(pool), _) => pool.of,
            (Moment::Applied | Moment::BeforeApply, _, Some(it)) => {
                definitions.modifiers[it].bearer.kind()
            }
            _ => Kind::Unit,
        }
    }
}
