//! Checking, paying for and using skills. A happening's options go the same way.

use super::Reach;
use super::cost::Shortfall;
use super::run::Targets;
use crate::def::*;
use crate::formula::{Frame, Origin};
use crate::holder::{Holder, Holders};
use crate::modifier::Occasion;
use crate::refusal::{Flow, require};
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Aim, Event, Fixed, Id, Refusal, UnitId};

/// A skill's number under one set of rules.
pub type SkillId = Id<Skill>;

/// How much a skill with limits has been used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    /// Absent for an option, whose limits are the whole party's.
    pub(crate) unit: Option<UnitId>,
    pub(crate) skill: SkillId,
    pub(crate) this_turn: u32,
    pub(crate) this_battle: u32,
    pub(crate) ready_in_round: u32,
}

/// What stands in the way of a skill. Unlike a [`Refusal`], it is free to make, which matters
/// to a unit that runs down its list every turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hindrance {
    WrongPlace,
    Cost(Shortfall),
    UsedThisTurn,
    UsedThisBattle,
    CoolingDown(u32),
    Forbidden(ModifierId),
    Condition,
}

impl Skill {
    /// Its target rule, if that leaves the choice to the player.
    pub fn chosen_target(&self) -> Option<&TargetRule> {
        self.target.as_ref().filter(|rule| matches!(rule.pick, Pick::Chosen))
    }

    /// A skill that costs nothing, with no limit that binds where it is used, has one use a turn.
    #[inline]
    pub fn uses_per_turn(&self, in_battle: bool, is_free: impl FnOnce() -> bool) -> Option<u32> {
        let has_limit = in_battle && self.per_battle.or(self.cooldown).is_some();
        self.per_turn.or_else(|| (!has_limit && is_free()).then_some(1))
    }
}

