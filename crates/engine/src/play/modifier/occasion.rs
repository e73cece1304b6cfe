//! What a trigger can tell about its event.

use crate::base::Fixed;
use crate::def::{
    AttackId, Definitions, Filter, Local, ModifierId, PileId, PoolRef, Role, SkillId, StatId, Who,
};
use crate::query::{Frame, World};
use crate::state::{Holder, Instance, Origin};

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
    pub(crate) pile: Option<PileId>,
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

    #[inline(never)]
    pub(super) fn passes(&self, filter: &Filter, rules: &Definitions) -> bool {
        fn fits<T: PartialEq>(wanted: &Option<T>, found: &Option<T>) -> bool {
            wanted.is_none() || wanted == found
        }
        fits(&filter.skill, &self.skill)
            && fits(&filter.attack, &self.attack)
            && fits(&filter.modifier, &self.modifier)
            && fits(&filter.pool, &self.pool)
            && fits(&filter.stat, &self.stat)
            && fits(&filter.role, &self.role)
            && fits(&filter.pile, &self.pile)
            && filter.tag.is_none_or(|tag| {
                self.skill.is_some_and(|it| rules.skills.is_tagged(it, tag))
                    || self.attack.is_some_and(|it| rules.attacks.is_tagged(it, tag))
                    || self.modifier.is_some_and(|it| rules.modifiers.is_tagged(it, tag))
            })
    }
}

impl World<'_> {
    /// A trigger acts for its bearer if that is a unit, on whomever the event came to.
    #[inline(always)]
    pub(super) fn trigger_frame(
        &self,
        instance: &Instance,
        whose: Option<Holder>,
        occasion: &Occasion,
    ) -> Frame {
        let mut frame = self.hook_frame(instance);
        if let Holder::Unit(_) = instance.bearer {
            frame.seat(Who::User, frame.bearer());
        }
        if let Some(whose) = whose {
            frame.seat(Who::Target, self.state.subject(whose));
        }
        frame.seat(Who::Aim, frame.target());
        self.tell_of(occasion, &mut frame);
        frame
    }

    /// Gives a frame `other` and `event`.
    #[inline(always)]
    pub(super) fn tell_of(&self, occasion: &Occasion, frame: &mut Frame) {
        frame.seat(Who::Other, self.state.subject(occasion.other));
        frame[Local::EVENT_AMOUNT] = occasion.amount;
        frame[Local::EVENT_CRITICAL] = occasion.critical.into();
    }
}
