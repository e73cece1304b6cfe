//! Whether a skill can be used, and on whom. A happening's options go the same way.

use super::candidates::Candidates;
use super::code::{Code, Compiler};
use super::cost::Prices;
use super::frame::Frame;
use super::target::{Reach, Targeting};
use super::world::World;
use crate::base::{Aim, Flow, MOST_UNITS, Refusal, require};
use crate::def::{Among, ModifierId, SkillId, Usable};
use crate::state::{Holder, Order, Origin, Squad, UnitRef, Usage};

/// All of a [`Skill`] but its actions, compiled.
pub(crate) struct Terms {
    pub(crate) id: SkillId,
    /// Whether it can be ordered outside battle, and in one.
    is_orderable: [bool; 2],
    pub(crate) cost: Prices,
    /// Its limits are the whole party's.
    is_option: bool,
    /// It has a limit that outlasts a turn, or is used out of turn.
    pub(crate) is_rationed: bool,
    /// The modifiers that forbid one of its tags.
    forbidders: Box<[ModifierId]>,
    pub(crate) when: Option<Code>,
    pub(crate) target: Option<Targeting>,
    pub(crate) score: Option<Code>,
    pub(crate) priority: Code,
}

impl Terms {
    pub(crate) fn new(id: SkillId, compiler: Compiler) -> Self {
        let (skill, meta) =
            (&compiler.definitions.skills[id], compiler.definitions.skills.meta(id));
        Self {
            id,
            is_orderable: [Usable::InBattle, Usable::OutsideBattle]
                .map(|other| skill.usable != other && skill.reaction.is_none()),
            cost: Prices::new(&skill.cost, compiler),
            is_option: meta.is_nested(),
            is_rationed: skill.per_battle.or(skill.cooldown).is_some() || skill.reaction.is_some(),
            forbidders: meta
                .tags
                .iter()
                .filter_map(|tag| compiler.overview.forbidders.get(tag))
                .flatten()
                .copied()
                .collect(),
            when: compiler.optional(&skill.when),
            target: skill.target.as_ref().map(|rule| Targeting::new(rule, compiler)),
            score: compiler.optional(&skill.score),
            priority: compiler.compile(&skill.priority),
        }
    }

    /// Its target rule, if that leaves the choice to the player.
    #[inline]
    pub(crate) fn chosen_target(&self) -> Option<&Targeting> {
        self.target.as_ref().filter(|rule| rule.is_chosen())
    }

    /// Whether the player may choose more than one target.
    #[inline]
    pub(crate) fn takes_several(&self) -> bool {
        self.target.as_ref().is_some_and(|rule| rule.most_chosen.is_some())
    }

    /// Whose limits a use counts against.
    #[inline]
    pub(crate) fn owner(&self, user: Holder) -> Option<UnitRef> {
        user.unit().filter(|_| !self.is_option)
    }
}

/// What stands in the way of a skill. Unlike a [`Refusal`], it is free to make, which matters
/// to a unit that runs down its list every turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hindrance {
    WrongPlace,
    Cost,
    UsedThisTurn,
    UsedThisBattle,
    CoolingDown,
    Forbidden,
    Condition,
}