impl World<'_> {
    #[inline(always)]
    pub(crate) fn skill_frame(&self, user: Holder, skill: SkillId) -> Frame {
        let mut frame = self.frame(user);
        frame.origin = Origin::Skill(skill);
        frame
    }

    /// Refuses unless `user` can use `skill` on `at`, turn and ownership aside.
    pub(crate) fn check_skill(&self, user: Holder, id: SkillId, at: Option<Aim>) -> Flow {
        let (skill, frame) = (&self.rules.skills[id], self.skill_frame(user, id));
        if let Some(hindrance) = self.hindrance(id, &frame)? {
            return Err(self.refusal(hindrance, skill).into());
        }
        let mut candidates = Holders::new();
        require(self.find_candidates(skill, &frame, &mut candidates)?, Refusal::NoTarget)?;
        match (skill.chosen_target(), at) {
            (None, None) => Ok(()),
            (Some(_), None) => Err(Refusal::TargetNeeded.into()),
            (None, Some(_)) => Err(Refusal::WrongTarget.into()),
            (Some(_), Some(aim)) => {
                require(candidates.contains(&self.aimed(aim)), Refusal::WrongTarget)
            }
        }
    }

    /// Fills `found` with what `skill` could be used on now, and returns whether there is any.
    #[inline]
    pub(crate) fn find_candidates(
        &self,
        skill: &Skill,
        frame: &Frame,
        found: &mut Holders,
    ) -> Flow<bool> {
        match &skill.target {
            None => found.push(frame.user().holder),
            // Filtering unseen cards would tell the player about them before the skill is paid for.
            Some(rule) if rule.among.kind() == Kind::Card && skill.chosen_target().is_none() => {
                self.gather(rule.among, frame.user().holder, found);
            }
            Some(rule) => self.candidates(rule, frame, Reach::InRange, found)?,
        }
        Ok(!found.is_empty())
    }

    #[inline(always)]
    pub(crate) fn hindrance(&self, id: SkillId, frame: &Frame) -> Flow<Option<Hindrance>> {
        let skill = &self.rules.skills[id];
        let barred_here =
            if self.state.battle.is_some() { Usable::OutsideBattle } else { Usable::InBattle };
        Ok(if skill.usable == barred_here {
            Some(Hindrance::WrongPlace)
        } else if let Some(shortfall) = self.shortfall(&skill.cost, frame)? {
            Some(Hindrance::Cost(shortfall))
        } else if let Some(limit) = self.limit_reached(id, frame) {
            Some(limit)
        } else if let Some(modifier) = self.forbidder(id, frame.user().holder) {
            Some(Hindrance::Forbidden(modifier))
        } else {
            (!self.allows(&skill.when, frame)?).then_some(Hindrance::Condition)
        })
    }

    fn uses_per_turn(&self, skill: &Skill, frame: &Frame) -> Option<u32> {
        skill.uses_per_turn(self.state.battle.is_some(), || self.is_free(&skill.cost, frame))
    }

    /// Whose limits a use counts against.
    fn usage_owner(&self, skill: SkillId, user: Holder) -> Option<UnitId> {
        user.unit().filter(|_| !self.rules.skills.meta(skill).is_nested())
    }

    #[inline]
    fn limit_reached(&self, id: SkillId, frame: &Frame) -> Option<Hindrance> {
        let (skill, user) = (&self.rules.skills[id], frame.user().holder);
        let usage = self
            .state
            .usage
            .iter()
            .find(|it| it.skill == id && it.unit == self.usage_owner(id, user))?;
        let round = self.state.battle.map_or(0, |battle| battle.round);
        if skill.per_battle.is_some_and(|limit| usage.this_battle >= limit) {
            Some(Hindrance::UsedThisBattle)
        } else if usage.ready_in_round > round {
            Some(Hindrance::CoolingDown(usage.ready_in_round - round))
        } else {
            self.uses_per_turn(skill, frame)
                .is_some_and(|limit| usage.this_turn >= limit)
                .then_some(Hindrance::UsedThisTurn)
        }
    }

    #[inline]
    pub(crate) fn forbidder(&self, skill: SkillId, user: Holder) -> Option<ModifierId> {
        let tags = &self.rules.skills.meta(skill).tags;
        if tags.is_empty() {
            return None;
        }
        let in_force = self.modifiers_over(user).filter(|it| it.in_force).map(|it| it.modifier);
        in_force
            .into_iter()
            .find(|&it| self.rules.modifiers[it].forbids.iter().any(|tag| tags.contains(tag)))
    }

    fn refusal(&self, hindrance: Hindrance, skill: &Skill) -> Refusal {
        match hindrance {
            Hindrance::WrongPlace if skill.usable == Usable::InBattle => Refusal::OnlyInBattle,
            Hindrance::WrongPlace => Refusal::OnlyOutsideBattle,
            Hindrance::Cost(shortfall) => self.cannot_afford(shortfall),
            Hindrance::UsedThisTurn => Refusal::UsedThisTurn,
            Hindrance::UsedThisBattle => Refusal::UsedThisBattle,
            Hindrance::CoolingDown(rounds) => Refusal::CoolingDown { rounds },
            Hindrance::Forbidden(modifier) => {
                Refusal::Forbidden { modifier: self.rules.modifiers.key(modifier) }
            }
            Hindrance::Condition => Refusal::ConditionFails {
                condition: skill.when.iter().map(Formula::text).collect(),
            },
        }
    }

    pub(crate) fn aimed(&self, aim: Aim) -> Holder {
        match aim {
            Aim::Unit(unit) => unit.into(),
            Aim::Cell(cell) => Holder::Cell(cell),
            Aim::Card { card } => self
                .state
                .deck
                .offered
                .get(usize::from(card))
                .map_or(Holder::Nobody, |&it| Holder::Card(it)),
        }
    }

    pub(crate) fn aim_at(&self, holder: Holder) -> Option<Aim> {
        match self.whom(holder)? {
            crate::Whom::Unit(unit) => Some(Aim::Unit(unit)),
            crate::Whom::Cell(cell) => Some(Aim::Cell(cell)),
            crate::Whom::OfferedCard(card) => Some(Aim::Card { card }),
            _ => None,
        }
    }
}

