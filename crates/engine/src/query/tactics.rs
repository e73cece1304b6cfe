//! How a unit that nobody commands weighs its skills. Bots ask the same questions.

use std::cmp::Reverse;

use super::candidates::Candidates;
use super::code::Code;
use super::frame::Frame;
use super::skill::Terms;
use super::target::{Reach, Targeting};
use super::world::World;
use crate::base::{Cell, Fixed, Flow};
use crate::def::{Pick, SkillEntry, SkillId, Who};
use crate::state::{Holder, Holders, Origin, UnitRef};

/// The best use of one skill, as its `score` formula rates it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BestUse {
    pub(crate) at: Option<Holder>,
    /// Absent if the skill has no `score`. The nearest target is then the best.
    pub(crate) score: Option<Fixed>,
    /// False if the unit would have to move first.
    pub(crate) in_range: bool,
}

/// What a unit that follows its list does next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tactic {
    Use(SkillId, Option<Holder>),
    Move(Cell),
}

impl World<'_> {
    #[inline]
    pub(crate) fn can_act(&self, unit: UnitRef) -> bool {
        let unit = &self.state[unit];
        unit.is_fighter() && !(unit.skips && self.state.battle.is_some())
    }

    /// For the user of `frame`, which becomes that of the skill. Nothing, if the skill cannot be
    /// paid for or has no target that is worth it.
    #[inline(always)]
    pub(crate) fn best_use(&self, skill: SkillId, frame: &mut Frame) -> Flow<Option<BestUse>> {
        let terms = &self.rules.terms[skill];
        frame.origin = Origin::Skill(skill);
        if self.hindrance(terms, frame)?.is_some() {
            return Ok(None);
        }
        let Some(rule) = &terms.target else {
            let score = if terms.score.is_some() { self.score_alone(terms, frame)? } else { None };
            return Ok(score.is_none_or(Fixed::is_positive).then_some(BestUse {
                at: None,
                score,
                in_range: true,
            }));
        };
        self.best_aim(terms, rule, frame)
    }

    #[inline(never)]
    fn score_alone(&self, terms: &Terms, frame: &mut Frame) -> Flow<Option<Fixed>> {
        self.score(terms, frame, &[frame.user().holder])
    }

    fn best_aim(
        &self,
        terms: &Terms,
        rule: &Targeting,
        frame: &mut Frame,
    ) -> Flow<Option<BestUse>> {
        let near = self.possible_targets(rule, frame)?;
        if !near.is_empty()
            && let Some(best) = self.best_of(terms, rule, frame, &near)?
        {
            return Ok(Some(best));
        }
        if rule.is_optional
            && near.is_empty()
            && terms.score.is_none()
            && self.candidates(rule, frame, Reach::Anywhere)?.is_empty()
        {
            return Ok(Some(BestUse { at: None, score: None, in_range: true }));
        }
        let Some(unit) = frame.user().holder.unit() else { return Ok(None) };
        if !rule.depends_on_position() || self.state.battle.is_none() || !self.can_move(unit)? {
            return Ok(None);
        }
        let mut far = self.candidates(rule, frame, Reach::Anywhere)?;
        if rule.is_chosen() {
            far = far.without(&near);
        }
        Ok(self.best_of(terms, rule, frame, &far)?.map(|best| BestUse { in_range: false, ..best }))
    }

    fn best_of(
        &self,
        terms: &Terms,
        rule: &Targeting,
        frame: &mut Frame,
        found: &Candidates,
    ) -> Flow<Option<BestUse>> {
        if rule.is_chosen() {
            let mut first = None;
            let score = self.weigh(terms, frame, found, |it, is_better| {
                first = first.filter(|_| !is_better).or(Some(it))
            })?;
            return Ok(first.map(|it| BestUse { at: Some(it), score, in_range: true }));
        } else if terms.score.is_none() {
            return Ok((!found.is_empty()).then_some(BestUse {
                at: None,
                score: None,
                in_range: true,
            }));
        }
        let (found, mut picked) = (self.narrow(&rule.pick, frame, found.clone())?, Holders::new());
        let most = match &rule.pick {
            Pick::Random => 1,
            Pick::Draws(count) => self.value(count, frame)?.to_count() as usize,
            _ => usize::MAX,
        };
        found.iter(self.state).take(most).for_each(|it| picked.push(it));
        let score = self.score(terms, frame, &picked)?.filter(|it| it.is_positive());
        Ok(score.map(|it| BestUse { at: None, score: Some(it), in_range: true }))
    }

    /// Calls `note` with each candidate that is worth it and that no earlier one beats, and with
    /// whether it beats them all. Returns the best score.
    #[inline(always)]
    pub(crate) fn weigh(
        &self,
        terms: &Terms,
        frame: &mut Frame,
        found: &Candidates,
        mut note: impl FnMut(Holder, bool),
    ) -> Flow<Option<Fixed>> {
        let (user, mut best) = (frame.user().holder, None);
        for candidate in found.iter(self.state) {
            let score = self.score(terms, frame, &[candidate])?.unwrap_or(Fixed::ONE);
            if !score.is_positive() || best.is_some_and(|(highest, _)| score < highest) {
                continue;
            }
            let is_object = candidate.unit().is_some_and(|unit| self.state[unit].is_object());
            let distance = self.state.gap(user, candidate).unwrap_or(0);
            let merit = Some((score, Reverse((is_object, distance))));
            if merit >= best {
                note(candidate, merit > best);
                best = merit;
            }
        }
        Ok(best.map(|(score, _)| score).filter(|_| terms.score.is_some()))
    }

    /// A skill's score, summed over those picked and whoever its area adds.
    #[inline(always)]
    pub(crate) fn score(
        &self,
        terms: &Terms,
        frame: &mut Frame,
        picked: &[Holder],
    ) -> Flow<Option<Fixed>> {
        let Some((score, &first)) = terms.score.as_ref().zip(picked.first()) else {
            return Ok(None);
        };
        let around = match &terms.target {
            Some(rule @ Targeting { area: Some(area), .. }) => {
                Some(self.around(*area, rule, frame, picked)?)
            }
            _ => None,
        };
        let (user, mut total) = (frame.user(), Fixed::ZERO);
        frame.seat(Who::Aim, self.state.subject(first));
        for &target in picked {
            frame.seat(Who::Target, self.state.subject(target));
            total = total.saturating_plus(self.value(score, frame)?);
        }
        if let Some(around) = around {
            total = total.saturating_plus(self.total(score, frame, &around)?);
        }
        // Until a skill is aimed, both stand for its user.
        frame.seat(Who::Aim, user);
        frame.seat(Who::Target, user);
        Ok(Some(total))
    }

    #[inline(never)]
    fn total(&self, score: &Code, frame: &mut Frame, targets: &Candidates) -> Flow<Fixed> {
        targets.iter(self.state).try_fold(Fixed::ZERO, |total, target| {
            frame.seat(Who::Target, self.state.subject(target));
            Ok(total.saturating_plus(self.value(score, frame)?))
        })
    }

    /// What one entry of its list would have the unit of `frame` do.
    #[inline(always)]
    pub(crate) fn heed(
        &self,
        unit: UnitRef,
        entry: &SkillEntry,
        frame: &mut Frame,
    ) -> Flow<Option<Tactic>> {
        if self.is_known(unit, entry) && self.allows(&entry.when, frame)? {
            self.attempt(unit, entry.skill, frame)
        } else {
            Ok(None)
        }
    }

    /// The first of its cards, and then of its gained skills, that it has a use for.
    #[inline(never)]
    pub(crate) fn attempt_gained(&self, unit: UnitRef, frame: &mut Frame) -> Flow<Option<Tactic>> {
        if self.state.deck.is_any_held()
            && let Some(tactic) = self.attempt_cards(unit, frame)?
        {
            return Ok(Some(tactic));
        }
        self.gained_skills(unit)
            .find_map(|skill| self.attempt(unit, skill, frame).transpose())
            .transpose()
    }

    /// The use of `skill`, or the move that it needs first.
    #[inline(always)]
    pub(crate) fn attempt(
        &self,
        unit: UnitRef,
        skill: SkillId,
        frame: &mut Frame,
    ) -> Flow<Option<Tactic>> {
        Ok(match self.best_use(skill, frame)? {
            Some(BestUse { at, in_range: true, .. }) => Some(Tactic::Use(skill, at)),
            Some(_) => self.approach(unit, skill)?.map(Tactic::Move),
            None => None,
        })
    }

    /// Its list from where it goes on, each entry with its place.
    #[inline(always)]
    pub(crate) fn entries(&self, unit: UnitRef) -> impl Iterator<Item = (usize, &SkillEntry)> {
        let unit = &self.state[unit];
        let list = &self.rules.creatures[unit.creature].skills[..];
        let start = (unit.next_entry as usize).min(list.len());
        let wrapped = move |place| if place < list.len() { place } else { place - list.len() };
        (start..start + list.len()).map(wrapped).map(|place| (place, &list[place]))
    }
}