impl World<'_> {
    #[inline(always)]
    pub(crate) fn skill_frame(&self, user: Holder, skill: SkillId) -> Frame {
        let mut frame = self.frame(user);
        frame.origin = Origin::Skill(skill);
        frame
    }

    /// Refuses unless `user` can use a skill on `at`, turn and ownership aside.
    pub(crate) fn check_skill(&self, user: Holder, id: SkillId, at: Option<Aim>) -> Flow {
        self.check_skill_in(self.skill_frame(user, id), id, at)
    }

    #[inline(always)]
    pub(crate) fn check_skill_in(&self, mut frame: Frame, id: SkillId, at: Option<Aim>) -> Flow {
        let terms = &self.rules.terms[id];
        if let Some(hindrance) = self.hindrance(terms, &frame)? {
            return Err(self.refusal(hindrance, terms, &frame).unwrap_or(Refusal::NotNow).into());
        }
        let Some(rule) = &terms.target else { return require(at.is_none(), Refusal::WrongTarget) };
        let candidates = self.possible_targets(rule, &mut frame)?;
        require(!candidates.is_empty() || rule.is_optional, Refusal::NoTarget)?;
        match (rule.is_chosen() && !candidates.is_empty(), at) {
            (false, None) => Ok(()),
            (true, None) => Err(Refusal::TargetNeeded.into()),
            (true, Some(aim)) if candidates.contains(self.aimed(aim), self.state) => Ok(()),
            (_, Some(_)) => Err(Refusal::WrongTarget.into()),
        }
    }

    /// Whether the unit of `frame` could be ordered to use a skill on something.
    pub(crate) fn is_usable(&self, skill: SkillId, frame: &mut Frame) -> Flow<bool> {
        let terms = &self.rules.terms[skill];
        frame.origin = Origin::Skill(skill);
        Ok(self.hindrance(terms, frame)?.is_none()
            && match &terms.target {
                Some(rule) => rule.is_optional || !self.possible_targets(rule, frame)?.is_empty(),
                None => true,
            })
    }

    /// The targets that could still be added to an order.
    pub(crate) fn further_targets(&self, order: &Order) -> Flow<Candidates> {
        let Some(rule) = self.rules.terms[order.skill].chosen_target() else {
            return Ok(Candidates::Units(Squad::default()));
        };
        let frame = &mut self.order_frame(order);
        // What the user's modifiers prefer binds only the first.
        if !order.aims.is_empty() {
            frame.origin = Origin::Rules;
        }
        let has_room = order.aims.len() < self.most_targets(rule, frame)?;
        self.possible_targets(rule, frame)?
            .passing(self.state, |it| Ok(has_room && !order.aims.contains(&it)))
    }

    pub(crate) fn most_targets(&self, rule: &Targeting, frame: &Frame) -> Flow<usize> {
        let Some(most) = &rule.most_chosen else { return Ok(1) };
        Ok((self.value(most, frame)?.to_count() as usize).clamp(1, MOST_UNITS))
    }

    /// What a skill with this rule could be used on now.
    #[inline(always)]
    pub(crate) fn possible_targets(&self, rule: &Targeting, frame: &mut Frame) -> Flow<Candidates> {
        match rule.among {
            // Filtering unseen cards would tell the player about them before the skill is paid for.
            Among::Cards(_) if !rule.is_chosen() => {
                Ok(self.gather(rule.among, frame.user().holder))
            }
            Among::Held(_) => self.other_cards(rule, frame),
            _ => self.candidates(rule, frame, Reach::InRange),
        }
    }

    /// The cards that fit a rule. One that is being played is never its own target.
    #[inline(never)]
    pub(crate) fn other_cards(&self, rule: &Targeting, frame: &mut Frame) -> Flow<Candidates> {
        let own = frame.played_card().filter(|_| !matches!(frame.origin, Origin::Modifier(..)));
        let found = self.candidates(rule, frame, Reach::InRange)?;
        found.passing(self.state, |it| Ok(Some(it) != own.map(Holder::Card)))
    }

    #[inline(always)]
    pub(crate) fn hindrance(&self, terms: &Terms, frame: &Frame) -> Flow<Option<Hindrance>> {
        if terms.is_orderable[usize::from(self.state.battle.is_some())] {
            self.hindrance_wherever(terms, frame)
        } else {
            Ok(Some(Hindrance::WrongPlace))
        }
    }

    /// The same, whether or not this is the place for it.
    #[inline(always)]
    pub(crate) fn hindrance_wherever(
        &self,
        terms: &Terms,
        frame: &Frame,
    ) -> Flow<Option<Hindrance>> {
        let user = frame.user().holder;
        Ok(if self.shortfall(&terms.cost, frame)?.is_some() {
            Some(Hindrance::Cost)
        } else if let Some(usage) = self.state.usage.of(terms.owner(user), terms.id)
            && let Some(limit) = self.limit_reached(usage, terms, frame)
        {
            Some(limit)
        } else if self.forbidder(terms, user).is_some() {
            Some(Hindrance::Forbidden)
        } else {
            (!self.allows(&terms.when, frame)?).then_some(Hindrance::Condition)
        })
    }

    #[inline]
    pub(crate) fn uses_per_turn(&self, terms: &Terms, frame: &Frame) -> Option<u32> {
        let is_free = || self.is_free(&terms.cost, frame) && frame.played_card().is_none();
        self.rules.skills[terms.id].uses_per_turn(self.state.battle.is_some(), is_free)
    }

    #[inline(never)]
    fn limit_reached(&self, usage: &Usage, terms: &Terms, frame: &Frame) -> Option<Hindrance> {
        let round = self.state.battle.map_or(0, |battle| battle.round);
        if self.rules.skills[terms.id].per_battle.is_some_and(|limit| usage.this_battle >= limit) {
            Some(Hindrance::UsedThisBattle)
        } else if usage.ready_in_round > round {
            Some(Hindrance::CoolingDown)
        } else {
            let limit = self.uses_per_turn(terms, frame);
            limit.is_some_and(|limit| usage.this_turn >= limit).then_some(Hindrance::UsedThisTurn)
        }
    }

    #[inline(always)]
    pub(crate) fn forbidder(&self, terms: &Terms, user: Holder) -> Option<ModifierId> {
        if terms.forbidders.is_empty() {
            None
        } else {
            self.first_forbidder(&terms.forbidders, user)
        }
    }

    fn first_forbidder(&self, forbidders: &[ModifierId], user: Holder) -> Option<ModifierId> {
        let mut borne = self.modifiers_over(user);
        borne.find(|it| it.in_force && forbidders.contains(&it.modifier)).map(|it| it.modifier)
    }

    /// A hindrance, with the particulars.
    fn refusal(&self, hindrance: Hindrance, terms: &Terms, frame: &Frame) -> Option<Refusal> {
        let user = frame.user().holder;
        Some(match hindrance {
            Hindrance::WrongPlace if terms.is_orderable == [false; 2] => Refusal::OnlyAsReaction,
            Hindrance::WrongPlace if self.state.battle.is_none() => Refusal::OnlyInBattle,
            Hindrance::WrongPlace => Refusal::OnlyOutsideBattle,
            Hindrance::Cost => self.cannot_afford(self.shortfall(&terms.cost, frame).ok()??, frame),
            Hindrance::UsedThisTurn => Refusal::UsedThisTurn,
            Hindrance::UsedThisBattle => Refusal::UsedThisBattle,
            Hindrance::CoolingDown => {
                let ready = self.state.usage.of(terms.owner(user), terms.id)?.ready_in_round;
                Refusal::CoolingDown { rounds: ready - self.state.battle.map_or(0, |it| it.round) }
            }
            Hindrance::Forbidden => Refusal::Forbidden {
                modifier: self.rules.modifiers.key(self.forbidder(terms, user)?),
            },
            Hindrance::Condition => {
                Refusal::ConditionFails { condition: terms.when.as_ref()?.formula().text().into() }
            }
        })
    }
}