impl Resolver<'_> {
    /// Pays for and runs a skill that has been checked.
    pub(crate) fn use_skill(&mut self, user: Holder, id: SkillId, at: Option<Aim>) -> Flow {
        let (skill, mut frame) = (&self.rules.skills[id], self.seen().skill_frame(user, id));
        self.count_action(frame.origin)?;
        self.emit(|world| Event::Used { unit: user.unit(), skill: world.rules.skills.key(id), at });
        let mut picked = Holders::new();
        match (&skill.target, at) {
            (Some(rule), Some(aim)) => {
                picked.push(self.seen().aimed(aim));
                self.world().spread(rule, &frame, &mut picked)?;
            }
            (Some(rule), None) => self.select(rule, &frame, &mut picked)?,
            (None, _) => picked.push(if user == Holder::Nobody { Holder::Party } else { user }),
        }
        self.settle_up(id, &frame)?;
        self.run_skill(skill, &picked, at.is_some(), &mut frame)
    }

    /// Runs a skill's actions on `picked`. Unless they were aimed at, a repeat picks anew.
    #[inline(always)]
    pub(crate) fn run_skill(
        &mut self,
        skill: &Skill,
        picked: &[Holder],
        is_aimed: bool,
        frame: &mut Frame,
    ) -> Flow {
        let (user, Some(&first)) = (frame.user().holder, picked.first()) else { return Ok(()) };
        frame.seat(Who::Aim, self.state.subject(first));
        frame.seat(Who::Target, self.state.subject(first));
        let anew = skill.target.as_ref().filter(|_| !is_aimed);
        self.as_sequence(user.unit(), |it| {
            it.run(&skill.actions, Targets { picked, anew }, frame)
        })?;

        let occasion = || Occasion::caused_by(frame, Fixed::ZERO);
        if user != Holder::Nobody {
            self.fire(Moment::Act, user, || Occasion { other: first.unit().into(), ..occasion() })?;
        }
        picked
            .iter()
            .filter(|it| it.unit().is_some())
            .try_for_each(|&it| self.fire(Moment::ActedOn, it, occasion))
    }

    /// Counts a use of a skill against its limits, and pays for it.
    #[inline(always)]
    pub(crate) fn settle_up(&mut self, id: SkillId, frame: &Frame) -> Flow {
        self.record_use(id, frame);
        self.pay(&self.rules.skills[id].cost, frame)
    }

    #[inline(always)]
    fn record_use(&mut self, id: SkillId, frame: &Frame) {
        let skill = &self.rules.skills[id];
        let may_repeat = !self.seen().one_skill_a_turn();
        if !(skill.per_battle.is_some()
            || skill.cooldown.is_some()
            || may_repeat && self.seen().uses_per_turn(skill, frame).is_some())
        {
            return;
        }
        self.count_use(id, frame);
    }

    #[inline(never)]
    fn count_use(&mut self, id: SkillId, frame: &Frame) {
        let (skill, battle) = (&self.rules.skills[id], self.state.battle);
        let (unit, all) = (self.seen().usage_owner(id, frame.user().holder), &mut self.state.usage);
        let index =
            all.iter().position(|it| (it.unit, it.skill) == (unit, id)).unwrap_or_else(|| {
                all.push(Usage { unit, skill: id, ..Usage::default() });
                all.len() - 1
            });
        let usage = &mut all[index];
        usage.this_turn = usage.this_turn.saturating_add(1);
        if let Some(battle) = battle {
            usage.this_battle = usage.this_battle.saturating_add(1);
            usage.ready_in_round = skill
                .cooldown
                .map_or(0, |rounds| battle.round.saturating_add(rounds).saturating_add(1));
        }
    }
}
